#include "hud/layout.hpp"

#include <algorithm>

namespace spar {
namespace {

constexpr std::int32_t kBarHeight = 80;
constexpr std::int32_t kButtonSize = 64;
constexpr std::int32_t kHeartsWidth = kHeartCount * (kHeartSize + kGap) - kGap;
constexpr std::int32_t kNarrowestWithoutDrawer = 480;

std::int32_t most_slots(std::int32_t viewport_width) {
  if (viewport_width < 800) return 6;
  return viewport_width > 1200 ? 12 : 8;
}

}  // namespace

BarLayout bar_layout(const HudRules& rules, Pixel viewport) {
  BarLayout layout;
  layout.bar = {0, viewport.y - kBarHeight, viewport.x, kBarHeight};
  const std::int32_t top = layout.bar.y + kGap;
  layout.avatar = {kGap, top, kButtonSize, kButtonSize};
  layout.toggle = {viewport.x - kGap - kButtonSize, top, kButtonSize, kButtonSize};
  constexpr std::int32_t kCornerInset = 16;
  if (rules.toggle != TogglePlace::bar) {
    layout.toggle.x = viewport.x - kCornerInset - kButtonSize;
    layout.toggle.y = rules.toggle == TogglePlace::top_right ? kCornerInset : viewport.y - kCornerInset - kButtonSize;
  }
  const std::int32_t right = rules.toggle == TogglePlace::top_right ? viewport.x : layout.toggle.x;
  layout.has_drawer = viewport.x < kNarrowestWithoutDrawer;

  std::int32_t left = layout.avatar.right() + kGap;
  if (rules.hearts == HeartsPlace::bar && !layout.has_drawer) {
    layout.hearts = {left, top + (kButtonSize - kHeartSize) / 2, kHeartsWidth, kHeartSize};
    left = layout.hearts.right() + kGap;
  } else {
    layout.hearts = {(viewport.x - kHeartsWidth) / 2, layout.bar.y - kHeartSize, kHeartsWidth, kHeartSize};
  }

  layout.inventory = {left, top, right - kGap - left, kButtonSize};
  if (layout.has_drawer) {
    layout.drawer_button = layout.inventory;
    layout.inventory = {kGap, layout.hearts.y - kGap - kButtonSize, viewport.x - 2 * kGap, kButtonSize};
  }
  const std::int32_t fitting = (layout.inventory.width - 2 * kInventoryInset + kSlotGap) / (kSlotSize + kSlotGap);
  layout.slots = std::min(fitting, most_slots(viewport.x));
  return layout;
}

std::int32_t first_shown_item(const BarLayout& layout, const State& state) {
  const auto count = static_cast<std::int32_t>(state.inventory.size());
  return std::clamp(state.ui.scroll, 0, std::max(0, count - layout.slots));
}

}  // namespace spar
