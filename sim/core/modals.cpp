#include "core/modals.hpp"

#include "core/movement.hpp"

namespace spar {

void open_modal(Fight& fight, Modal modal, ActorId chat_with) {
  close_modal(fight);
  Interface& ui = fight.state.ui;
  ui.modal = modal;
  ui.chat_with = chat_with;
  ui.pressed = {};
  stop(fight.state.actors[kPlayer]);
  fight.announce(kSceneNews);
  fight.record({.kind = EventKind::modal_opened,
                .actor = kPlayer,
                .target = chat_with,
                .subject = static_cast<std::int32_t>(modal)});
}

void close_modal(Fight& fight) {
  if (!modal_is_open(fight.state)) return;
  Interface& ui = fight.state.ui;
  fight.record({.kind = EventKind::modal_closed, .actor = kPlayer, .subject = static_cast<std::int32_t>(ui.modal)});
  ui.modal = Modal::none;
  ui.chat_with = {};
  fight.announce(kSceneNews);
}

}  // namespace spar
