#include "hud/parts.hpp"

namespace spar {
namespace {

constexpr Millis kItemFadeIn = 200_ms;
constexpr std::int32_t kTrackHeight = 6;

Element drawer_button(const HudSource& source) {
  constexpr Widget kDrawer{WidgetKind::drawer};
  const bool is_open = source.state.ui.drawer_open;
  return {.id = "drawer",
          .parent = "bar",
          .rect = source.layout.drawer_button,
          .value = is_open ? "open" : "closed",
          .text = "Items (" + std::to_string(source.state.inventory.size()) + ")",
          .font = kBodyFont,
          .ink = palette::kText,
          .fill = palette::kElement,
          .border = source.is_hovered(kDrawer) ? palette::kHint : palette::kEdge,
          .outline = source.outline_of(kDrawer),
          .role = Role::button,
          .label = is_open ? "Close the inventory" : "Open the inventory",
          .widget = kDrawer};
}

Rect slot_rect(const HudSource& source, std::int32_t place) {
  const Rect& well = source.layout.inventory;
  return {well.x + kInventoryInset + place * (kSlotSize + kSlotGap), well.y + kInventoryInset, kSlotSize, kSlotSize};
}

Element empty_slot(const HudSource& source, std::int32_t place) {
  Element empty{.id = "slot." + std::to_string(place + 1),
                .parent = "inventory",
                .rect = slot_rect(source, place),
                .border = palette::kDimEdge};
  if (place == 0) {
    empty.text = "No items";
    empty.font = 10;
    empty.ink = palette::kHint;
  }
  return empty;
}

Element filled_slot(const HudSource& source, const HeldItem& held, std::int32_t place) {
  const Item& item = source.stage.rules.items[held.item];
  const Widget widget{WidgetKind::item, held.item.raw};
  const std::int32_t arrival = source.phase(held.since, kItemFadeIn);
  return {.id = "item." + item.name,
          .parent = "inventory",
          .rect = slot_rect(source, place),
          .value = source.state.equipped == held.item ? "equipped" : "",
          .icon = item.icon,
          .fill = source.state.equipped == held.item ? opaque(0x5c4a12) : palette::kElement,
          .border = source.is_hovered(widget) ? palette::kHint : palette::kDimEdge,
          .outline = source.outline_of(widget),
          .opacity = arrival,
          .scale = blend(80, 100, arrival),
          .role = Role::listitem,
          .label = item.label,
          .widget = widget};
}

// With nowhere to lead it is blank, but a script can still click it.
Element arrow(WidgetKind kind, Rect rect, bool leads_somewhere) {
  const bool is_back = kind == WidgetKind::scroll_back;
  const char* const icon = is_back ? "◄" : "►";
  return {.id = std::string{name_of(kind)},
          .parent = "inventory",
          .rect = rect,
          .icon = leads_somewhere ? icon : "",
          .role = Role::button,
          .label = is_back ? "Earlier items" : "More items",
          .widget = {kind}};
}

// The arrows stand beside the slots if there is room, and otherwise at the ends of the scroll bar.
void add_scrolling(const HudSource& source, std::int32_t first, std::int32_t count, Hud& hud) {
  constexpr std::int32_t kArrowWidth = 14;
  const Rect& well = source.layout.inventory;
  const std::int32_t slots = source.layout.slots;
  const std::int32_t top = well.y + kInventoryInset;
  Rect track{well.x + kInventoryInset, top + kSlotSize + 1, slots * (kSlotSize + kSlotGap) - kSlotGap, kTrackHeight};
  Rect back{track.right() + kSlotGap, top, kArrowWidth, kSlotSize};
  Rect on{back.right() + kSlotGap, top, kArrowWidth, kSlotSize};
  if (on.right() > well.right() - kInventoryInset) {
    back = {track.x, track.y, kArrowWidth, kTrackHeight};
    on = {track.right() - kArrowWidth, track.y, kArrowWidth, kTrackHeight};
    track = {back.right(), track.y, track.width - 2 * kArrowWidth, kTrackHeight};
  }
  const std::int32_t thumb = std::max(kGap, track.width * slots / count);
  hud.elements.push_back(
      {.id = "scrollbar",
       .parent = "inventory",
       .rect = {track.x + (track.width - thumb) * first / (count - slots), track.y + 1, thumb, kTrackHeight - 2},
       .fill = palette::kEdge});
  hud.elements.push_back(arrow(WidgetKind::scroll_back, back, first > 0));
  hud.elements.push_back(arrow(WidgetKind::scroll_on, on, first + slots < count));
}

}  // namespace

void add_inventory(const HudSource& source, Hud& hud) {
  const BarLayout& layout = source.layout;
  if (layout.has_drawer) {
    hud.elements.push_back(drawer_button(source));
    if (!source.state.ui.drawer_open) return;
  }
  const auto count = static_cast<std::int32_t>(source.state.inventory.size());
  const std::int32_t shown = std::min(count, layout.slots);
  constexpr Widget kInventory{WidgetKind::inventory};
  hud.elements.push_back({.id = "inventory",
                          .parent = layout.has_drawer ? "" : "bar",
                          .rect = layout.inventory,
                          .value = std::to_string(shown) + "/" + std::to_string(count),
                          .fill = palette::kWell,
                          .border = palette::kEdge,
                          .outline = source.outline_of(kInventory),
                          .role = Role::list,
                          .label = "Inventory items",
                          .widget = kInventory});

  const std::int32_t first = first_shown_item(layout, source.state);
  for (std::int32_t place = 0; place < shown; ++place) {
    const std::int32_t index = first + place;
    hud.elements.push_back(filled_slot(source, source.state.inventory[static_cast<std::size_t>(index)], place));
  }
  for (std::int32_t place = shown; place < layout.slots; ++place) hud.elements.push_back(empty_slot(source, place));
  if (count > shown) add_scrolling(source, first, count, hud);
}

}  // namespace spar
