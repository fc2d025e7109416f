#include "play/invariants.hpp"

#include "core/clock/opening.hpp"
#include "core/formula/formulas.hpp"

namespace spar {

Invariants::Invariants(const Stage& stage) : stage_(stage) {
  for (const Actor& actor : opening_state(stage).actors) hp_by_log_.add(actor.hp);
}

// Someone who joins is taken at their word until an event first gives their health.
void Invariants::read_log(const State& state, const Events& events) {
  constexpr Health kUnknown = -1;
  hp_by_log_.resize(state.actors.size(), kUnknown);
  for (; events_read_ < events.size(); ++events_read_) {
    const Event& event = events[events_read_];
    if (event.kind == EventKind::reloaded) std::ranges::fill(hp_by_log_, kUnknown);
    const ActorId id = whose_health_changed(event);
    if (!id) continue;
    const bool is_damage = event.kind == EventKind::hit || event.kind == EventKind::damaged;
    Health& hp = hp_by_log_[id];
    // The undying keep their last bit.
    const Health least = is_damage && event.hp == 1 ? 1 : 0;
    hp = hp == kUnknown || event.kind == EventKind::rescaled
             ? event.hp
             : std::max(hp + (is_damage ? event.absorbed - event.amount : event.amount), least);
    if (is_damage && event.target && event.target != event.actor) attempted_ += event.amount;
  }
  for (const ActorId id : state.actors.ids()) {
    if (hp_by_log_[id] == kUnknown) hp_by_log_[id] = state.actors[id].hp;
  }
}

std::string Invariants::broken_for(const State& state, ActorId id) const {
  const Actor& actor = state.actors[id];
  if (actor.hp < 0 || actor.hp > actor.max_hp || (actor.hp == 0 && !actor.ko)) return "health is out of bounds";
  if (actor.hp != hp_by_log_[id]) return "health is not what the events add up to";
  const Health resource = actor.resource.at(state.time);
  if (actor.shield.at(state.time) < 0 || resource < 0 || resource > actor.resource.max)
    return "shield or resource is out of bounds";
  for (const SlotId slot : actor.slots) {
    const Slot& held = state.slots[slot];
    const bool can_lose_charges = static_cast<bool>(stage_.rules.abilities[held.ability].charges.expression);
    if (!can_lose_charges && held.full_at > std::max(state.time, 0_ms) + held.period * held.charges)
      return "charges are out of bounds";
  }
  for (const StatId stat : stage_.rules.stats.ids()) {
    if (!is_in(stat_of(stage_, state, id, stat), {stage_.rules.stats[stat].min, stage_.rules.stats[stat].max}))
      return "stat " + stage_.rules.stats[stat].name + " is out of bounds";
  }
  for (const Status& status : actor.statuses) {
    if (!status.counts_at(state.time)) return "status has outlived its end";
    if (status.kind != StatusKind::buff) continue;
    const auto& most = stage_.rules.buffs[{status.index}].max_stacks;
    if (!most.expression && status.stacks > most.fixed) return "buff has too many stacks";
  }
  return Terrain{stage_.plan, state.doors, actor.box}.blocks(actor.pos) ? "body is in a wall" : "";
}

std::string Invariants::broken_in(const State& state, const Events& events) {
  read_log(state, events);
  for (const ActorId id : state.actors.ids()) {
    if (const std::string fault = broken_for(state, id); !fault.empty())
      return name_of(stage_, state, id) + "'s " + fault;
  }
  const auto is_stale = [&](const auto& each) {
    return each.thing.is_over || align_up(each.thing.ends, kStepInterval) <= state.time;
  };
  if (std::ranges::any_of(state.projectiles, is_stale) || std::ranges::any_of(state.zones, is_stale))
    return "a projectile or a zone has outlived its end";
  Health accounted = 0;
  for (const Account& account : state.ledger.accounts) accounted += account.absorbed + account.dealt + account.overkill;
  return accounted == attempted_ ? "" : "the damage attempted is not absorbed + dealt + overkill";
}

std::string layout_fault_in(const Hud& hud) {
  const Rect screen{0, 0, hud.viewport.x, hud.viewport.y};
  for (auto element = hud.elements.begin(); element != hud.elements.end(); ++element) {
    if (element->in_world) continue;
    if (screen.joined_with(element->rect) != screen) return "the HUD element " + element->id + " leaves the screen";
    for (auto other = hud.elements.begin(); other != element; ++other) {
      // The toggle's badge is pinned over the corner of its icon, by design.
      const bool are_peers = other->parent == element->parent && other->layer == element->layer &&
                             element->id != "mode.badge" && other->id != "bar.edge";
      if (are_peers && other->rect.overlaps(element->rect))
        return "the HUD elements " + other->id + " and " + element->id + " overlap";
    }
  }
  return "";
}

const Invariant* broken_invariant(const Scenario& scenario, const Fight& fight, Millis& wakes) {
  const State& state = fight.state;
  const IdRange<ActorId> targets = state.actors.size() > 1 ? state.npcs() : state.actors.ids();
  Watch watch{wakes};
  for (const Invariant& invariant : scenario.invariants) {
    const auto breaks = [&](ActorId target) {
      return !holds(fight, invariant.condition, cause_of(fight, kPlayer, target), watch);
    };
    if (targets.any(breaks)) return &invariant;
  }
  wakes = watch.wakes;
  return nullptr;
}

}  // namespace spar
