// What keeps a walker from being stuck. Stepping aside gets it past most bodies. One that is still held up after a
// second takes the shortest way round all who stand, and on that way squeezes past others who walk, unless they are
// foes.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

constexpr Millis kPatience = 1000_ms;

// A body has cut this actor's step short.
void note_holdup(Fight& fight, ActorId id);

// False if the actor has no detour, or that no longer leads where it is going.
bool step_along_detour(Fight& fight, ActorId id);

// Who keeps the actor from going where it is trying to, with no way round. None if it is not stuck.
ActorId barred_by(const State& state, ActorId id);

}  // namespace spar
