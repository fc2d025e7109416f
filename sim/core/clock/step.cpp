#include "core/clock/step.hpp"

#include "core/adventure/chairs.hpp"
#include "core/adventure/walking.hpp"
#include "core/combat/projectiles.hpp"
#include "core/combat/pushes.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/zones.hpp"
#include "core/motion/movement.hpp"
#include "core/motion/pushing.hpp"

namespace spar {
namespace {

// With the changes of pace that have waited for this step.
void announce_moves(Fight& fight) {
  fight.announce(kPlaceChange | (fight.agenda.unheard & kPaceChanges));
  if (fight.hooks.on_moved != nullptr) fight.hooks.on_moved(fight);
}

// Whether any has more to do.
bool move_things(Fight& fight) {
  const State& state = fight.state;
  if (state.projectiles.empty() && state.zones.empty()) return false;
  catch_up(fight);
  if (!state.projectiles.empty()) fly_projectiles(fight);
  return watch_zones(fight) || !state.projectiles.empty();
}

void play_frame(Fight& fight) {
  const bool has_pushing = fight.stage.rules.movement.pushing;
  const Vec player_from = fight.state.actors[kPlayer].pos;
  if (has_pushing) note_starting_places(fight);
  move_bodies_in_frame(fight);
  roll_chairs(fight);
  if (has_pushing) push_apart(fight);
  end_chases(fight);
  steer_player(fight, player_from);
}

bool needs_frames(const State& state) {
  const auto moves = [&](ActorId id) {
    return state.actors[id].motion.gait != Gait::still || state.walkers[id].drift.ends >= state.time;
  };
  return !state.ui.held.empty() || state.actors.ids().any(moves) ||
         std::ranges::any_of(state.objects, [](const Object& object) { return object.velocity != Vec{}; });
}

bool needs_steps(const State& state) {
  const auto is_thrown = [](const Actor& actor) {
    return actor.lunge.kind != LungeKind::none || !actor.shoves.empty();
  };
  return !state.projectiles.empty() || !state.zones.empty() || std::ranges::any_of(state.actors, is_thrown);
}

// Bodies walk and chairs roll in frames. All else keeps to the steps.
SPAR_COLD void take_step_or_frame(Fight& fight) {
  const bool is_step = fight.now() == align_up(fight.now(), kStepInterval) && needs_steps(fight.state);
  const bool is_frame = fight.now() == latest_frame(fight) && needs_frames(fight.state);
  if (is_step || is_frame) {
    catch_up(fight);
    if (is_frame) play_frame(fight);
    fight.announce(kPaceChanges);  // Bodies drift and push each other, so no stride says how far they can get.
    if (is_step) {
      move_bodies(fight);
      step_shoves(fight);
    }
    announce_moves(fight);
    if (is_step) move_things(fight);
  }
  fight.agenda.step = needs_frames(fight.state) ? next_frame(fight) : kNever;
  if (needs_steps(fight.state)) schedule(fight.agenda.step, align_up(fight.now() + 1_ms, kStepInterval));
}

}  // namespace

SPAR_PHASE void take_step(Fight& fight) {
  if (fight.has_frames) [[unlikely]] {
    take_step_or_frame(fight);
    return;
  }
  fight.agenda.step = align_up(fight.now(), kStepInterval);
  if (fight.agenda.step != fight.now()) return;
  catch_up(fight);
  const Stepped stepped = move_bodies(fight);
  bool goes_on = stepped.anyone_is_shoved && step_shoves(fight);
  goes_on = (fight.has_chairs && roll_chairs(fight)) || goes_on;
  if (stepped.anyone_moves || stepped.anyone_is_shoved) {
    goes_on = end_chases(fight) || goes_on;
    announce_moves(fight);
  }
  goes_on = move_things(fight) || goes_on;
  fight.agenda.step = goes_on ? fight.now() + kStepInterval : kNever;
}

}  // namespace spar
