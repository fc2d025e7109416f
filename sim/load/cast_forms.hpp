// The `player`, `npcs`, `waves` and `objects` keys of a scenario.
#pragma once

#include "load/cast.hpp"

namespace spar {

void fill_cast(Form& form, Stage& stage, Cast& cast, const RuleSet& rule_set, Problems& problems);

// An item's id.
struct ItemCodec {
  Cast& cast;

  void read(const Node& node, ItemId& item, Problems& /*problems*/) const { item = cast.item(scalar_text(node)); }
  static Description describe(ItemId /*item*/) { return {.shape = Shape::text}; }
};

// Runs `act` when the form is being read, and blames the key for any BadValue that it throws.
template <class Act>
void blaming(const Form& form, std::string_view key, const Act& act) {
  try {
    if (form.is_reading()) act();
  } catch (const BadValue& bad) {
    form.reject(key, bad.what(), bad.hint);
  }
}

}  // namespace spar
