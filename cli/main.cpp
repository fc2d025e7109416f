#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace spar::cli;  // NOLINT(google-build-using-namespace): the whole file is a list of its names.
  const Command program{.name = "spar",
                        .summary = "Test and tune a game's combat, deterministically.",
                        .example = "spar init my-game && cd my-game && spar test",
                        .subcommands = {run_command(), test_command(), review_command(), check_command(),
                                        trace_command(), batch_command(), sweep_command(), compare_command(),
                                        tune_command(), merge_command(), league_command(), match_command(),
                                        career_command(), init_command(), rules_command(), schema_command()}};
  return run_program(program, argc, argv);
}
