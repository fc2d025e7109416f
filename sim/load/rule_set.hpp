// A rule set as it is written: the core's rules, and the named policies that scenarios can pick from.
#pragma once

#include <string>
#include <vector>

#include "core/model/stage.hpp"
#include "load/declared.hpp"

namespace spar {

// The version of the scenario and rule set formats that this build writes, and the newest that it reads.
constexpr int kYamlFormatVersion = 1;

struct PriorityDraft {
  Priority entry;
  Place place;
};

// A policy that is not yet tied to an actor's kit.
struct PolicyDraft {
  std::string name;
  Policy habits;  // With no priorities.
  std::vector<PriorityDraft> priorities;
  Place place;  // Where a scenario asks for it.
};

using PolicyId = Id<struct PolicyTag>;

struct RuleSet {
  std::string title;
  Rules rules;
  Table<PolicyId, PolicyDraft> policies;
  std::vector<LookUpTable> tables;
  std::shared_ptr<const Declared> declared;
};

void fill_rule_set(Form& form, RuleSet& set);
void fill_policy(Form& form, PolicyDraft& policy, const Declared& declared);

RuleSet read_rule_set(const Node& root, Problems& problems);
Description describe_rule_set(const RuleSet& set);

// Throws at once for a newer format, whose other errors would only mislead.
void check_format_version(const Node& root);

}  // namespace spar
