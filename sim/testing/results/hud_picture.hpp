#pragma once

#include "golden/hud_changes.hpp"

namespace spar {

// An SVG of one side of the change, cut down to the part in which the two differ. What differs has a dashed frame.
std::string hud_picture(const HudChange& change, const Hud& side);

}  // namespace spar
