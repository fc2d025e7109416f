#include "core/clock/step.hpp"

#include "core/adventure/chairs.hpp"
#include "core/combat/projectiles.hpp"
#include "core/combat/pushes.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/zones.hpp"
#include "core/motion/movement.hpp"

namespace spar {

SPAR_PHASE void take_step(Fight& fight) {
  const State& state = fight.state;
  fight.agenda.step = align_up(fight.now(), kStepInterval);
  if (fight.agenda.step != fight.now()) return;
  catch_up(fight);
  move_bodies(fight);
  bool goes_on = step_shoves(fight);
  goes_on = (!state.objects.empty() && roll_chairs(fight)) || goes_on;
  goes_on = end_chases(fight) || goes_on;
  fight.announce(kPlaceChange);
  if (fight.hooks.on_moved != nullptr) fight.hooks.on_moved(fight);
  if (!state.projectiles.empty() || !state.zones.empty()) {
    catch_up(fight);
    if (!state.projectiles.empty()) fly_projectiles(fight);
    goes_on = watch_zones(fight) || !state.projectiles.empty() || goes_on;
  }
  fight.agenda.step = goes_on ? fight.now() + kStepInterval : kNever;
}

}  // namespace spar
