#include "coverage/coverage.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "load/scalars.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "text/phrases.hpp"
#include "text/table.hpp"

namespace spar::cli {
namespace {

// With nothing to notice, nothing is missed.
double score_of(const Coverage& coverage) {
  return coverage.scored() == 0 ? 1 : static_cast<double>(coverage.caught()) / static_cast<double>(coverage.scored());
}

void print_values(const Coverage& coverage, std::string_view heading, CaughtBy caught_by) {
  TableRows rows{{"path", "value", "changed to", ""}};
  for (const bool affects_fight : {true, false}) {
    for (const ValueCoverage& each : coverage.values) {
      if (each.caught_by != caught_by || each.affects_fight != affects_fight) continue;
      rows.push_back({printable(each.path), cut_to(printable(each.value), 40),
                      cut_to(printable(joined(each.tried, ", ")), 40), affects_fight ? "" : "a look"});
    }
  }
  if (rows.size() > 1)
    print(fmt::format("{} {}:\n{}\n", counted(std::ssize(rows) - 1, "value"), heading, indented(render_table(rows))));
}

void print_coverage(const Coverage& coverage, bool is_enough) {
  print(fmt::format("Changed {} of {}, against {}.\n\n", counted(std::ssize(coverage.values), "value"),
                    printable(coverage.rules), counted(coverage.tests, "test")));
  print_values(coverage, "that no test notices", CaughtBy::none);
  print_values(coverage, "that only a golden notices", CaughtBy::golden);
  for (const auto& [heading, names] : {std::pair{"Abilities that are never used", &coverage.unseen.abilities},
                                       {"Triggers that never fire", &coverage.unseen.triggers},
                                       {"Refusals that never occur", &coverage.unseen.refusals}}) {
    if (!names->empty())
      print(fmt::format("{}:\n{}\n", heading,
                        indented(joined(wrapped(printable(joined(*names, ", ")), 100), "\n") + "\n")));
  }
  // Rounded down, so that a score that is too low never reads as enough.
  const std::int64_t tenths = coverage.scored() == 0 ? 1000 : coverage.caught() * 1000 / coverage.scored();
  const std::string verdict =
      is_enough ? "" : ", which is under " + format_percent(coverage.fail_under.value_or(Percent{}));
  print(toned(fmt::format("An `expect` notices {} of the {} that affect a fight: {}.{}%{}",
                          with_commas(coverage.caught()), counted(coverage.scored(), "value"), tenths / 10, tenths % 10,
                          verdict),
              is_enough ? Tone::green : Tone::red) +
        "\n");
}

Json coverage_json(const Coverage& coverage) {
  Json values = Json::array();
  for (const ValueCoverage& each : coverage.values) {
    values.push_back({{"path", each.path},
                      {"caught_by", name_of(each.caught_by)},
                      {"test", each.test.empty() ? Json{} : Json(each.test)},
                      {"affects_fight", each.affects_fight},
                      {"value", each.value},
                      {"tried", each.tried}});
  }
  const Unseen& unseen = coverage.unseen;
  return {{"rules", coverage.rules},
          {"tests", coverage.tests},
          {"score", score_of(coverage)},
          {"values", values},
          {"never", {{"abilities", unseen.abilities}, {"triggers", unseen.triggers}, {"refusals", unseen.refusals}}}};
}

Exit measure(const Arguments& arguments) {
  const std::optional<Percent> least = arguments.parsed(
      "--fail-under", [](std::string_view text) { return Percent{static_cast<std::int32_t>(chance().checked(text))}; });
  const Suite suite = suite_from(arguments);
  Coverage coverage =
      measure_coverage(select_cases(suite, selection_from(arguments)), arguments.one("--rules"), jobs_from(arguments));
  if (least) coverage.fail_under = least;
  const bool is_enough =
      coverage.caught() * kWhole.raw >= coverage.scored() * coverage.fail_under.value_or(Percent{}).raw;
  if (arguments.has("--json")) {
    print(dump(coverage_json(coverage)));
  } else {
    print_coverage(coverage, is_enough);
  }
  return is_enough ? Exit::ok : Exit::check_failed;
}

}  // namespace

Command coverage_command() {
  return {.name = "coverage",
          .summary = "Change each value of the rules in turn, and list those that no test notices",
          .example = "spar coverage --fail-under 80%",
          .options = choosing_options() +
                     std::vector<Option>{
                         {"--rules", Takes::one, "NAME|FILE", "The rule set to change; by default, the project's"},
                         {"--fail-under", Takes::one, "PERCENT", "Exit with 1 if the score is lower"},
                         json_option()},
          .run = measure};
}

}  // namespace spar::cli
