// A resolved rule set, written out.
#pragma once

#include <string>
#include <vector>

#include "load/rule_set.hpp"

namespace spar {

// A rule set file that stands alone and loads as the same rules. Each key is explained where it first appears.
std::string to_yaml(const RuleSet& set);

// On one line, as `--set` takes it.
std::string flow_text(const Description& node);

struct RuleValue {
  std::string path;
  std::string value;  // As `--set` takes it.
};

std::vector<RuleValue> rule_values(const RuleSet& set);

struct RuleDifference {
  std::string path;
  std::string first;  // Empty if the rule set has no such path.
  std::string second;
};

std::vector<RuleDifference> diff_rule_sets(const RuleSet& first, const RuleSet& second);

}  // namespace spar
