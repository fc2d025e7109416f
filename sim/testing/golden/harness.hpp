// Checks a suite's scenarios against their goldens. Nothing here writes a golden but accept().
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "golden/diff.hpp"
#include "golden/suite.hpp"
#include "io/shard.hpp"
#include "load/loader.hpp"
#include "report/warning.hpp"
#include "run/tolerance.hpp"

namespace spar {

class GameLink;

SPAR_ENUM(Verdict, passed, updated, missing, differs, failed, invalid, unchecked);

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
  bool has_checks = true;     // An `expect`, a snapshot, a band or an invariant.
  bool lacks_values = false;  // A game left out some that it was asked for.
  Seconds took{};

  [[nodiscard]] bool is_green() const { return verdict == Verdict::passed || verdict == Verdict::updated; }
  [[nodiscard]] bool is_skipped() const { return verdict == Verdict::unchecked && !lacks_values; }
  [[nodiscard]] bool can_be_accepted() const { return verdict == Verdict::missing || verdict == Verdict::differs; }
};

struct Selection {
  std::vector<std::string> filters;  // A case is kept if its path or title holds any of them.
  std::vector<std::string> tags;     // Likewise, if it has any of them.
  std::optional<Shard> shard;

  [[nodiscard]] bool is_everything() const { return filters.empty() && tags.empty() && !shard; }
};

struct HarnessOptions {
  Selection selection;
  LoadOptions load;
  std::size_t jobs = 1;
  bool leaves_traces = false;
  bool will_update = false;  // Then a golden that differs is no failure, and gets no trace.
  GameLink* game = nullptr;  // Played instead of the model, one scenario at a time.
  Tolerance within;
};

// In the suite's order, for any number of jobs. Throws InputError if no shard would have a scenario.
std::vector<CaseResult> check_suite(const Suite& suite, const HarnessOptions& options, RuleLibrary& library);

// Writes the new golden, if the result can be accepted. If that fails, the result is `invalid`, and says why.
void accept(CaseResult& result);

}  // namespace spar
