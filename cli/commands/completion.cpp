// Completion scripts, made from the commands' own lists of options.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands.hpp"
#include "console.hpp"
#include "load/library.hpp"
#include "load/scalars.hpp"
#include "play/metrics.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar::cli {
namespace {

SPAR_ENUM(Shell, bash, zsh, fish);

using CommandPath = std::vector<std::string>;

template <class Visit>
void for_each_command(const Command& command, const CommandPath& path, const Visit& visit) {
  visit(command, path);
  for (const Command& subcommand : command.subcommands) {
    CommandPath longer = path;
    longer.push_back(subcommand.name);
    for_each_command(subcommand, longer, visit);
  }
}

// The words that can follow these, with spaces between them.
std::vector<std::pair<std::string, std::string>> fixed_choices() {
  const std::string rules = joined(built_in_rule_names(), " ");
  const std::string metrics = fmt::format("{}", fmt::join(kNames<Metric>, " "));
  return {{"--rules", rules},
          {"--template", rules},
          {"rules", rules},
          {"--minimize", metrics},
          {"--maximize", metrics},
          {"--metric", metrics},
          {"completion", fmt::format("{}", fmt::join(kNames<Shell>, " "))}};
}

// Where nothing matches, the shell offers files.
std::string bash_completion(const Command& program) {
  std::string cases;
  for_each_command(program, {}, [&](const Command& command, const CommandPath& path) {
    std::string options = "--help";
    std::string names;
    for (const Option& option : command.options)
      options += option.name.starts_with('-') ? " " + option.long_name() : "";
    for (const Command& subcommand : command.subcommands) names += " " + subcommand.name;
    const std::string pattern = path.empty() ? "*" : "'" + joined(path, " ") + " '*";
    cases.insert(0, fmt::format("    {}) options='{}' names='{}' ;;\n", pattern, options, trimmed(names)));
  });
  std::string choices;
  for (const auto& [word, names] : fixed_choices())
    choices += fmt::format("  [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == {} ]] && names='{}'\n", word, names);
  return fmt::format(R"(_spar() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} typed='' options names index
  for ((index = 1; index < COMP_CWORD; index++)); do typed+="${{COMP_WORDS[index]}} "; done
  case $typed in
{}  esac
{}  [[ $word == -* ]] && names=$options
  COMPREPLY=($(compgen -W "$names" -- "$word"))
}}
complete -o default -F _spar spar
)",
                     cases, choices);
}

std::string fish_completion(const Command& program) {
  std::string script;
  for_each_command(program, {}, [&](const Command& command, const CommandPath& path) {
    std::vector<std::string> tests;
    for (const std::string& name : path) tests.push_back("__fish_seen_subcommand_from " + name);
    const std::string here = path.empty() ? "__fish_use_subcommand" : joined(tests, "; and ");
    std::string names;
    for (const Command& subcommand : command.subcommands) names += " " + subcommand.name;
    for (const Command& subcommand : command.subcommands) {
      script += fmt::format("complete -c spar -f -n '{}; and not __fish_seen_subcommand_from{}' -a {} -d {}\n", here,
                            names, subcommand.name, shell_word(subcommand.summary));
    }
    for (const Option& option : command.options) {
      if (option.name.starts_with('-'))
        script += fmt::format("complete -c spar -n '{}' -l {}{} -d {}\n", here, option.long_name().substr(2),
                              option.takes == Takes::nothing ? "" : " -r", shell_word(option.help));
    }
  });
  for (const auto& [word, names] : fixed_choices())
    script += word.starts_with('-') ? fmt::format("complete -c spar -n '__fish_prev_arg_in {}' -l {} -r -a '{}'\n",
                                                  word, word.substr(2), names)
                                    : fmt::format("complete -c spar -n '__fish_prev_arg_in {}' -a '{}'\n", word, names);
  return script;
}

Exit print_completion(const Arguments& arguments) {
  const auto shell =
      arguments.parsed("SHELL", [](std::string_view text) { return static_cast<Shell>(choose(text, kNames<Shell>)); });
  if (shell == Shell::zsh) print("autoload -U +X bashcompinit && bashcompinit\n");
  print(shell == Shell::fish ? fish_completion(spar_program()) : bash_completion(spar_program()));
  return Exit::ok;
}

}  // namespace

Command completion_command() {
  return {.name = "completion",
          .summary = "Print a completion script for a shell",
          .example = "spar completion bash > ~/.local/share/bash-completion/completions/spar",
          .options = {{"SHELL", Takes::one, "", "bash, zsh or fish", true}},
          .run = print_completion};
}

}  // namespace spar::cli
