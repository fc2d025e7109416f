#include "play/keyboard.hpp"

#include "core/adventure/hostility.hpp"
#include "core/adventure/interaction.hpp"
#include "core/adventure/inventory.hpp"
#include "core/adventure/modals.hpp"
#include "core/adventure/modes.hpp"
#include "core/adventure/walking.hpp"
#include "core/combat/buttons.hpp"
#include "core/motion/movement.hpp"
#include "play/widgets.hpp"

namespace spar {
namespace {

bool is_movement_key(const Bindings& keys, Key key) {
  return has_key(keys.up, key) || has_key(keys.down, key) || has_key(keys.left, key) || has_key(keys.right, key);
}

// True if the HUD's keyboard focus used the key up.
bool operate_hud(Fight& fight, Key key) {
  const Interface& ui = fight.state.ui;
  switch (key) {
    case Key::tab: move_focus(fight, has_key(ui.held, Key::shift)); return true;
    case Key::left:
    case Key::up: return move_focus_in_inventory(fight, -1);
    case Key::right:
    case Key::down: return move_focus_in_inventory(fight, 1);
    case Key::enter:
    case Key::space:
      if (ui.focused.kind == WidgetKind::none && (key != Key::enter || ui.modal != Modal::confirm)) return false;
      activate(fight, ui.focused.kind == WidgetKind::none ? Widget{WidgetKind::confirm} : ui.focused);
      return true;
    default: return false;
  }
}

void back_out(Fight& fight) {
  if (modal_is_open(fight.state)) {
    close_modal(fight);
    return;
  }
  fight.state.ui.focused = {};
  fight.state.ui.drawer_open = false;
}

void use_slot(Fight& fight, Key key) {
  const std::vector<Key>& keys = fight.stage.rules.keys.slots;
  const auto slot = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
  if (slot < keys.size() && slot < fight.state.inventory.size()) use_item(fight, fight.state.inventory[slot].item);
}

void start_walking(Fight& fight) {
  if (const Refusal reason = why_cannot_walk(fight.state); reason != Refusal::none) {
    fight.refuse({.actor = kPlayer, .attempt = Attempt::walk, .reason = reason});
  } else if (!fight.has_frames || fight.state.actors[kPlayer].motion.gait != Gait::heading) {
    stop(fight.state.actors[kPlayer]);  // Cancels click-to-move.
  }
}

}  // namespace

void key_down(Fight& fight, Key key) {
  Interface& ui = fight.state.ui;
  const Bindings& keys = fight.stage.rules.keys;
  if (ui.typing) {
    fight.refuse({.actor = kPlayer,
                  .subject = static_cast<std::int32_t>(key),
                  .attempt = Attempt::key,
                  .reason = Refusal::typing});
    return;
  }
  drop_lost_focus(fight);
  if (operate_hud(fight, key)) return;
  if (!has_key(ui.held, key)) ui.held.push_back(key);

  if (is_movement_key(keys, key)) start_walking(fight);
  if (has_key(keys.cycle_mode, key)) cycle_mode(fight, kPlayer);
  if (has_key(keys.interact, key)) press_interact(fight, key);
  press_bound_abilities(fight, key, std::nullopt);
  use_slot(fight, key);
  if (has_key(keys.cycle_layout, key))
    ui.layout = static_cast<Layout>((index_of(ui.layout) + 1) % kNames<Layout>.size());
  if (has_key(keys.close, key)) back_out(fight);
  if (has_key(keys.preferences, key) &&
      (fight.stage.rules.hud.kind == HudKind::bar ? can_reach(fight, {WidgetKind::avatar})
                                                  : !modal_is_open(fight.state)))
    open_modal(fight, Modal::preferences);
  follow_held_keys(fight);
}

void key_up(Fight& fight, Key key) {
  std::erase(fight.state.ui.held, key);
  button_up(fight, kPlayer, key);
  follow_held_keys(fight);
}

void set_typing(Fight& fight, bool typing) {
  fight.state.ui.typing = typing;
  fight.state.ui.focused = {};
  follow_held_keys(fight);
}

}  // namespace spar
