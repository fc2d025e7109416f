#include "commands.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

Exit run_batch(const Arguments& arguments) {
  RuleLibrary library;
  const Setup setup = setup_from(arguments);
  return play_and_deliver(arguments, plan_batch(setup, effort_from(arguments), library));
}

}  // namespace

Command batch_command() {
  return {.name = "batch",
          .summary = "Play a fight many times: how hard is it?",
          .example = "spar batch scenarios/balance/three-guards.yaml -n 100000 --html report.html",
          .options = study_options() + splitting_options(),
          .run = run_batch};
}

}  // namespace spar::cli
