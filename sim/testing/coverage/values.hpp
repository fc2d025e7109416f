// The values that are written in a rule set, and the changes that `spar coverage` makes to each.
#pragma once

#include "load/library.hpp"

namespace spar {

using KeyPath = std::vector<std::string>;  // Keys, and places in lists.

struct WrittenValue {
  KeyPath keys;
  NodePtr node;  // Rule sets that inherit the value share it.

  [[nodiscard]] std::string path() const;
  // If not, it is only a look: a label, a colour or a part of the HUD.
  [[nodiscard]] bool affects_fight() const;
};

struct ValueChange {
  KeyPath keys;         // The value's, or those of the list's entry that it is in.
  NodePtr replacement;  // Null removes it.

  [[nodiscard]] NodePtr made_in(const NodePtr& tree) const;
  [[nodiscard]] std::string text() const { return replacement ? replacement->text : "left out"; }
};

// Null if there is none.
const Node* node_at(const Node& tree, const KeyPath& keys);

// In the order of the tree.
std::vector<WrittenValue> values_in(const NodePtr& tree);

// One or two that give other rules, which still load. None if there is no such change. `described` is of those rules.
std::vector<ValueChange> changes_to(const WrittenValue& value, const ResolvedRules& rules,
                                    const Description& described);

// None if they do not load.
std::optional<RuleSet> try_to_read(const Node& tree);

}  // namespace spar
