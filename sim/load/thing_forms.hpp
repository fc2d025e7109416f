// The forms of projectiles and zones.
#pragma once

#include "load/declared.hpp"

namespace spar {

void fill_projectile(Form& form, ProjectileRules& projectile, const Declared& declared);
void fill_zone(Form& form, ZoneRules& zone, const Declared& declared);

}  // namespace spar
