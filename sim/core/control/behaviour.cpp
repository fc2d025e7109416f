#include "core/control/behaviour.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/targets.hpp"
#include "core/control/grid_walking.hpp"
#include "core/control/roaming.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

Millis think_from(Millis time) { return time == kNever ? kNever : align_up(time, kThinkInterval); }

// One that wakes at the next think anyway has no use for the steps taken before it.
NextDecision sleep_until(const Fight& fight, Millis time, Changes moves = kPlaceChange) {
  const Millis wakes = think_from(time);
  return {{wakes, wakes - fight.now() <= kThinkInterval ? kSceneChange : kSceneChange | moves}};
}

// One that stands minds only where its foes are.
Changes moves_of_foes(Fight& fight, ActorId id) {
  const auto moves = [&](ActorId foe) { return is_moving(fight.state.actors[foe]); };
  const bool any_moves = fight.agenda.step != kNever && std::ranges::any_of(prey_of(fight, id), moves);
  return any_moves ? kPlaceChange : pace_of_foes_of(fight.state.actors[id].team);
}

// One with no abilities comes up close, or right up if touching is how it does harm.
Length widest_reach(const Fight& fight, const Actor& npc) {
  if (npc.slots.count() > 0) return kLongestReach;
  return npc.hears.has(SignalKind::touch) ? Length{} : fight.stage.rules.interaction.reach;
}

// Attacks with the first ability that is ready and in range, and closes in until all of them are in range.
NextDecision hunt(Fight& fight, ActorId id, ActorId foe) {
  Actor& npc = fight.state.actors[id];
  const Vec way = fight.state.actors[foe].pos - npc.pos;
  Length reach = widest_reach(fight, npc);
  bool is_in_reach = npc.slots.count() > 0 || within(way, reach);
  Millis next_ready = kNever;
  SlotId attack;
  for (const SlotId slot : npc.slots) {
    const Length range = fight.state.slots[slot].range;
    const bool is_in_range = within(way, range);
    is_in_reach = is_in_reach && is_in_range;
    reach = std::min(reach, range);
    if (attack || !is_in_range) continue;
    const Millis ready = earliest_press(fight, id, slot).at;
    if (ready <= fight.now()) attack = slot;
    schedule(next_ready, ready);
  }
  if (!attack && !is_in_reach) {
    if (fight.has_frames && fight.stage.rules.movement.has_grid()) [[unlikely]] {
      chase_on_grid(fight, id, foe);
      return sleep_until(fight, fight.now() + 1_ms);
    }
    chase(fight, id, foe, reach);
    return npc.motion.gait == Gait::still ? sleep_until(fight, next_ready, moves_of_foes(fight, id))
                                          : sleep_until(fight, fight.now() + 1_ms);
  }
  stop(npc);
  forget_course(fight, id);
  turn_along(npc, way);
  if (!attack) return sleep_until(fight, next_ready, moves_of_foes(fight, id));
  return {{fight.now(), kSceneChange | moves_of_foes(fight, id)}, {.target = foe, .slot = attack}};
}

}  // namespace

NextDecision think(Fight& fight, ActorId id, FoeFinder& foes) {
  const Actor& npc = fight.state.actors[id];
  if (!npc.stands()) return {{kNever, npc.ko ? 0 : kSceneChange}};
  const Millis next_think = think_from(std::max(fight.now(), busy_until(fight.stage.rules, npc)));
  if (next_think != fight.now()) return {{next_think, kSceneChange}};

  const Length aggro = fight.stage.archetype_of(npc).aggro - Length{1};
  if (const ActorId foe = npc.fights() ? foes.nearest_within(fight, id, aggro) : ActorId{}) return hunt(fight, id, foe);
  return sleep_until(fight, roam(fight, id));
}

void attack_as_npc(Fight& fight, ActorId id, const Intent& intent) {
  NextDecision& decision = fight.agenda.next_decisions[id];
  begin_action(fight, id, intent.slot, {.target = intent.target, .aim = fight.state.actors[intent.target].pos});
  if (!decision.planned.slot) return;  // A press has woken it.
  const Actor& npc = fight.state.actors[id];
  // With one ability, there is nothing to think about until that is ready again, or something changes.
  const bool has_no_choice = npc.slots.count() == 1;
  const Millis wakes = has_no_choice ? earliest_press(fight, id, intent.slot).at : npc.free_at;
  if (!has_no_choice) decision.planned = {};
  decision.watch.wakes = think_from(std::max(wakes, fight.now() + 1_ms));
}

}  // namespace spar
