#include "core/combat/knockouts.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/statuses.hpp"
#include "core/combat/triggers.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

bool is_falling(const Actor& actor) { return actor.hp == 0 && !actor.ko; }

// Everyone whose hit had a part in it has a kill. This comes before anyone falls, while their buffs are still on.
SPAR_COLD void signal_knockouts(Fight& fight) {
  std::vector<Cause>& fatal = fight.pending.fatal_hits;
  const Table<ActorId, Actor>& actors = fight.state.actors;
  std::ranges::stable_sort(fatal, {}, [](const Cause& hit) {
    return std::tuple{hit.target.raw, hit.doer == hit.target, hit.doer.raw, -hit.hit.damage.raw};
  });
  for (auto hit = fatal.begin(); hit != fatal.end(); ++hit) {
    if (!is_falling(actors[hit->target]) || hit->doer == hit->target) continue;
    raise_own(fight, SignalKind::kill, *hit);
    if (hit == fatal.begin() || hit[-1].target != hit->target || hit[-1].doer != hit->doer)
      raise(fight, SignalKind::kill, hit->doer, hit->target, *hit);
  }
  std::vector<ActorId>& mourners = fight.selected;
  for (const ActorId id : actors.ids()) {
    if (actors[id].hears.has(SignalKind::ally_knockout) && actors[id].stands() && !is_falling(actors[id]))
      mourners.push_back(id);
  }
  for (const ActorId id : actors.ids()) {
    if (!is_falling(actors[id])) continue;
    const auto hit = std::ranges::lower_bound(fatal, id.raw, {}, [](const Cause& each) { return each.target.raw; });
    const Cause last = hit != fatal.end() && hit->target == id ? *hit : Cause{};
    raise(fight, SignalKind::knockout, id, last.doer, last);
    for (const ActorId ally : mourners) {
      if (actors[ally].team == actors[id].team) raise(fight, SignalKind::ally_knockout, ally, id, last);
    }
  }
  mourners.clear();
  fatal.clear();
}

void knock_out(Fight& fight, ActorId id) {
  fight.count_uptime();
  fight.state.actors[id].ko = true;
  fight.pending.tolls[id].debt = 0;
  fight.record({.kind = EventKind::knockout, .actor = id});
  take_out(fight, id);
  if (fight.hooks.on_knockout != nullptr) fight.hooks.on_knockout(fight, id);
}

}  // namespace

SPAR_COLD void settle_knockouts(Fight& fight) {
  fight.agenda.knockouts = false;
  if (fight.has_triggers) signal_knockouts(fight);
  for (const ActorId id : fight.state.actors.ids()) {
    if (is_falling(fight.state.actors[id])) knock_out(fight, id);
  }
  catch_up(fight);
}

void take_out(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  drop_everything(fight, id);
  stop(actor);
  actor.shoves.clear();
  actor.vanishes = kNever;
  if (!actor.statuses.empty()) remove_buffs(fight, id);
  fight.agenda.outcome = true;
  fight.announce(kSceneChange | kCensusChange);
}

}  // namespace spar
