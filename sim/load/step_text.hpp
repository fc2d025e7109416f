// Steps, written out as a script has them.
#pragma once

#include <string>

#include "play/scenario.hpp"

namespace spar {

// Such as `{at: 200ms, click: guard}`.
std::string spell_step(const Stage& stage, const Step& step);
std::vector<std::string> spell_script(const Scenario& scenario);

// An `expect` step that pins how the player stands in this state, the health of the first few NPCs, and every NPC's
// health, place and hostility if that has changed.
Step expecting(const Stage& stage, const State& state);

}  // namespace spar
