#include "play/invariants.hpp"

#include "core/combat/abilities.hpp"
#include "core/formula/condition.hpp"

namespace spar {

Invariants::Invariants(const Stage& stage) : stage_(stage) {
  for (const ActorSpec& spec : stage.actors) hp_by_log_.add(spec.hp);
}

void Invariants::read_log(const State& state, const Events& events) {
  for (; events_read_ < events.size(); ++events_read_) {
    const Event& event = events[events_read_];
    if (event.kind == EventKind::reloaded) {
      for (const ActorId id : stage_.actors.ids()) hp_by_log_[id] = state.saved.actors[id].hp;
    }
    const ActorId id = whose_health_changed(event);
    if (!id) continue;
    hp_by_log_[id] = std::max<std::int64_t>(
        hp_by_log_[id] + (event.kind == EventKind::healed ? event.amount : event.absorbed - event.amount), 0);
    if (event.target && event.target != event.actor) attempted_ += event.amount;
  }
}

std::string Invariants::broken_for(const State& state, ActorId id) const {
  const Actor& actor = state.actors[id];
  const ActorSpec& spec = stage_.actors[id];
  const Kit& kit = stage_.kit_of(id);
  if (actor.hp < 0 || actor.hp > spec.max_hp || (actor.hp == 0 && !actor.ko)) return "health is out of bounds";
  if (actor.hp != hp_by_log_[id]) return "health is not what the events add up to";
  const std::int32_t resource = actor.resource.at(kit.resource, state.time);
  if (actor.shield.at(kit.shield, state.time) < 0 || resource < 0 || resource > kit.resource.max)
    return "shield or resource is out of bounds";
  for (const SlotId slot : spec.slots()) {
    const std::int32_t charges = charges_left(stage_.ability_in(slot), state.slots[slot], state.time);
    if (charges < 0 || charges > stage_.ability_in(slot).charges) return "charges are out of bounds";
  }
  return Terrain{stage_.plan, state.doors, spec.box}.blocks(actor.pos) ? "body is in a wall" : "";
}

std::string Invariants::broken_in(const State& state, const Events& events) {
  read_log(state, events);
  for (const ActorId id : stage_.actors.ids()) {
    if (const std::string fault = broken_for(state, id); !fault.empty()) return stage_.actors[id].name + "'s " + fault;
  }
  for (const ActiveBuff& active : state.buffs) {
    if (active.stacks > stage_.rules.buffs[active.buff].max_stacks || active.ends <= state.time)
      return "a buff is out of bounds";
  }
  std::int64_t accounted = 0;
  for (const Slot& slot : state.slots) accounted += slot.absorbed + slot.dealt + slot.overkill;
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
  const IdRange<ActorId> targets = fight.stage.actors.size() > 1 ? fight.stage.npcs() : fight.stage.actors.ids();
  for (const Invariant& invariant : scenario.invariants) {
    if (targets.any(
            [&](ActorId target) { return !condition_holds(fight, invariant.condition, kPlayer, target, wakes); }))
      return &invariant;
  }
  return nullptr;
}

}  // namespace spar
