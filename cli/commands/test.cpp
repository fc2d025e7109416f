#include "commands.hpp"
#include "console.hpp"
#include "game_options.hpp"
#include "golden/last_failed.hpp"
#include "golden/orphans.hpp"
#include "io/watch.hpp"
#include "shared_options.hpp"
#include "suite_output.hpp"
#include "text/escape.hpp"

namespace spar::cli {
namespace {

void prune(std::vector<fs::path>& orphans) {
  for (const fs::path& orphan : orphans) {
    fs::remove(orphan);
    print_error("removed " + printable(orphan.string()) + "\n");
  }
  orphans.clear();
}

Exit test_once(const Arguments& arguments) {
  RuleLibrary library;
  HarnessOptions options = harness_options_from(arguments);
  const std::unique_ptr<GameLink> game = game_from(arguments, {"--update", "--prune", "--golden"});
  options.game = game.get();
  options.within = tolerance_from(arguments);
  options.leaves_traces = true;
  options.will_update = arguments.has("--update");
  options.keeps_huds = arguments.has("--markdown") || arguments.has("--html");
  options.fails_fast = arguments.has("--fail-fast");
  const Suite suite = suite_from(arguments);
  if (options.selection.only_failed && those_that_failed(select_cases(suite, options.selection)).empty())
    print_error("None of these failed last time, so --failed takes them all.\n");
  if (arguments.has("--list")) {
    print_list(select_cases(suite, options.selection), arguments);
    return Exit::ok;
  }
  const bool is_full_run = !game && options.selection.is_everything() && !suite.whole_roots.empty();
  if (arguments.has("--prune") && !is_full_run)
    throw InputError("--prune needs a full run",
                     "give it a whole scenarios folder, with no --filter, --tag, --case, --failed or --shard");
  require_writable_reports(arguments);

  SuiteOutcome outcome{check_suite(suite, options, library)};
  const bool was_stopped = options.fails_fast && outcome.failed() > (options.will_update ? outcome.acceptable() : 0);
  if (is_full_run && !was_stopped) outcome.orphans = settle_orphans(suite, outcome.results);
  if (options.will_update) {
    for (CaseResult& result : outcome.results) accept(result);
  }
  // An invalid file may be an orphan's scenario, half way through being renamed.
  if (arguments.has("--prune") && outcome.count(Verdict::invalid) == 0) prune(outcome.orphans);
  remember_failures(outcome.results);
  deliver_outcome(outcome, arguments);
  if (outcome.count(Verdict::invalid) > 0) return Exit::bad_input;
  return outcome.is_green() ? Exit::ok : Exit::check_failed;
}

[[noreturn]] void test_on_every_change(const Arguments& arguments) {
  suite_paths_from(arguments);  // In the wrong folder, there is nothing to wait for.
  while (true) {
    Watcher watcher;
    try {
      watcher.watch_inputs_of([&] { test_once(arguments); });
    } catch (const InputError& error) {
      print_error(error.what());
    }
    flush_output();
    print_error("Watching for changes; Ctrl-C stops.\n\n");
    watcher.wait_for_change();
  }
}

Exit run_tests(const Arguments& arguments) {
  if (arguments.has("--watch")) test_on_every_change(arguments);
  return test_once(arguments);
}

}  // namespace

Command test_command() {
  return {.name = "test",
          .summary = "Check scenarios against their expect steps and goldens",
          .example = "spar test scenarios --tag punches --junit results.xml",
          .options = suite_options() +
                     std::vector<Option>{{"--update", Takes::nothing, "",
                                          "Write missing and changed goldens, unless an expect step fails"},
                                         {"--prune", Takes::nothing, "", "Remove goldens that have no scenario"},
                                         {"--list", Takes::nothing, "", "Print the tests that would run, and run none"},
                                         {"--fail-fast", Takes::nothing, "", "Stop at the first failure"},
                                         {"--watch", Takes::nothing, "", "Run again whenever a file changes"}} +
                     suite_output_options() + game_options(),
          .run = run_tests};
}

}  // namespace spar::cli
