#include "golden/game_case.hpp"

namespace spar {

void check_in_game(const Scenario& scenario, const fs::path& file, const HarnessOptions& options, CaseResult& result) {
  const GameRun run = run_in_game(scenario, *options.game, options.within);
  result.report = report_failures(run, file.string());
  result.lacks_values = !run.left_out.empty();
  if (!run.was_checked()) {
    result.verdict = Verdict::unchecked;
    result.report += run.why_not_checked() + "\n";
  }
  if (!run.failures.empty()) result.verdict = Verdict::failed;
}

void finish_game(GameLink& game, std::vector<CaseResult>& results) {
  try {
    game.finish();
  } catch (const InputError& error) {
    const auto last = std::ranges::find_if(results.rbegin(), results.rend(), [](const CaseResult& result) {
      return result.verdict != Verdict::unchecked && result.verdict != Verdict::skipped;
    });
    CaseResult& spoilt = last != results.rend() ? *last : results.back();
    spoilt.verdict = Verdict::invalid;
    spoilt.report += error.what();
  }
}

}  // namespace spar
