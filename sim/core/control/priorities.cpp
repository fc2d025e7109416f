#include "core/control/priorities.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/selectors.hpp"
#include "core/formula/formulas.hpp"

namespace spar {
namespace {

Dice dice_until_next_use(const Fight& fight, ActorId id) {
  return fight.state.dice.branch(static_cast<std::uint64_t>(id.raw),
                                 static_cast<std::uint32_t>(fight.state.actors[id].uses));
}

// None if the entry does not apply.
SPAR_PHASE ActorId target_if_it_applies(Fight& fight, ActorId id, const Priority& entry, ActorId target, Watch& watch) {
  if (entry.target) target = pick_target(fight, id, *entry.target, watch);
  if (!target || !entry.when) return target;
  return holds(fight, entry.when, cause_of_priority(fight, id, target), watch) ? target : ActorId{};
}

// Whether the first of these entries could be used at that time, or another is sure to be usable before.
SPAR_PHASE bool can_go_first(const Fight& fight, ActorId id, std::span<const Priority> entries, ActorId target,
                             Millis ready) {
  const Actor& self = fight.state.actors[id];
  for (const Priority& entry : target ? entries : entries.first(0)) {
    const SlotId slot{self.slots.first + entry.slot};
    const Length range = fight.state.slots[slot].range;
    if (!entry.when && !entry.target && within(fight.state.actors[target].pos - self.pos, range) &&
        earliest_press(fight, id, slot).at < ready)
      return false;
    if (entry.wait) break;
  }
  return true;
}

struct NoWeighings {
  void push_back(const Weighing& /*note*/) {}
};

template <class Notes>
Plan weigh_priorities(Fight& fight, ActorId id, ActorId target, Millis earliest, Notes& notes) {
  const Actor& self = fight.state.actors[id];
  const Millis free_at = std::max(earliest, self.free_at);
  Plan plan;
  if (self.combo.last_impact != kLongAgo && earliest < combo_breaks(fight.stage.rules, self))
    plan.watch.wakes = combo_breaks(fight.stage.rules, self);
  Millis wanted_at = kNever;
  Millis passed_over = kNever;
  const std::span<const Priority> entries = fight.stage.archetype_of(self).policy.priorities;
  for (const Priority& entry : entries) {
    const SlotId slot{self.slots.first + entry.slot};
    const Millis ready = std::max(free_at, earliest_press(fight, id, slot).at);
    ActorId aimed_at = target;
    if (entry.when || entry.target) {
      const bool matters =
          ready == free_at || entry.target || can_go_first(fight, id, {&entry, &entries.back() + 1}, target, ready);
      plan.has_conditions = plan.has_conditions || matters;
      if (!matters && fight.takes_shortcuts()) {
        schedule(plan.watch.wakes, ready);
        continue;
      }
      aimed_at = target_if_it_applies(fight, id, entry, target, plan.watch);
    }
    notes.push_back({aimed_at, ready});
    if (!aimed_at) continue;
    const Length range = fight.state.slots[slot].range;
    if (ready < wanted_at) {
      wanted_at = ready;
      plan.wanted = aimed_at;
      plan.wanted_range = range;
    }
    if (ready < plan.attack_at && within(fight.state.actors[aimed_at].pos - self.pos, range)) {
      plan.attack = &entry;
      plan.attacked = aimed_at;
      plan.attack_at = ready;
    }
    // An earlier entry takes over when it becomes ready.
    schedule(plan.watch.wakes, passed_over);
    if (ready > free_at) schedule(passed_over, ready);
    if (entry.wait || plan.attack_at == free_at) break;
  }
  return plan;
}

}  // namespace

Plan make_plan(Fight& fight, ActorId id, ActorId target, Millis earliest) {
  NoWeighings none;
  return weigh_priorities(fight, id, target, earliest, none);
}

Plan make_plan(Fight& fight, ActorId id, ActorId target, Millis earliest, std::vector<Weighing>& notes) {
  return weigh_priorities(fight, id, target, earliest, notes);
}

Cause cause_of_priority(const Fight& fight, ActorId id, ActorId target) {
  Cause cause = cause_of(fight, id, target);
  cause.dice = dice_until_next_use(fight, id);
  return cause;
}

SPAR_COLD ActorId pick_target(Fight& fight, ActorId id, const Selector& selector, Watch& watch) {
  const Cause cause = cause_of_priority(fight, id, {});
  watch.changes |= kPlaceChange;  // Whoever it is may walk into range.
  return Selected{fight, selector, cause, &watch}.first();
}

}  // namespace spar
