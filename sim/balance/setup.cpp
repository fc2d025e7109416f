#include "balance/setup.hpp"

#include "core/targets.hpp"
#include "text/escape.hpp"

namespace spar {

Setup Setup::with(const Overrides& more) const {
  Setup changed = *this;
  changed.options.overrides.insert(changed.options.overrides.end(), more.begin(), more.end());
  return changed;
}

std::string Setup::arguments() const { return shell_arguments(document.path, options); }

std::string why_no_contest(const Scenario& scenario) {
  if (!scenario.script.empty()) return "";
  if (scenario.stage.actors[kPlayer].controller != Controller::policy) {
    return "the player has no policy and no script, so does nothing; try --set player.policy=average";
  }
  const State opening = opening_state(scenario.stage);
  for (const ActorId npc : scenario.stage.npcs()) {
    if (is_foe(scenario.stage, opening, npc)) return "";
  }
  return "no NPC is hostile or passive, so there is nobody to fight";
}

}  // namespace spar
