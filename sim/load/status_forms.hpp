// The forms of stats, damage types, buffs and passives.
#pragma once

#include "load/formula_codec.hpp"

namespace spar {

// The keys `stats` and `damage_types`.
void fill_stats(Form& form, Rules& rules, const Declared& declared);

void fill_traits(Form& form, Traits& traits, const Declared& declared);
void fill_buff(Form& form, Buff& buff, const Declared& declared);
void fill_passive(Form& form, Passive& passive, const Declared& declared);

// A buff whose effects always lead back to itself would never end.
void reject_endless_buffs(const Node& root, const Rules& rules, Problems& problems);

}  // namespace spar
