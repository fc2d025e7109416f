#include "commands.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

Setup side_with(const Setup& setup, const Arguments& arguments, const std::string& option) {
  Overrides changes;
  for (const std::string& assignment : arguments.all(option)) changes.push_back(parse_override(option, assignment));
  return setup.with(changes);
}

Exit run_comparison(const Arguments& arguments) {
  RuleLibrary library;
  const Setup a = setup_from(arguments);
  Setup b = a;
  if (const auto file = arguments.one("FILE_B")) b.document = read_document(*file);
  if (arguments.has("--b-rules")) b.options.rules = arguments.one("--b-rules");
  const Setup changed_a = side_with(a, arguments, "--a");
  const Setup changed_b = side_with(b, arguments, "--b");
  return play_and_deliver(arguments, plan_comparison(changed_a, changed_b, effort_from(arguments), library));
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .summary = "Play the same fights in two versions: is B better than A?",
          .example = "spar compare scenarios/balance/three-guards.yaml --b abilities.cross.cooldown=1200ms",
          .options = study_options() +
                     std::vector<Option>{{"FILE_B", Takes::one, "", "B's scenario, if it is another"},
                                         {"--a", Takes::many, "PATH=VALUE", "Change a value in A only; repeatable"},
                                         {"--b", Takes::many, "PATH=VALUE", "Change a value in B only; repeatable"},
                                         {"--b-rules", Takes::one, "NAME|FILE", "B's rule set"}} +
                     splitting_options(),
          .run = run_comparison};
}

}  // namespace spar::cli
