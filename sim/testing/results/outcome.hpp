// What a run of the suite came to.
#pragma once

#include "golden/groups.hpp"

namespace spar {

struct SuiteOutcome {
  std::vector<CaseResult> results;
  std::vector<fs::path> orphans;

  [[nodiscard]] std::int64_t count(Verdict verdict) const {
    return std::ranges::count(results, verdict, &CaseResult::verdict);
  }
  [[nodiscard]] std::int64_t passed() const { return count(Verdict::passed) + count(Verdict::updated); }
  [[nodiscard]] std::int64_t acceptable() const { return count(Verdict::missing) + count(Verdict::differs); }
  [[nodiscard]] std::int64_t failed() const {
    return acceptable() + count(Verdict::failed) + count(Verdict::invalid) + std::ssize(orphans);
  }
  [[nodiscard]] bool lacks_values() const { return std::ranges::any_of(results, &CaseResult::lacks_values); }
  [[nodiscard]] bool checked_nothing() const { return count(Verdict::unchecked) > 0 && passed() + failed() == 0; }
  [[nodiscard]] bool is_green() const { return failed() == 0 && !lacks_values() && !checked_nothing(); }

  // Such as "3 passed, 1 failed, 1 skipped".
  [[nodiscard]] std::string summary() const;
};

// Its id and its title, on one line.
std::string heading_of(const CaseResult& result);

// "Skipped", "Known failure" or "Not checked", with the reason.
std::string excuse_of(const CaseResult& result);

}  // namespace spar
