// Checks a suite's scenarios against their goldens. Nothing here writes a golden but accept().
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "golden/changes.hpp"
#include "golden/diff.hpp"
#include "golden/hud_changes.hpp"
#include "golden/selection.hpp"
#include "load/loader.hpp"
#include "report/warning.hpp"
#include "run/tolerance.hpp"

namespace spar {

class GameLink;

SPAR_ENUM(Verdict, passed, updated, missing, differs, failed, invalid, unchecked, skipped, known_failure);

using Seconds = std::chrono::duration<double>;

struct CaseResult {
  Case checked;
  Verdict verdict = Verdict::passed;
  std::string title;
  std::string report;
  WarningList warnings;    // About the batch that its bands were checked on.
  std::string new_golden;  // Set if the verdict is `missing` or `differs`.
  Millis first_bad = kNever;
  fs::path trace;             // Empty if none was left.
  Millis shown_at;            // Where in the trace to look.
  bool has_checks = true;     // An `expect`, a snapshot, a band or an invariant.
  bool lacks_values = false;  // A game left out some that it was asked for.
  Seconds took{};
  std::string reason;  // Its `skip` or `known_failure`.
  bool wants_golden = true;
  std::vector<std::string> never_kept;  // The ids in an `only` that no snapshot had.
  std::vector<GoldenChange> changes;
  std::string script_file;  // Where a golden that differs is blamed.
  std::int32_t line = 0;
  std::string how_to_see;                   // The last line of `report`.
  std::vector<HudChange> huds;              // Only with `keeps_huds`.
  std::vector<std::string> in_each_format;  // Of a golden that is missing, to know it among the orphans.
  fs::path moved_from;

  [[nodiscard]] bool is_green() const { return verdict == Verdict::passed || verdict == Verdict::updated; }
  [[nodiscard]] bool is_excused() const { return verdict == Verdict::skipped || verdict == Verdict::known_failure; }
  [[nodiscard]] bool is_skipped() const { return is_excused() || (verdict == Verdict::unchecked && !lacks_values); }
  [[nodiscard]] bool is_failure() const { return !is_green() && !is_skipped(); }
  [[nodiscard]] bool can_be_accepted() const { return verdict == Verdict::missing || verdict == Verdict::differs; }
};

struct HarnessOptions {
  Selection selection;
  LoadOptions load;
  std::size_t jobs = 1;
  bool leaves_traces = false;
  bool will_update = false;  // Then a golden that differs is no failure, and gets no trace.
  GameLink* game = nullptr;  // Played instead of the model, one scenario at a time.
  Tolerance within;
  bool keeps_huds = false;
  bool fails_fast = false;  // Then the first failure is the last result.
};

// In the suite's order, for any number of jobs. Throws InputError if no shard would have a scenario.
std::vector<CaseResult> check_suite(const Suite& suite, const HarnessOptions& options, RuleLibrary& library);

// Writes the new golden and removes any that it is moved from, if the result can be accepted. If that fails, the result
// is `invalid`, and says why.
void accept(CaseResult& result);

}  // namespace spar
