// The part of the state that the HUD is drawn from: modals, focus, and what is passing on the screen.
#pragma once

#include "core/model/rules.hpp"

namespace spar {

SPAR_ENUM(Modal, none, preferences, chat, game_over, lock, minigame, confirm);
SPAR_ENUM(WidgetKind, none, bar, avatar, hearts, inventory, item, scroll_back, scroll_on, drawer, mode, gear, modal,
          close, character, confirm);

// A part of the HUD that takes the pointer or the keyboard.
struct Widget {
  WidgetKind kind = WidgetKind::none;
  std::int32_t index = 0;  // An ItemId or a CharacterId.
  SPAR_FIELDS(Widget, kind, index);
};

// The lock whose modal is open.
struct LockAttempt {
  DoorId door;
  Millis ends = kNever;  // Of a minigame.
  bool succeeds = false;
  SPAR_FIELDS(LockAttempt, door, ends, succeeds);
};

struct DamageNumber {
  Pixel pos;
  Health amount = 0;
  Millis since;
  SPAR_FIELDS(DamageNumber, pos, amount, since);
};

struct Interface {
  Pixel viewport;
  Modal modal = Modal::none;
  ActorId modal_about;
  Millis game_over_at = kNever;
  CharacterId character;
  bool typing = false;
  bool drawer_open = false;
  std::int32_t scroll = 0;
  Widget hovered;
  Widget pressed;
  Widget focused;
  std::vector<Key> held;
  LockAttempt lock;
  Layout layout = Layout::b;
  std::vector<DamageNumber> numbers;
  std::vector<CueId> prompted;
  Millis prompted_at = kLongAgo;
  SPAR_FIELDS(Interface, viewport, modal, modal_about, game_over_at, character, typing, drawer_open, scroll, hovered,
              pressed, focused, held, lock, layout, numbers, prompted, prompted_at);
};

}  // namespace spar
