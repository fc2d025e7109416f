// The forms of what an actor fights with: abilities, modes and kits.
#pragma once

#include "load/declared.hpp"

namespace spar {

void fill_ability(Form& form, Ability& ability, const Declared& declared);
void fill_mode(Form& form, Mode& mode, const Rules& rules);
void fill_kit(Form& form, Kit& kit, const Rules& rules, const Declared& declared);
void reject_no_health(const Form& form, std::string_view key, const AnyNumber& most);

inline Item undefined_item(const std::string& name) { return {.name = name, .label = name, .icon = "📦"}; }

}  // namespace spar
