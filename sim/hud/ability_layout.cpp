#include "hud/ability_layout.hpp"

#include <numeric>
#include <span>

namespace spar {
namespace {

constexpr std::int32_t kPlainSlot = 24;
constexpr std::int32_t kUltimateSlot = 30;
constexpr std::int32_t kSlotSpacing = 4;
constexpr std::int32_t kScreenMargin = 8;
constexpr std::int32_t kHpHeight = 11;
constexpr std::int32_t kLinePitch = kUltimateSlot + 8;  // Leaves room for pips.

// Lays the slots out in rows that stand on `bottom`, wrapping upwards, and returns the box around them.
// `anchor` is 1 to centre each row on `x`, and 2 to end it there.
Rect place_in_rows(std::vector<Rect>& slots, std::span<const std::size_t> order, std::int32_t x, std::int32_t anchor,
                   std::int32_t bottom, std::int32_t widest) {
  Rect all{x, bottom, 0, 0};
  while (!order.empty()) {
    std::int32_t width = -kSlotSpacing;
    std::size_t count = 0;
    for (; count < order.size() && (count == 0 || width + kSlotSpacing + slots[order[count]].width <= widest); ++count)
      width += kSlotSpacing + slots[order[count]].width;
    std::int32_t left = x - width * anchor / 2;
    for (const std::size_t index : order.first(count)) {
      slots[index].x = left;
      slots[index].y = bottom - slots[index].height;
      left = slots[index].right() + kSlotSpacing;
      all = all.joined_with(slots[index]);
    }
    order = order.subspan(count);
    bottom -= kLinePitch;
  }
  return all;
}

void place_in_columns(std::vector<Rect>& slots, std::int32_t top, std::int32_t bottom) {
  constexpr std::int32_t kColumnPitch = 112;
  Pixel corner{kScreenMargin, top};
  for (Rect& slot : slots) {
    if (corner.y + slot.height > bottom) corner = {corner.x + kColumnPitch, top};
    slot.x = corner.x;
    slot.y = corner.y;
    corner.y += slot.height + 2 * kSlotSpacing;
  }
}

// The others are shared out on both sides of the first ultimate, which is centred.
void place_as_hub(AbilityLayout& layout, std::vector<std::size_t> order, const std::vector<bool>& ultimates,
                  Pixel screen) {
  const std::int32_t bottom = screen.y - kScreenMargin;
  const auto hub = std::ranges::find_if(order, [&](std::size_t index) { return ultimates[index]; });
  std::int32_t gap = kSlotSpacing / 2;
  if (hub != order.end()) {
    place_in_rows(layout.slots, {hub, 1}, screen.x / 2, 1, bottom, screen.x);
    order.erase(hub);
    gap = kUltimateSlot / 2 + 2 * kSlotSpacing + 1;
    for (const std::int32_t side : {-1, 1})
      layout.dividers.push_back(
          {screen.x / 2 + side * (gap - kSlotSpacing - 1) - (side < 0 ? 1 : 0), bottom - kPlainSlot, 1, kPlainSlot});
  }
  const std::span<const std::size_t> rest = order;
  const std::int32_t widest = screen.x / 2 - gap - kScreenMargin;
  const Rect left =
      place_in_rows(layout.slots, rest.first((rest.size() + 1) / 2), screen.x / 2 - gap, 2, bottom, widest);
  place_in_rows(layout.slots, rest.last(rest.size() / 2), screen.x / 2 + gap, 0, bottom, widest);
  layout.hp = {screen.x / 2 - 70, std::min(left.y, bottom - kUltimateSlot) - 14 - kHpHeight - 2, 140, kHpHeight};
  layout.shield_segments = 5;
}

}  // namespace

AbilityLayout ability_layout(Layout layout, const std::vector<bool>& ultimates, Pixel screen) {
  AbilityLayout placed;
  for (const bool is_ultimate : ultimates)
    placed.slots.push_back({0, 0, is_ultimate ? kUltimateSlot : kPlainSlot, is_ultimate ? kUltimateSlot : kPlainSlot});
  std::vector<std::size_t> order(ultimates.size());
  std::iota(order.begin(), order.end(), 0);
  const std::int32_t bottom = screen.y - kScreenMargin;
  placed.hp = {kScreenMargin, bottom - kHpHeight - 5, 120, kHpHeight};
  switch (layout) {
    case Layout::a: {
      const Rect row =
          place_in_rows(placed.slots, order, screen.x / 2, 1, bottom - kSlotSpacing, screen.x - 4 * kScreenMargin);
      const std::int32_t width = std::max(row.width, 100);
      placed.hp = {(screen.x - width) / 2, row.y - 12 - kHpHeight, width, kHpHeight};
      placed.tray = {placed.hp.x - 6, placed.hp.y - 10, width + 12, bottom - placed.hp.y + 10};
      break;
    }
    case Layout::b:
      place_in_rows(placed.slots, order, screen.x - kScreenMargin, 2, bottom,
                    screen.x - placed.hp.right() - 2 * kScreenMargin);
      break;
    case Layout::c:
      placed.hp.y = kScreenMargin + 16;
      place_in_columns(placed.slots, placed.hp.bottom() + 20, bottom);
      placed.has_names = true;
      break;
    case Layout::d: place_as_hub(placed, order, ultimates, screen); break;
  }
  return placed;
}

}  // namespace spar
