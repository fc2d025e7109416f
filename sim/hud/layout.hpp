// Where the parts of the bar HUD go, at any viewport.
#pragma once

#include "hud/model.hpp"

namespace spar {

constexpr Pixel kSmallestViewport{320, 240};

constexpr std::int32_t kGap = 8;
constexpr std::int32_t kHeartCount = 5;
constexpr std::int32_t kHeartSize = 32;
constexpr std::int32_t kSlotSize = 48;
constexpr std::int32_t kSlotGap = 4;
constexpr std::int32_t kInventoryInset = kBorderWidth + 4;

struct BarLayout {
  Rect bar;
  Rect avatar;
  Rect hearts;
  Rect toggle;
  Rect inventory;  // With a drawer, where it is while open.
  bool has_drawer = false;
  Rect drawer_button;
  std::int32_t slots = 0;
};

BarLayout bar_layout(const HudRules& rules, Pixel viewport);

// The index of the first item shown.
std::int32_t first_shown_item(const BarLayout& layout, const State& state);

}  // namespace spar
