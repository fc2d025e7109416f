#include "balance/prospects.hpp"

#include <algorithm>

namespace spar {
namespace {

bool is_a_gamble(Percent chance) { return chance > Percent{} && chance < kWhole; }

bool has_dice(const ActorSpec& spec) {
  const Policy& policy = spec.policy;
  return spec.scatter != Vec{} || spec.patrol.order == PatrolOrder::random ||
         policy.reaction.low != policy.reaction.high || is_a_gamble(policy.fumble) || is_a_gamble(policy.dodge);
}

bool has_dice(const Buff& buff) {
  return buff.modifies[index_of(Stat::hit_chance)] != Percent{} ||
         buff.modifies[index_of(Stat::crit_chance)] != Percent{};
}

bool has_dice(const Stage& stage) {
  const auto is_random = [&](SlotId slot) {
    const Ability& ability = stage.ability_in(slot);
    return stage.slots[slot].damage.low != stage.slots[slot].damage.high || is_a_gamble(ability.hit_chance) ||
           is_a_gamble(ability.crit_chance) || ability.picks == Picking::random;
  };
  const auto rolls = [](const auto& each) { return has_dice(each); };
  return stage.slots.ids().any(is_random) || std::ranges::any_of(stage.actors, rolls) ||
         std::ranges::any_of(stage.rules.buffs, rolls);
}

std::int64_t largest_blow_of(const Stage& stage, SlotId slot) {
  const Ability& ability = stage.ability_in(slot);
  const Percent multiplier = ability.crit_chance > Percent{} ? std::max(ability.crit_multiplier, kWhole) : kWhole;
  std::int64_t blow = std::int64_t{stage.slots[slot].damage.high} * multiplier.raw / kWhole.raw;
  for (const Effect& effect : ability.effects)
    blow += effect.kind == EffectKind::damage && effect.to == Recipient::target ? effect.amount : 0;
  return blow;
}

std::int64_t wait_for_attack(const Stage& stage, const ActorSpec& spec) {
  Millis wait = kNever;
  for (const SlotId slot : spec.slots()) {
    const Ability& ability = stage.ability_in(slot);
    if (ability.area != Area::self) wait = std::min(wait, ability.cooldown + ability.windup);
  }
  return wait == kNever || spec.controller == Controller::passive ? 0 : wait.raw;
}

Length closest_between(const ActorSpec& first, const ActorSpec& second) {
  const Vec gap = (first.box + second.box) / 2;
  return std::max(gap.x, gap.y);
}

void add_attacks(const Stage& stage, const ActorSpec& spec, AttackerSlots& row) {
  for (const SlotId slot : spec.slots()) {
    if (stage.ability_in(slot).area == Area::self) continue;
    row.slots.push_back(slot);
    row.attacker.is_armed = true;
    row.attacker.range = std::max(row.attacker.range, stage.ability_in(slot).range);
  }
}

}  // namespace

Prospects prospects_of(const Stage& stage) {
  Prospects prospects{.has_dice = has_dice(stage), .most_hp = stage.actors[kPlayer].max_hp};
  for (const ActorSpec& spec : stage.actors)
    prospects.longest_wait = std::max(prospects.longest_wait, wait_for_attack(stage, spec));
  for (const SlotId slot : stage.actors[kPlayer].slots()) {
    const std::int64_t blow = largest_blow_of(stage, slot);
    prospects.largest_blow = std::max(prospects.largest_blow, blow);
    prospects.burst_dps =
        std::max(prospects.burst_dps, blow * 1'000'000 / std::max(stage.ability_in(slot).windup.raw, 1));
  }
  return prospects;
}

std::vector<AttackerSlots> attackers_in(const Stage& stage) {
  const ActorSpec& player = stage.actors[kPlayer];
  AttackerSlots players{{.name = player.name, .is_player = true, .kit = stage.kit_of(kPlayer).name}};
  add_attacks(stage, player, players);

  std::vector<AttackerSlots> rows;
  for (const ActorId npc : stage.npcs()) {
    const ActorSpec& spec = stage.actors[npc];
    const bool is_passive = spec.controller == Controller::passive;
    if (spec.hidden || !(spec.hostile || is_passive)) continue;
    const Attacker attacker{.name = spec.name, .kit = stage.kit_of(npc).name, .closest = closest_between(spec, player)};
    players.attacker.closest = std::max(players.attacker.closest, attacker.closest);
    if (is_passive) continue;
    const auto alike = std::ranges::find_if(rows, [&](const AttackerSlots& row) {
      return row.attacker.kit == attacker.kit && row.attacker.closest == attacker.closest;
    });
    add_attacks(stage, spec, alike == rows.end() ? rows.emplace_back(AttackerSlots{attacker}) : *alike);
  }
  const bool has_foes = players.attacker.closest > Length{};
  if (player.controller == Controller::policy && has_foes) rows.insert(rows.begin(), players);
  return rows;
}

}  // namespace spar
