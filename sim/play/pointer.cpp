#include "play/pointer.hpp"

#include <utility>

#include "core/adventure/inventory.hpp"
#include "core/adventure/walking.hpp"
#include "core/combat/buttons.hpp"
#include "hud/model.hpp"
#include "play/keyboard.hpp"
#include "play/widgets.hpp"

namespace spar {
namespace {

// Turns a screen position into the widget or the floor under it. The camera is centred on the player.
Pointer resolved(const Fight& fight, const Pointer& pointer) {
  if (pointer.at != PointsAt::screen) return pointer;
  const Widget widget = screen_hud_of(fight.stage, fight.state).widget_at(pointer.screen);
  if (widget.kind != WidgetKind::none) return {.at = PointsAt::widget, .widget = widget};
  const Pixel viewport = fight.state.ui.viewport;
  const Vec from_centre = point(pointer.screen.x - viewport.x / 2, pointer.screen.y - viewport.y / 2);
  return {.at = PointsAt::world, .aim = {.point = clamped_to_floor(fight.state.actors[kPlayer].pos + from_centre)}};
}

}  // namespace

void click(Fight& fight, const Pointer& pointer) {
  const Pointer target = resolved(fight, pointer);
  pointer_down(fight, target);
  pointer_up(fight, target);
}

void right_click(Fight& fight, const Pointer& pointer) {
  const Pointer target = resolved(fight, pointer);
  if (target.widget.kind == WidgetKind::item && can_reach(fight, target.widget)) use_item(fight, {target.widget.index});
  if (target.at == PointsAt::world && press_bound_abilities(fight, Key::right_click, target.aim))
    button_up(fight, kPlayer, Key::right_click);
}

void hover(Fight& fight, const Pointer& pointer) { fight.state.ui.hovered = resolved(fight, pointer).widget; }

void pointer_down(Fight& fight, const Pointer& pointer) {
  const Pointer target = resolved(fight, pointer);
  if (target.at == PointsAt::world) {
    click_world(fight, target.aim);
    follow_held_keys(fight);
  } else if (can_reach(fight, target.widget)) {
    fight.state.ui.pressed = target.widget;
  }
}

void pointer_up(Fight& fight, const Pointer& pointer) {
  const Widget widget = resolved(fight, pointer).widget;
  if (widget.kind == WidgetKind::none) button_up(fight, kPlayer, Key::left_click);
  const Widget pressed = std::exchange(fight.state.ui.pressed, {});
  if (pressed.kind == WidgetKind::none || pressed != widget || !can_reach(fight, widget)) return;
  activate(fight, widget);
  follow_held_keys(fight);
}

}  // namespace spar
