// The one file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "command.hpp"
#include "console.hpp"
#include "os/machine.hpp"
#include "os/signals.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar::cli {
namespace {

// CLI11 takes `[a,b]` for a list of two. A NUL at its end, which no real argument has, keeps it whole.
std::string shielded(std::string argument) {
  if (argument.starts_with('[') && argument.ends_with(']')) argument += '\0';
  return argument;
}

std::vector<std::string> as_typed(std::vector<std::string> arguments) {
  for (std::string& argument : arguments) std::erase(argument, '\0');
  return arguments;
}

// Going by the word that stands for its value in the help.
bool takes_paths(const Option& option) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"DIR", "FILE", "FILE_B", "[FILE]", "MISSION", "NAME|FILE", "OUT", "PART", "PATH", "REF", "ROSTER"});
  const std::string& word = option.value_name.empty() ? option.name : option.value_name;
  return std::ranges::count(kWords, word) > 0 || option.name == "NAME";  // `spar rules` takes a name or a file.
}

void declare(CLI::App& app, const Command& command) {
  app.footer("Example:\n  " + command.example);
  app.allow_extras();
  for (const Option& option : command.options) {
    if (option.takes == Takes::nothing) {
      app.add_flag(option.name, option.help)->disable_flag_override();
      continue;
    }
    CLI::Option* const added = app.add_option(option.name)
                                   ->description(option.help)
                                   ->type_name(option.value_name)
                                   ->required(option.is_required);
    if (option.takes == Takes::at_most_one) added->expected(0, 1);
    if (option.takes != Takes::many) continue;
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (!option.name.starts_with('-')) added->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
  }
  for (const Command& subcommand : command.subcommands)
    declare(*app.add_subcommand(subcommand.name, subcommand.summary), subcommand);
  if (!command.subcommands.empty()) app.require_subcommand(0, 1);
}

void reject_extras(const CLI::App& app, const Command& command, const std::string& usage) {
  std::vector<std::string> extras = as_typed(app.remaining());
  std::erase(extras, "--");
  if (extras.empty()) return;
  const std::string typed = extras.front().substr(0, extras.front().find('='));
  const bool is_option = typed.starts_with('-');
  if (!is_option && command.subcommands.empty())
    throw InputError("unexpected argument " + ticked(extras.front()), "see `" + usage + " --help`");
  std::vector<std::string> known;
  for (const Option& option : command.options) {
    if (is_option && option.name.starts_with('-')) known.push_back(option.long_name());
  }
  for (const Command& subcommand : command.subcommands) {
    if (!is_option) known.push_back(subcommand.name);
  }
  throw InputError((is_option ? "unknown option " : "unknown command ") + ticked(typed),
                   known.empty() ? "see `" + usage + " --help`" : hint_for(typed, known));
}

Exit dispatch(const CLI::App& app, const Command& command, const std::string& usage) {
  reject_extras(app, command, usage);
  for (const Command& subcommand : command.subcommands) {
    if (app.got_subcommand(subcommand.name))
      return dispatch(*app.get_subcommand(subcommand.name), subcommand, usage + " " + subcommand.name);
  }
  if (command.run == nullptr) {
    print_error(app.help());
    return Exit::bad_input;
  }
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option& parsed = *app.get_option(option.long_name());
    if (parsed.count() == 0) continue;
    std::vector<std::string> values = as_typed(parsed.results());
    if (takes_paths(option)) std::ranges::transform(values, values.begin(), os::inner_path);
    arguments.add(option.long_name(), std::move(values));
  }
  return command.run(arguments);
}

Exit parse_and_run(const Command& program, int argc, const char* const* argv) {
  CLI::App app{program.summary, program.name};
  app.set_version_flag("--version", program.name + " " SPAR_VERSION);
  declare(app, program);
  std::vector<std::string> last_first;
  for (int index = argc - 1; index > 0; --index) last_first.push_back(shielded(argv[index]));
  try {
    app.parse(last_first);
  } catch (const CLI::Success& done) {
    std::ostringstream text;
    app.exit(done, text, text);
    print(text.str());
    return Exit::ok;
  } catch (const CLI::ParseError& error) {
    throw InputError(printable(error.what()), "add --help to see the options");
  }
  return dispatch(app, program, program.name);
}

}  // namespace

int run_program(const Command& program, int argc, const char* const* argv) {
  os::survive_failed_writes();
  try {
    const Exit exit = parse_and_run(program, argc, argv);
    flush_output();
    return static_cast<int>(exit);
  } catch (const InputError& error) {
    print_error(error.what());
  } catch (const BadValue& bad) {
    print_error(InputError(bad.what(), bad.hint).what());
  } catch (const std::bad_alloc&) {
    print_error("spar: error: out of memory\n");
  } catch (const std::exception& error) {
    print_error("spar: error: " + printable(error.what()) + "\n");
  }
  return static_cast<int>(Exit::bad_input);
}

}  // namespace spar::cli
