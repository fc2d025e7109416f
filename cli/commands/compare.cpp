#include "changes/folder_comparison.hpp"
#include "commands.hpp"
#include "golden/expansion.hpp"
#include "questions.hpp"
#include "shared_options.hpp"

namespace spar::cli {
namespace {

Overrides changes_under(const Arguments& arguments, const std::string& option) {
  Overrides changes;
  for (const std::string& assignment : arguments.all(option)) changes.push_back(parse_override(option, assignment));
  return changes;
}

std::vector<FoundScenario> scenarios_at(const fs::path& path, const std::optional<std::string>& case_name) {
  std::vector<Case> files;
  for (const fs::path& file : find_yaml_files(path)) files.push_back({.scenario = file});
  std::vector<FoundScenario> found;
  for (const Case& test : tests_in(files, 1)) {
    if (!case_name || test.chosen.name == *case_name) found.push_back({test.scenario, test.chosen.name});
  }
  return found;
}

Exit run_folder_comparison(const Arguments& arguments) {
  if (arguments.has("FILE_B")) {
    throw InputError("a folder, or a file with --base or --markdown, takes no second path",
                     "give the other version as --base");
  }
  const FolderQuestion question{
      .folder = arguments.required("FILE"),
      .base = arguments.one("--base"),
      .options = load_options_from(arguments),
      .of_a = changes_under(arguments, "--a"),
      .of_b = changes_under(arguments, "--b"),
      .rules_of_b = arguments.one("--b-rules"),
      .effort = effort_from(arguments, SharedOut::by_tasks),
      .scenarios_in = [&](const fs::path& path) { return scenarios_at(path, arguments.one("--case")); }};
  if (!question.base && question.of_a.empty() && question.of_b.empty() && !question.rules_of_b)
    throw InputError("there is nothing to compare it with", "add --base HEAD, --base FOLDER or --b PATH=VALUE");
  LongWork work{arguments};
  return deliver(arguments, compare_folder(question, work.facilities()), work);
}

Exit run_comparison(const Arguments& arguments) {
  if (fs::is_directory(arguments.required("FILE")) || arguments.has("--base") || arguments.has("--markdown"))
    return run_folder_comparison(arguments);
  RuleLibrary library;
  const Setup a = setup_from(arguments);
  Setup b = a;
  if (const auto file = arguments.one("FILE_B")) b.document = read_document(*file);
  if (arguments.has("--b-rules")) b.options.rules = arguments.one("--b-rules");
  const Setup changed_a = a.with(changes_under(arguments, "--a"));
  const Setup changed_b = b.with(changes_under(arguments, "--b"));
  return play_and_deliver(arguments, plan_comparison(changed_a, changed_b, effort_from(arguments), library));
}

}  // namespace

Command compare_command() {
  std::vector<Option> options = study_options();
  options.front().help = "The scenario, or a folder of them";
  return {.name = "compare",
          .summary = "Play the same fights in two versions: is B better than A?",
          .example = "spar compare scenarios/balance/three-guards.yaml --b abilities.cross.cooldown=1200ms",
          .options = options +
                     std::vector<Option>{
                         {"FILE_B", Takes::one, "", "B's scenario, if it is another"},
                         {"--a", Takes::many, "PATH=VALUE", "Change a value in A only; repeatable"},
                         {"--b", Takes::many, "PATH=VALUE", "Change a value in B only; repeatable"},
                         {"--b-rules", Takes::one, "NAME|FILE", "B's rule set"},
                         {"--base", Takes::one, "REF", "A is each scenario at this git revision, or in this folder"},
                         markdown_option()} +
                     splitting_options(),
          .run = run_comparison};
}

}  // namespace spar::cli
