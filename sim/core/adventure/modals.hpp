// Dialogs that block world input and the start of NPC attacks.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void open_modal(Fight& fight, Modal modal, ActorId modal_about = {});
void close_modal(Fight& fight);

inline bool modal_is_open(const State& state) { return state.ui.modal != Modal::none; }

}  // namespace spar
