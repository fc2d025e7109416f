// The forms of effects, buffs and styles.
#pragma once

#include "core/model/rules.hpp"
#include "load/composites.hpp"

namespace spar {

// Abilities and buffs name each other, so both are declared before either is read.
struct Declared {
  Table<AbilityId, Ability> abilities;
  Table<BuffId, Buff> buffs;
};

Declared declare_names(const Form& rule_set, const Rules& rules);

struct EffectsCodec {
  const Declared& declared;
  bool is_of_buff = false;

  void read(const Node& node, std::vector<Effect>& effects, Problems& problems) const;
  [[nodiscard]] Description describe(const std::vector<Effect>& effects) const;
};

void fill_buff(Form& form, Buff& buff, const Declared& declared);
void fill_style(Form& form, Style& style);

// A buff whose effects lead back to itself would never end.
void reject_endless_buffs(const Node& root, const Rules& rules, Problems& problems);

}  // namespace spar
