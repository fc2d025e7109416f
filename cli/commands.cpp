#include "commands.hpp"

namespace spar::cli {

Command spar_program() {
  return {
      .name = "spar",
      .summary = "Test and tune a game's combat, deterministically.",
      .example = "spar init my-game && cd my-game && spar test",
      .subcommands = {init_command(),    run_command(),     test_command(),       review_command(), coverage_command(),
                      check_command(),   trace_command(),   share_command(),      audit_command(),  batch_command(),
                      sweep_command(),   compare_command(), tune_command(),       rank_command(),   merge_command(),
                      explore_command(), fuzz_command(),    import_command(),     league_command(), match_command(),
                      career_command(),  rules_command(),   completion_command(), schema_command()}};
}

}  // namespace spar::cli
