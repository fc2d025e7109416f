#include "play/widgets.hpp"

#include "core/adventure/hostility.hpp"
#include "core/adventure/inventory.hpp"
#include "core/adventure/modals.hpp"
#include "core/adventure/modes.hpp"
#include "hud/layout.hpp"

namespace spar {
namespace {

Refusal why_out_of_reach(const Fight& fight, Widget widget) {
  const Hud hud = screen_hud_of(fight.stage, fight.state);
  const Element* const element = hud.find(widget);
  if (element == nullptr) return Refusal::absent;
  return modal_is_open(fight.state) && element->layer < layer::kMinigames ? Refusal::modal : Refusal::none;
}

BarLayout layout_of(const Fight& fight) { return bar_layout(fight.stage.rules.hud, fight.state.ui.viewport); }

void scroll_by(Fight& fight, std::int32_t slots) {
  const BarLayout layout = layout_of(fight);
  fight.state.ui.scroll = first_shown_item(layout, fight.state) + slots;
  fight.state.ui.scroll = first_shown_item(layout, fight.state);
}

// The inventory is one stop: its focused item, its first item shown, or the empty list itself.
std::vector<Widget> tab_stops(const Fight& fight) {
  const Widget focused = fight.state.ui.focused;
  std::vector<Widget> stops;
  for (const Element& element : screen_hud_of(fight.stage, fight.state).elements) {
    const WidgetKind kind = element.widget.kind;
    if (modal_is_open(fight.state) && element.layer < layer::kMinigames) continue;
    if (kind == WidgetKind::scroll_back || kind == WidgetKind::scroll_on) continue;
    if (element.role == Role::button || element.role == Role::list) stops.push_back(element.widget);
    if (kind == WidgetKind::item && (stops.back().kind == WidgetKind::inventory || element.widget == focused)) {
      stops.back() = element.widget;
    }
  }
  return stops;
}

}  // namespace

bool can_reach(Fight& fight, Widget widget) {
  const Refusal reason = why_out_of_reach(fight, widget);
  return reason == Refusal::none || fight.refuse({.actor = kPlayer, .attempt = Attempt::click, .reason = reason});
}

void activate(Fight& fight, Widget widget) {
  Interface& ui = fight.state.ui;
  switch (widget.kind) {
    case WidgetKind::confirm: confirm_attack(fight); break;
    case WidgetKind::gear:
    case WidgetKind::avatar: open_modal(fight, Modal::preferences); break;
    case WidgetKind::mode: cycle_mode(fight, kPlayer); break;
    case WidgetKind::close: close_modal(fight); break;
    case WidgetKind::drawer: ui.drawer_open = !ui.drawer_open; break;
    case WidgetKind::scroll_back: scroll_by(fight, -1); break;
    case WidgetKind::scroll_on: scroll_by(fight, 1); break;
    case WidgetKind::item:
      fight.record({.kind = EventKind::inspected, .actor = kPlayer, .subject = widget.index});
      break;
    case WidgetKind::character:
      ui.character = {widget.index};
      fight.record({.kind = EventKind::character, .actor = kPlayer, .subject = widget.index});
      break;
    default: break;  // The rest only swallow clicks.
  }
}

void move_focus(Fight& fight, bool backwards) {
  std::vector<Widget> stops = tab_stops(fight);
  if (stops.empty()) return;
  if (backwards) std::ranges::reverse(stops);
  Widget& focused = fight.state.ui.focused;
  const auto current = std::ranges::find(stops, focused);
  focused = stops.end() - current > 1 ? *(current + 1) : stops.front();
}

bool move_focus_in_inventory(Fight& fight, std::int32_t by) {
  State& state = fight.state;
  if (state.ui.focused.kind != WidgetKind::item) return state.ui.focused.kind == WidgetKind::inventory;
  const auto last = static_cast<std::int32_t>(state.inventory.size()) - 1;
  const std::int32_t index = std::clamp(inventory_index(state, {state.ui.focused.index}) + by, 0, last);
  const BarLayout layout = layout_of(fight);
  state.ui.focused.index = state.inventory[static_cast<std::size_t>(index)].item.raw;
  state.ui.scroll = std::clamp(first_shown_item(layout, state), index - layout.slots + 1, index);
  return true;
}

void drop_lost_focus(Fight& fight) {
  Widget& focused = fight.state.ui.focused;
  if (focused.kind != WidgetKind::none && why_out_of_reach(fight, focused) != Refusal::none) focused = {};
}

}  // namespace spar
