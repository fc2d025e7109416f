#include "balance/prospects.hpp"

#include <algorithm>

#include "core/formula/formulas.hpp"

namespace spar {
namespace {

bool is_a_gamble(Percent chance) { return chance > Percent{} && chance < kWhole; }

// Whether this part of the rules draws dice itself. A new way to do so needs a line here.
template <class T>
bool draws_dice(const T& /*part*/) {
  return false;
}
bool draws_dice(const Chance& chance) { return chance.expression || is_a_gamble(chance.fixed); }
bool draws_dice(const Damage& damage) { return damage.is_rolled; }
bool draws_dice(const Spot& spot) { return !spot.within.is_zero(); }
bool draws_dice(const Modifier& modifier) { return modifier.stat == kHitBonus || modifier.stat == kCritBonus; }
bool draws_dice(const Instruction& each) { return each.op == Op::variable && variable_in(each) == Variable::luck; }
bool draws_dice(const Entrant& entrant) { return entrant.scatter != Vec{}; }
bool draws_dice(Pick pick) { return pick == Pick::random; }
bool draws_dice(Picking picks) { return picks == Picking::random; }
bool draws_dice(PatrolOrder order) { return order == PatrolOrder::random; }
bool draws_dice(const Policy& policy) {
  return policy.reaction.low != policy.reaction.high || is_a_gamble(policy.fumble) || is_a_gamble(policy.dodge);
}

// NOLINTBEGIN(misc-no-recursion): effects hold effects.
template <class T>
bool has_dice(const T& part) {
  bool found = draws_dice(part);  // NOLINT(misc-const-correctness): only for a type with no parts.
  if constexpr (Record<T>) {
    for_each_field(part, part, [&](std::string_view /*name*/, const auto& field, const auto& /*same*/) {
      found = found || has_dice(field);
    });
  } else if constexpr (requires { part.data(); } && !std::is_same_v<T, std::string>) {
    for (const auto& each : part) found = found || has_dice(each);
  }
  return found;
}
// NOLINTEND(misc-no-recursion)

// Formulas are read as they stand at the start.
Health largest_blow_of(const Fight& fight, SlotId slot) {
  const Ability& ability = fight.ability_in(slot);
  const auto read = [&](const auto& formula) { return value_of(fight, formula, cause_of(fight, kPlayer)); };
  const Shared<Damage>& own = fight.stage.player().damage;
  const Damage& damage = own && slot.raw == 0 ? *own : ability.damage;
  const Percent multiplier =
      read(damage.crit_chance) > Percent{} ? std::max(read(damage.crit_multiplier), kWhole) : kWhole;
  Health blow = fight.health.of(read(damage.high)) * multiplier.raw / kWhole.raw;
  for (const Effect& effect : ability.effects) {
    if (effect.kind == EffectKind::damage && effect.to.whom == Whom::target)
      blow += fight.health.of(read(effect.damage.high));
  }
  return blow;
}

Millis wait_for_attack(const Fight& fight, ActorId id) {
  const Cause cause = cause_of(fight, id);
  Millis wait = kNever;
  for (const SlotId slot : fight.state.actors[id].slots) {
    const Ability& ability = fight.ability_in(slot);
    if (is_attack(ability))
      wait = std::min(wait, value_of(fight, ability.cooldown, cause) + value_of(fight, ability.windup, cause));
  }
  return wait == kNever || fight.state.actors[id].controller == Controller::passive ? 0_ms : wait;
}

Length closest_between(const Actor& first, const Actor& second) {
  const Vec gap = (first.box + second.box) / 2;
  return std::max(gap.x, gap.y);
}

// One that has triggers may do its harm by them, and never press anything.
bool has_triggers(const Stage& stage, const Actor& actor) {
  return std::ranges::any_of(actor.statuses,
                             [&](const Status& status) { return !traits_of(stage.rules, status).triggers.empty(); });
}

void add_attacks(const Stage& stage, const State& state, ActorId id, AttackerSlots& row) {
  for (const SlotId slot : state.actors[id].slots) {
    if (!is_attack(stage.rules.abilities[state.slots[slot].ability])) continue;
    row.slots.push_back(slot);
    row.attacker.is_armed = true;
    row.attacker.range = std::max(row.attacker.range, state.slots[slot].range);
  }
}

}  // namespace

bool is_attack(const Ability& ability) {
  const auto reaches_out = [](const Effect& effect) {
    return makes_something(effect.kind) || effect.kind == EffectKind::group || effect.to.whom == Whom::selection;
  };
  return ability.area != Area::self || std::ranges::any_of(ability.effects, reaches_out);
}

bool rolls_dice(const Stage& stage) {
  const Rules& rules = stage.rules;
  const auto rolls = [&](const Archetype& archetype) {
    const Kit& kit = rules.kits[archetype.kit];
    return has_dice(archetype) || has_dice(kit) ||
           std::ranges::any_of(kit.abilities, [&](AbilityId id) { return has_dice(rules.abilities[id]); }) ||
           std::ranges::any_of(archetype.passives, [&](auto held) { return has_dice(rules.passives[held.passive]); });
  };
  return std::ranges::any_of(stage.archetypes, rolls) || has_dice(stage.cast) || has_dice(stage.waves) ||
         has_dice(rules.buffs) || has_dice(rules.projectiles) || has_dice(rules.zones) || has_dice(rules.damage_types);
}

Prospects prospects_of(const Fight& fight) {
  const Stage& stage = fight.stage;
  const Actor& player = fight.state.actors[kPlayer];
  Prospects prospects{.has_dice = rolls_dice(stage), .most_hp = player.max_hp, .decimals = stage.rules.decimals};
  for (const ActorId id : fight.state.actors.ids())
    prospects.longest_wait = std::max<std::int64_t>(prospects.longest_wait, wait_for_attack(fight, id).raw);
  for (const SlotId slot : player.slots) {
    const Health blow = largest_blow_of(fight, slot);
    const Millis windup = value_of(fight, fight.ability_in(slot).windup, cause_of(fight, kPlayer));
    prospects.largest_blow = std::max(prospects.largest_blow, blow);
    prospects.burst_dps = std::max(prospects.burst_dps, fight.health.in_points(blow).raw / std::max(windup.raw, 1));
  }
  return prospects;
}

std::vector<AttackerSlots> attackers_in(const Stage& stage, const State& state) {
  const Actor& player = state.actors[kPlayer];
  AttackerSlots players{{.name = stage.spelt(player.name), .is_player = true, .kit = stage.players_kit().name}};
  add_attacks(stage, state, kPlayer, players);
  std::vector<AttackerSlots> rows;
  for (const ActorId id : state.npcs()) {
    const Actor& npc = state.actors[id];
    if (npc.team == kHomeTeam || !npc.takes_part()) continue;
    const Attacker attacker{
        .name = stage.spelt(npc.name), .kit = stage.kit_of(npc).name, .closest = closest_between(npc, player)};
    players.attacker.closest = std::max(players.attacker.closest, attacker.closest);
    if (npc.controller == Controller::passive || has_triggers(stage, npc)) continue;
    const auto alike = std::ranges::find_if(rows, [&](const AttackerSlots& row) {
      return row.attacker.kit == attacker.kit && row.attacker.closest == attacker.closest;
    });
    add_attacks(stage, state, id, alike == rows.end() ? rows.emplace_back(AttackerSlots{attacker}) : *alike);
  }
  const bool has_foes = players.attacker.closest > Length{};
  if (player.controller == Controller::policy && has_foes &&
      (players.attacker.is_armed || !has_triggers(stage, player)))
    rows.insert(rows.begin(), players);
  return rows;
}

}  // namespace spar
