// Which of a suite's cases a run takes.
#pragma once

#include "golden/suite.hpp"
#include "io/shard.hpp"

namespace spar {

struct Selection {
  std::vector<std::string> filters;  // A case is kept if its id or title holds any of them.
  std::vector<std::string> tags;     // Likewise, if it has any of them.
  std::optional<Shard> shard;
  std::optional<std::string> case_name;
  bool only_failed = false;  // Last time. If none of the others did, it keeps them all.

  [[nodiscard]] bool narrows() const { return !filters.empty() || !tags.empty() || case_name; }
  [[nodiscard]] bool is_everything() const { return !narrows() && !shard && !only_failed; }
};

// In the suite's order. Throws InputError if no shard would have a scenario.
std::vector<const Case*> select_cases(const Suite& suite, const Selection& selection);

bool has_golden(const Case& checked);

// A rule set, a roster or a project file is no test of its own.
bool is_only_validated(const Case& checked, const Document& document);
bool is_a_test(const Case& checked);

}  // namespace spar
