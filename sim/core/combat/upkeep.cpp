#include "core/combat/upkeep.hpp"

#include "core/combat/joining.hpp"
#include "core/combat/results.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/statuses.hpp"
#include "core/combat/things.hpp"
#include "core/combat/triggers.hpp"
#include "core/combat/zones.hpp"

namespace spar {
namespace {

Millis next_upkeep(const Fight& fight) {
  Millis next = fight.agenda.auras.wakes;
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    schedule(next, std::min(actor.vanishes, fight.agenda.stats[id].wakes));
    if (!actor.statuses.empty()) schedule(next, std::min(next_status_change(fight, actor), next_timer(actor.triggers)));
  }
  for (const Zone& zone : fight.state.zones) {
    if (!zone.thing.is_over) schedule(next, next_zone_change(zone));
  }
  return next;
}

SPAR_COLD void run_due_timers(Fight& fight) {
  lapse_statuses(fight);
  // Time alone can be what a stat or an aura was waiting for.
  fight.has_live_stats ? refresh_what_is_stale(fight) : catch_up(fight);
  tick_statuses(fight);
  tick_zones(fight);
  for (const ActorId id : fight.state.actors.ids()) ring_timers(fight, id);
  apply_results(fight);

  end_statuses(fight);
  apply_results(fight);
  for (const ActorId id : fight.state.actors.ids()) {
    if (fight.state.actors[id].vanishes > fight.now()) continue;
    raise(fight, SignalKind::expire, id, fight.state.actors[id].owner);
    vanish(fight, id);
  }
  catch_up(fight);
}

}  // namespace

void run_upkeep(Fight& fight) {
  if (next_upkeep(fight) <= fight.now()) run_due_timers(fight);
  const bool has_things = !fight.state.projectiles.empty() || !fight.state.zones.empty();
  fight.agenda.statuses = std::min(has_things ? ring_timers_of_things(fight) : kNever, next_upkeep(fight));
}

}  // namespace spar
