#include "balance/contest.hpp"

#include "core/clock/clock.hpp"
#include "play/playback.hpp"

namespace spar {

std::string why_no_contest(const Scenario& scenario) {
  const Stage& stage = scenario.stage;
  if (!scenario.script.empty()) return "";
  if (stage.player().controller != Controller::policy)
    return "the player has no policy and no script, so does nothing; try --set player.policy=average";
  Fight fight = start_fight(stage, opening_state(stage));
  if (standing_foes_of(fight.state, kHomeTeam) == 0 && stage.waves.empty())
    return "no NPC is hostile or passive, so there is nobody to fight";
  if (stage.plan.doors.empty()) return "";
  advance(fight, std::min(scenario.ends, 60'000_ms), StopAt::outcome);
  const bool never_met = fight.state.outcome == Outcome::undecided && fight.state.actors[kPlayer].uses == 0;
  return never_met
             ? "the player never reaches a foe in the first fight; a policy opens only the doors that it has a key for"
             : "";
}

}  // namespace spar
