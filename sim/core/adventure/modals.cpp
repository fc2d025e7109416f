#include "core/adventure/modals.hpp"

#include "core/combat/buttons.hpp"
#include "core/motion/steering.hpp"

namespace spar {

SPAR_COLD void open_modal(Fight& fight, Modal modal, ActorId modal_about) {
  close_modal(fight);
  Interface& ui = fight.state.ui;
  ui.modal = modal;
  ui.modal_about = modal_about;
  ui.pressed = {};
  stop(fight.state.actors[kPlayer]);
  drop_buttons(fight, kPlayer);
  fight.state.all_barred = Refusal::modal;
  fight.announce(kSceneChange);
  fight.record({.kind = EventKind::modal_opened,
                .actor = kPlayer,
                .target = modal_about,
                .subject = static_cast<std::int32_t>(modal)});
}

void close_modal(Fight& fight) {
  if (!modal_is_open(fight.state)) return;
  Interface& ui = fight.state.ui;
  fight.record({.kind = EventKind::modal_closed, .actor = kPlayer, .subject = static_cast<std::int32_t>(ui.modal)});
  ui.modal = Modal::none;
  ui.modal_about = {};
  ui.lock = {};
  fight.state.all_barred = Refusal::none;
  fight.announce(kSceneChange);
}

}  // namespace spar
