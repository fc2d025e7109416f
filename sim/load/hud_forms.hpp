// The `hud` key of a rule set.
#pragma once

#include "core/model/rules.hpp"
#include "load/form.hpp"

namespace spar {

void fill_style(Form& form, Style& style);
void fill_hud(Form& form, HudRules& rules);

}  // namespace spar
