#include "core/formula/condition.hpp"

#include <limits>

#include "core/combat/abilities.hpp"
#include "core/combat/buffs.hpp"
#include "core/combat/combos.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

class Observation {
 public:
  Observation(const Fight& fight, ActorId self, ActorId target, Millis& steady_for)
      : fight_(fight), self_(self), target_(target), steady_for_(steady_for) {}

  Trend operator()(const Instruction& instruction) const {
    const ActorId id = instruction.value >= kOfTarget ? target_ : self_;
    const Actor& actor = fight_.state.actors[id];
    const std::int64_t max_hp = fight_.stage.actors[id].max_hp;
    switch (static_cast<Variable>(instruction.value % kOfTarget)) {
      case Variable::time: return {fight_.now().raw, 1};
      case Variable::distance: return fixed(whole_pixels(length_of(fight_.state.actors[target_].pos - actor.pos)));
      case Variable::enemies: return enemies(false);
      case Variable::enemies_attacking: return enemies(true);
      case Variable::hp: return fixed(actor.hp);
      case Variable::max_hp: return fixed(max_hp);
      case Variable::hp_percent: return fixed(actor.hp * std::int64_t{100} / max_hp);
      case Variable::uses: return fixed(actor.uses);
      case Variable::attacking: return flag(static_cast<bool>(actor.action.slot));
      case Variable::telegraphing: return flag(actor.action.telegraph_ends != kNever);
      case Variable::impact_in: return countdown(actor.action.slot ? actor.action.lands : 0_ms);
      case Variable::cooldown: return cooldown(fight_.stage.slot_of(id, {instruction.argument}));
      case Variable::charges: return charges(fight_.stage.slot_of(id, {instruction.argument}));
      case Variable::mode: return fixed(actor.hands.mode.raw);
      case Variable::shield: return level(actor.shield, fight_.stage.kit_of(id).shield);
      case Variable::resource: return level(actor.resource, fight_.stage.kit_of(id).resource);
      case Variable::combo:
        return holding_until(chain_breaks(fight_.stage.rules, actor),
                             combo_progress(fight_.stage.rules, actor, fight_.now()));
      case Variable::stunned: return holding_until(actor.stunned_until, fight_.now() < actor.stunned_until ? 1 : 0);
      case Variable::buff: return fixed(buff_on(id, instruction).stacks);
      case Variable::hostile: return flag(actor.hostile);
      case Variable::damage_taken:
        return fixed(std::min<std::int64_t>(actor.damage_taken, std::numeric_limits<std::int32_t>::max()));
      case Variable::x: return fixed(whole_pixels(actor.pos.x));
      case Variable::y: return fixed(whole_pixels(actor.pos.y));
      case Variable::buff_left: return countdown(buff_on(id, instruction).ends);
    }
    return fixed(0);
  }

 private:
  static Trend fixed(std::int64_t value) { return {value, 0}; }
  static Trend flag(bool holds) { return fixed(holds ? 1 : 0); }

  [[nodiscard]] Trend holding_until(Millis changes, std::int64_t value) const {
    if (changes > fight_.now()) schedule(steady_for_, changes - fight_.now());
    return fixed(value);
  }

  [[nodiscard]] Trend level(const Pool& pool, const PoolRules& rules) const {
    const std::int32_t now = pool.at(rules, fight_.now());
    return holding_until(pool.reaches(rules, now + 1), now);
  }

  [[nodiscard]] ActiveBuff buff_on(ActorId id, const Instruction& instruction) const {
    const ActiveBuff* const active = find_buff(fight_.state, id, {instruction.argument});
    return active != nullptr ? *active : ActiveBuff{};
  }

  [[nodiscard]] Trend countdown(Millis ends) const {
    if (ends <= fight_.now()) return fixed(0);
    schedule(steady_for_, ends - fight_.now());
    return {(ends - fight_.now()).raw, -1};
  }

  [[nodiscard]] Trend cooldown(SlotId slot) const {
    return slot ? countdown(ready_at(fight_.stage.ability_in(slot), fight_.state.slots[slot])) : fixed(0);
  }

  [[nodiscard]] Trend charges(SlotId slot) const {
    if (!slot) return fixed(0);
    const Ability& ability = fight_.stage.ability_in(slot);
    const Slot& timer = fight_.state.slots[slot];
    const std::int32_t left = charges_left(ability, timer, fight_.now());
    if (left < ability.charges)
      schedule(steady_for_, ready_at(ability, timer) + ability.cooldown * left - fight_.now());
    return fixed(left);
  }

  [[nodiscard]] Trend enemies(bool only_attacking) const {
    std::int64_t count = 0;
    for (const ActorId id : fight_.stage.other_team(self_)) {
      const Actor& other = fight_.state.actors[id];
      const bool is_enemy = !other.ko && (id == kPlayer || is_foe(fight_.stage, fight_.state, id));
      if (is_enemy && (!only_attacking || other.action.slot)) ++count;
    }
    return fixed(count);
  }

  const Fight& fight_;
  ActorId self_;
  ActorId target_;
  Millis& steady_for_;
};

}  // namespace

SPAR_PHASE bool condition_holds(const Fight& fight, const Expression& condition, ActorId self, ActorId target,
                                Millis& wakes) {
  Millis steady_for = kLongestRun + 1_ms;
  const bool holds = evaluate(condition, Observation{fight, self, target, steady_for}, steady_for) != 0;
  schedule(wakes, fight.now() + steady_for);
  return holds;
}

}  // namespace spar
