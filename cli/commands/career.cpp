#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "load/composites.hpp"
#include "load_options.hpp"
#include "roster/career_file.hpp"
#include "roster/career_paths.hpp"
#include "roster/career_text.hpp"
#include "roster/roster_loader.hpp"
#include "roster_options.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"

namespace spar::cli {
namespace {

Roster roster_for(const Arguments& arguments, const Career& career, RuleLibrary& library) {
  const std::optional<std::string> file =
      arguments.has("--roster") ? arguments.one("--roster") : roster_file_of(career, arguments.required("FILE"));
  return load_roster(file, load_options_from(arguments), library);
}

std::string career_json(const Arcade& arcade) { return dump(readings_json(read_career_paths(arcade))); }

Exit show_career(const Arguments& arguments) {
  RuleLibrary library;
  const Career career = read_career(arguments.required("FILE"));
  const Roster roster = roster_for(arguments, career, library);
  const Arcade arcade{roster, career};
  print(arguments.has("--json") ? career_json(arcade) : career_text(arcade));
  return Exit::ok;
}

Exit change_career(const Arguments& arguments, const std::function<Act(const Roster&)>& act_on) {
  const std::string& path = arguments.required("FILE");
  const std::int64_t times = whole_option(arguments, "--times", 1, kMostMatches).value_or(1);
  std::optional<CareerFile> file{path};
  RuleLibrary library;
  const Roster roster = roster_for(arguments, file->career(), library);
  const bool has_new_roster = arguments.has("--roster") && file->set_roster_file(arguments.required("--roster"));
  const auto [arcade, news] = file->perform(roster, act_on(roster), library, times);
  const bool is_new = file->is_new();
  file.reset();  // A slow reader of the output must not keep other writers waiting.

  if (is_new) print_error("Started " + printable(path) + ".\n");
  if (!is_new && has_new_roster) print_error("From now on the career has this roster.\n");
  print(arguments.has("--json") ? career_json(arcade) : joined(news, "\n") + "\n");
  return Exit::ok;
}

template <ActKind Kind>
Exit change_by_lineup(const Arguments& arguments) {
  return change_career(arguments, [&](const Roster& roster) {
    Act act = lineup_from(arguments, roster);
    act.kind = Kind;
    return act;
  });
}

template <ActKind Kind>
Exit change_by_number(const Arguments& arguments) {
  const auto number = static_cast<std::int32_t>(whole_option(arguments, "NUMBER", 1, kLastDay).value_or(1));
  return change_career(arguments, [&](const Roster& /*roster*/) { return Act{.kind = Kind, .number = number}; });
}

Exit change_emoji(const Arguments& arguments) {
  return change_career(arguments, [&](const Roster& roster) {
    return Act{.kind = ActKind::emoji,
               .players = {one_of("character", roster.contenders).find(arguments.required("CHARACTER"))},
               .emoji = checked_face(arguments.required("EMOJI"))};
  });
}

}  // namespace

Command career_command() {
  const auto action = [](const std::string& name, const char* summary, const std::string& words,
                         const std::vector<Option>& own, Exit (*run)(const Arguments&)) {
    return Command{name, summary, "spar career " + name + " my.career" + words,
                   std::vector<Option>{{"FILE", Takes::one, "", "The career file", true}} + own +
                       std::vector{json_option()} + roster_options(),
                   run};
  };
  const Option challenge{"NUMBER", Takes::one, "", "The challenge's number", true};
  return {.name = "career",
          .summary = "Play matches into a career file, and show it",
          .example = "spar career play my.career duel sable ember && spar career show my.career",
          .subcommands = {
              action("show", "Print the stats, the week's leaderboard, head-to-head records and challenges", "", {},
                     show_career),
              action("play", "Play a match; this starts the file if there is none", " duel sable ember -n 5",
                     lineup_options() + std::vector<Option>{{"-n,--times", Takes::one, "N", "Play that many"}},
                     change_by_lineup<ActKind::play>),
              action("challenge", "The first character challenges the second", " cage zephyr basalt", lineup_options(),
                     change_by_lineup<ActKind::challenge>),
              action("accept", "Play an open challenge", " 1", {challenge}, change_by_number<ActKind::accept>),
              action("decline", "End an open challenge", " 1", {challenge}, change_by_number<ActKind::decline>),
              action("wait", "Let days pass", " 7", {{"NUMBER", Takes::one, "", "How many; by default 1"}},
                     change_by_number<ActKind::wait>),
              action("emoji", "Give a character another emoji", " sable 🐙",
                     {{"CHARACTER", Takes::one, "", "Its id", true}, {"EMOJI", Takes::one, "", "One emoji", true}},
                     change_emoji)}};
}

}  // namespace spar::cli
