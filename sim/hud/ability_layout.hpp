// Where the parts of the ability HUD go, on its logical screen.
#pragma once

#include "hud/model.hpp"

namespace spar {

constexpr Pixel kLogicalScreen{480, 270};

struct AbilityLayout {
  std::vector<Rect> slots;  // One for each ability, in the kit's order.
  Rect hp;
  Rect tray;
  std::vector<Rect> dividers;
  bool has_names = false;
  std::int32_t shield_segments = 1;
};

// `ultimates` says for each ability whether it is one.
AbilityLayout ability_layout(Layout layout, const std::vector<bool>& ultimates, Pixel screen);

}  // namespace spar
