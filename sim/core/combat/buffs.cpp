#include "core/combat/buffs.hpp"

#include "core/combat/effects.hpp"
#include "core/model/ledger.hpp"

namespace spar {
namespace {

template <class Buffs>
auto place_of(Buffs& buffs, ActorId bearer, BuffId buff) {
  return std::ranges::lower_bound(buffs, std::pair{bearer.raw, buff.raw}, {},
                                  [](const ActiveBuff& each) { return std::pair{each.bearer.raw, each.buff.raw}; });
}

void add_up_bonuses(Fight& fight, ActorId bearer) {
  constexpr std::int64_t kLargest = percent(10'000).raw;
  std::array<std::int64_t, kNames<Stat>.size()> sums{};
  const std::vector<ActiveBuff>& buffs = fight.state.buffs;
  for (auto active = place_of(buffs, bearer, {}); active != buffs.end() && active->bearer == bearer; ++active) {
    for (std::size_t stat = 0; const Percent change : fight.stage.rules.buffs[active->buff].modifies)
      sums[stat++] += std::int64_t{change.raw} * active->stacks;
  }
  for (std::size_t stat = 0; Percent & bonus : fight.state.actors[bearer].bonus)
    bonus.raw = static_cast<std::int32_t>(std::clamp(sums[stat++], -kLargest, kLargest));
  fight.announce(kSceneNews);
}

void remove_buff(Fight& fight, const ActiveBuff& ended) {
  count_uptime(fight.stage, fight.state);
  BuffTime& time = fight.state.buff_times[ended.buff];
  (ended.bearer == kPlayer ? time.of_player : time.of_npcs) += (fight.now() - ended.began).raw;
  fight.state.buffs.erase(place_of(fight.state.buffs, ended.bearer, ended.buff));
  add_up_bonuses(fight, ended.bearer);
  fight.record({.kind = EventKind::buff_ended, .actor = ended.bearer, .subject = ended.buff.raw});
}

// Effects can add buffs, so they run from a copy of those that were due.
template <class IsDue, class Run>
void for_each_due(Fight& fight, const IsDue& is_due, const Run& run) {
  fight.due_buffs.clear();
  for (auto&& active : fight.state.buffs) {
    if (is_due(active)) fight.due_buffs.push_back(active);
  }
  for (const ActiveBuff& active : fight.due_buffs) run(active);
}

void run_effects_of(Fight& fight, const ActiveBuff& active, const std::vector<Effect>& effects) {
  for (const Effect& effect : effects)
    apply_effect(fight, effect, active.bearer, {active.source, active.slot, active.buff, active.stacks});
}

}  // namespace

void apply_buff(Fight& fight, ActorId bearer, BuffId buff, Cause cause) {
  const Buff& rules = fight.stage.rules.buffs[buff];
  const Millis now = fight.now();
  auto active = place_of(fight.state.buffs, bearer, buff);
  if (find_buff(fight.state, bearer, buff) == nullptr) {
    count_uptime(fight.stage, fight.state);
    active = fight.state.buffs.insert(active, {.bearer = bearer,
                                               .buff = buff,
                                               .began = now,
                                               .ends = now,
                                               .ticks = rules.tick.empty() ? kNever : now + rules.every});
  }
  // The ticks keep their beat, so applying it again neither loses one nor adds one.
  active->source = cause.actor;
  active->slot = cause.slot;
  active->renewed = now;
  active->stacks = std::min(active->stacks + 1, rules.stacking == Stacking::stack ? rules.max_stacks : 1);
  active->ends = std::min((rules.stacking == Stacking::extend ? active->ends : now) + rules.duration, kLongestRun * 2);
  schedule(fight.agenda.timers, std::min(active->ends, active->ticks));
  fight.record({.kind = EventKind::buffed, .actor = bearer, .subject = buff.raw, .amount = (active->ends - now).raw});
  add_up_bonuses(fight, bearer);
}

// A last tick falls on the instant at which its buff ends.
SPAR_COLD Millis run_buffs(Fight& fight) {
  const Table<BuffId, Buff>& rules = fight.stage.rules.buffs;
  const auto takes_tick = [&](ActiveBuff& active) {
    if (active.ticks > fight.now()) return false;
    active.ticks += rules[active.buff].every;
    return true;
  };
  for_each_due(fight, takes_tick,
               [&](const ActiveBuff& active) { run_effects_of(fight, active, rules[active.buff].tick); });
  for_each_due(
      fight, [&](const ActiveBuff& active) { return active.ends <= fight.now(); },
      [&](const ActiveBuff& active) { remove_buff(fight, active); });
  for (const ActiveBuff& ended : fight.due_buffs) run_effects_of(fight, ended, rules[ended.buff].on_end);

  Millis next = kNever;
  for (const ActiveBuff& active : fight.state.buffs) schedule(next, std::min(active.ends, active.ticks));
  return next;
}

SPAR_COLD void clear_buffs(Fight& fight, ActorId bearer) {
  const std::vector<ActiveBuff>& buffs = fight.state.buffs;
  for (auto active = place_of(buffs, bearer, {}); active != buffs.end() && active->bearer == bearer;
       active = place_of(buffs, bearer, {})) {
    remove_buff(fight, ActiveBuff{*active});
  }
}

const ActiveBuff* find_buff(const State& state, ActorId bearer, BuffId buff) {
  const auto active = place_of(state.buffs, bearer, buff);
  return active != state.buffs.end() && active->bearer == bearer && active->buff == buff ? &*active : nullptr;
}

std::int64_t buff_time(const State& state, BuffId buff, bool of_player) {
  std::int64_t time = of_player ? state.buff_times[buff].of_player : state.buff_times[buff].of_npcs;
  for (const ActiveBuff& active : state.buffs) {
    if (active.buff == buff && (active.bearer == kPlayer) == of_player) time += (state.time - active.began).raw;
  }
  return time;
}

}  // namespace spar
