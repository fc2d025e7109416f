#include "core/control/behaviour.hpp"

#include "core/combat/abilities.hpp"
#include "core/adventure/modals.hpp"
#include "core/motion/movement.hpp"
#include "core/control/roaming.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

Millis think_from(Millis time) { return time == kNever ? kNever : align_up(time, kThinkInterval); }

// One that wakes at the next think anyway has no use for the steps taken before it.
Sleeper sleep_until(const Fight& fight, Millis time) {
  const Millis wakes = think_from(time);
  return {.wakes = wakes, .listens = wakes - fight.now() <= kThinkInterval ? kSceneNews : kSceneNews | kStepNews};
}

bool nearer_than(Vec offset, Length distance) { return within(offset, distance - Length{1}); }

// Attacks with the first ability that is ready and in range, and closes in until all of them are in range.
Sleeper hunt(Fight& fight, ActorId id, Vec to_player) {
  Actor& npc = fight.state.actors[id];
  const ActorSpec& spec = fight.stage.actors[id];
  Length reach = spec.first_slot < spec.last_slot ? kLongestReach : fight.stage.rules.interaction.reach;
  Millis next_ready = kNever;
  SlotId attack;
  for (const SlotId slot : spec.slots()) {
    const Ability& ability = fight.ability_in(slot);
    reach = std::min(reach, ability.range);
    if (attack || !within(to_player, ability.range) || modal_is_open(fight.state)) continue;
    const Millis ready = usable_at(fight, id, slot);
    if (ready <= fight.now()) attack = slot;
    schedule(next_ready, ready);
  }
  if (!attack && !within(to_player, reach)) {
    chase(fight, id, kPlayer, reach);
    return sleep_until(fight, npc.motion.gait == Gait::still ? next_ready : fight.now() + 1_ms);
  }
  stop(npc);
  npc.facing = facing_along(to_player, npc.facing);
  if (!attack) return sleep_until(fight, next_ready);
  return {.wakes = fight.now(),
          .listens = kSceneNews | kStepNews,
          .planned = {.actor = id, .target = kPlayer, .slot = attack}};
}

}  // namespace

Sleeper think(Fight& fight, ActorId id) {
  const Actor& npc = fight.state.actors[id];
  if (!npc.has_body()) return {.wakes = kNever, .listens = kSceneNews};
  const Millis next_think = think_from(std::max(fight.now(), npc.free_at));
  if (next_think != fight.now()) return {.wakes = next_think, .listens = kSceneNews};

  const ActorSpec& spec = fight.stage.actors[id];
  const Vec to_player = fight.state.actors[kPlayer].pos - npc.pos;
  if (npc.hostile && can_be_hit(fight, kPlayer) && nearer_than(to_player, spec.aggro))
    return hunt(fight, id, to_player);

  return sleep_until(fight, roam(fight, id));
}

void attack_as_npc(Fight& fight, Sleeper& sleeper) {
  const Intent& intent = sleeper.planned;
  begin_action(fight, intent.actor, intent.slot, intent.target);
  const ActorSpec& spec = fight.stage.actors[intent.actor];
  Millis wakes = std::max(fight.state.actors[intent.actor].free_at, fight.now() + 1_ms);
  // With one ability and a player who stays put, there is nothing to think about until it is ready again.
  if (spec.last_slot - spec.first_slot == 1 && fight.is_plain(intent.slot)) {
    wakes = std::max(wakes, ready_at(fight.ability_in(intent.slot), fight.state.slots[intent.slot]));
  } else {
    sleeper.planned = {};
  }
  sleeper.wakes = think_from(wakes);
}

}  // namespace spar
