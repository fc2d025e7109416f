#include "core/model/queries.hpp"

#include <span>

namespace spar {
namespace {

Traits granting(Grant grant) {
  Traits traits;
  traits.grants.add(grant);
  return traits;
}

bool chain_ends_with(const ComboChain& chain, std::span<const AbilityId> hits) {
  return hits.size() <= chain.landed.size() && std::ranges::equal(hits, std::span{chain.landed}.last(hits.size()));
}

bool outranks(const Combo& combo, const Combo& other) {
  return combo.sequence.size() != other.sequence.size() ? combo.sequence.size() > other.sequence.size()
                                                        : combo.name < other.name;
}

}  // namespace

ActorId find_actor(const State& state, ActorName name) {
  ActorId id{state.actors.count() - 1};
  while (id && state.actors[id].name != name) --id.raw;
  return id;
}

SlotId find_slot(const State& state, ActorId id, AbilityId ability) {
  for (const SlotId slot : state.actors[id].slots) {
    if (state.slots[slot].ability == ability) return slot;
  }
  return {};
}

bool has_tag(const Stage& stage, const Actor& actor, TagId tag) {
  const std::vector<TagId>& tags = stage.kit_of(actor).tags;
  return std::ranges::find(tags, tag) != tags.end();
}

std::int32_t standing_foes_of(const State& state, TeamId team) {
  return static_cast<std::int32_t>(std::ranges::count_if(
      state.actors, [team](const Actor& actor) { return actor.team != team && actor.is_in_the_fight(); }));
}

bool is_lost(const Rules& rules, const State& state) {
  const auto fights_on = [](const Actor& actor) { return actor.team == kHomeTeam && actor.stands() && !actor.owner; };
  return state.actors[kPlayer].ko &&
         (rules.knockout.loses == Loser::player || std::ranges::none_of(state.actors, fights_on));
}

SPAR_COLD const Traits& traits_of(StatusKind kind) {
  static const Traits stun = granting(Grant::stunned);
  static const Traits invulnerability = granting(Grant::invulnerable);
  return kind == StatusKind::stun ? stun : invulnerability;
}

Topic topic_of(const Status& status) {
  if (status.kind == StatusKind::buff) return {SubjectKind::buff, status.index};
  return {status.kind == StatusKind::passive ? SubjectKind::passive : SubjectKind::kit, status.index};
}

Status total_of(const Actor& actor, StatusKind kind, std::int32_t index) {
  Status total{.kind = kind, .index = index, .ends = kLongAgo};
  for (const Status& status : actor.statuses) {
    if (status.kind != kind || status.index != index) continue;
    total.stacks += status.stacks;
    total.ends = std::max(total.ends, status.ends);
  }
  return total;
}

SPAR_COLD Millis granted_until(const Rules& rules, const Actor& actor, Grant grant) {
  Millis until = kLongAgo;
  for (const Status& status : actor.statuses) {
    if (traits_of(rules, status).grants.has(grant))
      until = std::max(until, status.in_aura || status.is_stance ? kNever : status.ends);
  }
  return until;
}

SPAR_COLD ComboId combo_finished_by(const Rules& rules, const Actor& actor, AbilityId ability, Millis now) {
  if (rules.combos.window == 0_ms || now >= combo_breaks(rules, actor) || actor.action.slot) return {};
  const Table<ComboId, Combo>& combos = rules.combos.sequences;
  ComboId best;
  for (const ComboId id : combos.ids()) {
    const std::span<const AbilityId> sequence = combos[id].sequence;
    if (sequence.back() != ability || !chain_ends_with(actor.combo, sequence.first(sequence.size() - 1))) continue;
    if (!best || outranks(combos[id], combos[best])) best = id;
  }
  return best;
}

std::int32_t combo_progress(const Rules& rules, const Actor& actor, Millis now) {
  if (!actor.action.slot && now >= combo_breaks(rules, actor)) return 0;
  std::size_t longest = 0;
  for (const Combo& combo : rules.combos.sequences) {
    for (std::size_t length = longest + 1; length < combo.sequence.size(); ++length) {
      if (chain_ends_with(actor.combo, std::span{combo.sequence}.first(length))) longest = length;
    }
  }
  return static_cast<std::int32_t>(longest);
}

SPAR_COLD void count_uptime(const Stage& stage, const State& state, Uptime& uptime) {
  const std::int64_t passed = (state.time - uptime.counted_to).raw;
  if (passed <= 0) return;
  uptime.counted_to = state.time;
  uptime.home.buffed.resize(stage.rules.buffs.size());
  uptime.foes.buffed.resize(stage.rules.buffs.size());
  for (const Actor& actor : state.actors) {
    if (actor.ko || !actor.takes_part() || (actor.owner && actor.team == kHomeTeam)) continue;
    SideTime& side = actor.team == kHomeTeam ? uptime.home : uptime.foes;
    side.standing += passed;
    for (std::int32_t counted = -1; const Status& status : actor.statuses) {
      if (status.is_lasting()) break;
      if (status.kind == StatusKind::buff && std::exchange(counted, status.index) != status.index)
        side.buffed[{status.index}] += passed;
    }
  }
}

}  // namespace spar
