#include "balance/contest.hpp"

#include "balance/stuck.hpp"
#include "core/clock/clock.hpp"
#include "core/motion/detours.hpp"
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
  if (!never_met) return "";
  std::string reason = "the player never reaches a foe in the first fight";
  if (const std::string who = who_is_stuck(stage, fight.state); !who.empty()) reason += ": " + who;
  const auto stays_shut = [](const Door& door) { return !door.is_open && !door.opens_at_once; };
  const bool lacks_a_key = !barred_by(fight.state, kPlayer) && std::ranges::any_of(fight.state.doors, stays_shut);
  return lacks_a_key ? reason + "; a policy opens only the doors that it has a key for" : reason;
}

}  // namespace spar
