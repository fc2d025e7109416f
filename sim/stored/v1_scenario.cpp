#include "stored/v1_scenario.hpp"

#include "load/cast.hpp"
#include "load/linking.hpp"
#include "play/integrity.hpp"
#include "stored/namesakes.hpp"

namespace spar::v1 {
namespace {

Damage with_amounts(Damage damage, Range<std::int32_t> points) {
  damage.low = {number(points.low)};
  damage.high = {number(points.high)};
  damage.is_rolled = points.low != points.high;
  return damage;
}

std::vector<spar::Effect> effects_from(const std::vector<Effect>& olds) {
  std::vector<spar::Effect> effects;
  for (const Effect& old : olds) {
    spar::Effect& effect = effects.emplace_back();
    copy_namesakes<1>(old, effect);
    effect.to.whom = old.to;
    if (old.kind != EffectKind::damage) continue;
    effect.damage = with_amounts({}, {old.amount, old.amount});
    effect.amount = {};
  }
  return effects;
}

spar::Ability ability_from(const Ability& old) {
  spar::Ability ability;
  copy_namesakes<5>(old, ability);
  ability.damage = with_amounts(ability.damage, old.damage);
  ability.damage.hit_chance = {old.hit_chance};
  ability.damage.crit_chance = {old.crit_chance};
  ability.damage.crit_multiplier = {old.crit_multiplier};
  ability.effects = effects_from(old.effects);
  return ability;
}

spar::Buff buff_from(const Buff& old) {
  spar::Buff buff;
  copy_namesakes<3>(old, buff);
  for (std::size_t bonus = 0; bonus < old.modifies.size(); ++bonus) {
    if (old.modifies[bonus].raw == 0) continue;
    buff.traits.modifiers.emplace_back(modifier_for(static_cast<Bonus>(bonus))).value = {
        to_number(old.modifies[bonus])};
  }
  buff.tick = effects_from(old.tick);
  buff.on_end = effects_from(old.on_end);
  return buff;
}

spar::Kit kit_from(const Kit& old) {
  require(is_in(old.speed, kSpeeds), "a kit's speed");
  spar::Kit kit;
  copy_namesakes<2>(old, kit);
  copy_namesakes<0>(old.shield, kit.shield);
  copy_namesakes<0>(old.resource, kit.resource);
  return kit;
}

spar::Rules rules_from(const Rules& old) {
  spar::Rules rules;
  copy_namesakes<3>(old, rules);
  for (const Ability& ability : old.abilities) rules.abilities.add(ability_from(ability));
  for (const Kit& kit : old.kits) rules.kits.add(kit_from(kit));
  for (const Buff& buff : old.buffs) rules.buffs.add(buff_from(buff));
  return rules;
}

// Slots and tallies are now numbered as actors join.
spar::Policy policy_from(const Policy& old, const spar::Kit& kit) {
  spar::Policy policy;
  copy_namesakes<2>(old, policy);
  for (const Priority& priority : old.priorities) {
    spar::Priority& entry = policy.priorities.emplace_back();
    copy_namesakes<2>(priority, entry);
    entry.slot = static_cast<std::int32_t>(std::ranges::find(kit.abilities, entry.ability) - kit.abilities.begin());
    if (!priority.when.code.empty()) entry.when = Shared{priority.when};
  }
  return policy;
}

// An actor's box and slots follow from its kit, except the damage of the first.
Archetype archetype_of(const Stage& old, const ActorSpec& spec, const spar::Rules& rules) {
  require(rules.kits.holds(spec.kit) && is_in(spec.speed, kSpeeds), "an actor");
  const spar::Kit& kit = rules.kits[spec.kit];
  Archetype archetype = archetype_from(rules, spec.kit);
  copy_namesakes<9>(spec, archetype);
  const bool is_raised_by_hp = spec.hp == spec.max_hp && number(spec.hp) > kit.hp.fixed;
  if (!is_raised_by_hp) archetype.bases[kMaxHp] = {number(spec.max_hp)};
  if (number(spec.hp) != archetype.bases[kMaxHp].fixed) archetype.hp = Shared{number(spec.hp)};
  archetype.bases[kSpeed] = {to_number(spec.speed)};
  archetype.policy = policy_from(spec.policy, kit);
  if (kit.abilities.empty()) return archetype;
  require(old.slots.holds({spec.first_slot}) && rules.abilities.holds(kit.abilities.front()), "an actor's slots");
  const Damage& usual = rules.abilities[kit.abilities.front()].damage;
  if (const Damage own = with_amounts(usual, old.slots[{spec.first_slot}].damage); own != usual)
    archetype.damage = Shared{own};
  return archetype;
}

// The members of a group, such as `wolf_1` and `wolf_2`, share an archetype again.
ActorName join_or_add(spar::Stage& stage, Archetype archetype) {
  const std::string name = archetype.name;
  if (const ActorName last = stage.cast.empty() ? ActorName{} : stage.cast.back().name; last.number > 0) {
    const ActorName next{last.archetype, last.number + 1};
    archetype.name = stage.archetypes.back().name;
    if (stage.spelt(next) == name && archetype == stage.archetypes.back()) return next;
  }
  const bool is_first_member = name.ends_with("_1");
  archetype.name = name.substr(0, name.size() - (is_first_member ? 2 : 0));
  return {stage.archetypes.add(std::move(archetype)), is_first_member ? 1 : 0};
}

spar::Stage stage_from(const Stage& old) {
  spar::Stage stage;
  copy_namesakes<3>(old, stage);
  stage.rules = rules_from(old.rules);
  for (const ActorSpec& spec : old.actors) {
    Archetype archetype = archetype_of(old, spec, stage.rules);
    if (stage.cast.empty()) {
      const KnockoutRules& knockout = stage.rules.knockout;
      archetype.team = kHomeTeam;
      archetype.aggro = stage.rules.behaviour.aggro;
      archetype.when_down = {knockout.can_attack, knockout.is_attacked, knockout.can_heal};
    }
    const ActorName name = join_or_add(stage, std::move(archetype));
    stage.cast.add({name, spec.pos, spec.scatter});
  }
  stage.stat_order = order_stats(stage.rules);
  return stage;
}

}  // namespace

spar::Scenario upgraded(const Scenario& old) {
  spar::Scenario scenario;
  copy_namesakes<1>(old, scenario);
  scenario.stage = stage_from(old.stage);
  check_integrity(scenario);
  name_dice(scenario.stage.rules);
  return scenario;
}

}  // namespace spar::v1
