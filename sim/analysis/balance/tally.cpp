#include "balance/tally.hpp"

#include "core/combat/buffs.hpp"
#include "core/model/ledger.hpp"
#include "core/control/policy.hpp"

namespace spar {
namespace {

template <class Row>
std::size_t row_for(std::vector<Row>& rows, const Row& blank) {
  const auto place = static_cast<std::size_t>(std::ranges::find(rows, blank) - rows.begin());
  if (place == rows.size()) rows.push_back(blank);
  return place;
}

template <class Row, class Add>
void merge_rows(std::vector<Row>& rows, const std::vector<Row>& others, const Add& add) {
  for (std::size_t index = 0; index < others.size(); ++index) {
    if (index < rows.size()) {
      add(rows[index], others[index]);
    } else {
      rows.push_back(others[index]);
    }
  }
}

}  // namespace

Yield yield_of(const Stage& stage, const State& state) {
  std::int64_t dealt = 0;
  for (const SlotId id : stage.actors[kPlayer].slots()) dealt += state.slots[id].dealt;
  return {dealt, state.time.raw};
}

void Yields::add(const Yield& yield) {
  for (const std::size_t part : {kDealt, kLength}) {
    moments[part].add(yield[part]);
    largest[part] = std::max(largest[part], yield[part]);
  }
  products.add(Int128{yield[kDealt]} * yield[kLength]);
}

void Yields::merge(const Yields& other) {
  for (const std::size_t part : {kDealt, kLength}) {
    moments[part].merge(other.moments[part]);
    largest[part] = std::max(largest[part], other.largest[part]);
  }
  products.add(other.products.value());
}

Readings readings_of(const Stage& stage, const State& state) {
  const std::int64_t dealt = yield_of(stage, state)[Yields::kDealt];
  std::int64_t hits_given = 0;
  std::int64_t hits_taken = 0;
  const std::int32_t first_npc_slot = stage.actors[kPlayer].last_slot;
  for (const SlotId id : stage.slots.ids()) (id.raw < first_npc_slot ? hits_given : hits_taken) += state.slots[id].hits;
  const Actor& player = state.actors[kPlayer];
  const std::int64_t length = std::max(state.time.raw, 1);
  const bool is_win = state.outcome == Outcome::win;
  const bool is_loss = state.outcome == Outcome::loss;

  Readings readings{};
  readings[index_of(Metric::win_rate)] = is_win ? 1 : 0;
  readings[index_of(Metric::time_to_kill)] = is_win ? state.time.raw : kNoSample;
  readings[index_of(Metric::hp_left)] = player.hp;
  readings[index_of(Metric::dps)] = (dealt * 1000 * scale_of(Metric::dps) + length / 2) / length;
  readings[index_of(Metric::damage_taken)] = player.damage_taken;
  readings[index_of(Metric::hits_to_kill)] = is_win ? hits_given : kNoSample;
  readings[index_of(Metric::time_to_lose)] = is_loss ? state.time.raw : kNoSample;
  readings[index_of(Metric::hits_to_lose)] = is_loss ? hits_taken : kNoSample;
  readings[index_of(Metric::overall_dps)] = readings[index_of(Metric::dps)];
  return readings;
}

void merge_outcomes(Outcomes& outcomes, const Outcomes& more) {
  for (std::size_t index = 0; index < more.size(); ++index) {
    if (more[index].count > 0) outcomes[index].add(more[index].count, more[index].first);
  }
}

void merge_attackers(std::vector<Attacker>& attackers, const std::vector<Attacker>& more) {
  merge_rows(attackers, more, [](Attacker& row, const Attacker& same) { row.has_attacked |= same.has_attacked; });
}

void Tally::merge(const Tally& other) {
  if (totals.fights == 0) totals.prospects = other.totals.prospects;
  totals.fights += other.totals.fights;
  totals.digest += other.totals.digest;
  merge_outcomes(totals.outcomes, other.totals.outcomes);
  for (std::size_t index = 0; const std::int64_t millis : other.totals.idle) totals.idle[index++] += millis;
  merge_rows(totals.abilities, other.totals.abilities, [](AbilityTotals& row, const AbilityTotals& more) {
    row.uses += more.uses;
    row.hits += more.hits;
    row.damage.add(more.damage.value());
    row.overkill.add(more.overkill.value());
    row.absorbed.add(more.absorbed.value());
    row.healed.add(more.healed.value());
    row.shielded.add(more.shielded.value());
  });
  merge_rows(totals.buffs, other.totals.buffs, [](BuffTotals& row, const BuffTotals& more) {
    row.on_player += more.on_player;
    row.on_npcs += more.on_npcs;
  });
  totals.millis += other.totals.millis;
  totals.foe_millis += other.totals.foe_millis;
  merge_rows(totals.items, other.totals.items,
             [](ItemTotals& row, const ItemTotals& more) { row.healed.add(more.healed.value()); });
  merge_attackers(totals.attackers, other.totals.attackers);
  totals.yields.merge(other.totals.yields);
  merge_rows(totals.priorities, other.totals.priorities,
             [](PriorityTotals& row, const PriorityTotals& more) { row.uses += more.uses; });
  for (std::size_t index = 0; const Distribution& metric : other.metrics) metrics[index++].merge(metric);
}

Scorekeeper::Scorekeeper(const Stage& stage)
    : stage_(stage), counts_idle_time_(stage.actors[kPlayer].controller == Controller::policy) {
  Totals& totals = tally_.totals;
  totals.prospects = prospects_of(stage);
  for (const Item& item : stage.rules.items) totals.items.push_back({.name = item.name});
  for (const AttackerSlots& each : attackers_in(stage)) {
    for (const SlotId slot : each.slots) attacks_.emplace_back(slot, totals.attackers.size());
    totals.attackers.push_back(each.attacker);
  }
  for (const Buff& buff : stage.rules.buffs) totals.buffs.push_back({.name = buff.name});
  for (const ActorId id : stage.actors.ids()) {
    for (const SlotId slot : stage.actors[id].slots()) {
      ability_row_of_slot_.push_back(
          row_for(totals.abilities, {.is_players = id == kPlayer, .name = stage.ability_in(slot).name}));
    }
    for (std::int32_t place = 0; const Priority& entry : stage.actors[id].policy.priorities) {
      row_of_priority_.push_back(
          row_for(totals.priorities, {id == kPlayer, ++place, entry.line, stage.rules.abilities[entry.ability].name}));
    }
  }
}

void Scorekeeper::add(const State& state, const Readings& readings, std::int64_t fight) {
  Totals& totals = tally_.totals;
  ++totals.fights;
  totals.outcomes[index_of(state.outcome)].add(1, {.fight = fight});

  auto story = static_cast<std::uint64_t>(fight);
  for (const Metric metric : kSampledMetrics) {
    const std::size_t index = index_of(metric);
    story = story * kGoldenRatio + static_cast<std::uint64_t>(readings[index]);
    if (readings[index] != kNoSample) tally_.metrics[index].add({readings[index], fight});
  }
  totals.digest += scramble(story);

  for (std::size_t index = 0; const Slot& slot : state.slots) {
    AbilityTotals& row = totals.abilities[ability_row_of_slot_[index++]];
    row.uses += slot.uses;
    row.hits += slot.hits;
    row.damage.add(slot.dealt);
    row.overkill.add(slot.overkill);
    row.absorbed.add(slot.absorbed);
  }
  totals.millis += state.time.raw;
  totals.yields.add(yield_of(stage_, state));
  for (const auto& [slot, row] : attacks_) totals.attackers[row].has_attacked |= state.slots[slot].uses > 0;
  add_ledger(state);
  for (std::size_t index = 0; const std::int32_t uses : state.priority_uses)
    totals.priorities[row_of_priority_[index++]].uses += uses;

  if (!counts_idle_time_) return;
  Mind mind = state.actors[kPlayer].mind;
  count_idle_time(mind, state.actors[kPlayer].free_at, state.time);
  for (std::size_t index = 0; const Millis spent : mind.idle) totals.idle[index++] += spent.raw;
}

void Scorekeeper::add_ledger(const State& state) {
  Totals& totals = tally_.totals;
  for (std::size_t slot = 0; const std::int64_t amount : state.ledger.healed)
    totals.abilities[ability_row_of_slot_[slot++]].healed.add(amount);
  for (std::size_t slot = 0; const std::int64_t amount : state.ledger.shielded)
    totals.abilities[ability_row_of_slot_[slot++]].shielded.add(amount);
  for (std::size_t item = 0; const std::int64_t amount : state.ledger.healed_by_items)
    totals.items[item++].healed.add(amount);

  if (totals.buffs.empty()) return;
  uptime_ = state.ledger.uptime;
  count_uptime(stage_, state, uptime_);
  totals.foe_millis += uptime_.of_foes;
  for (std::size_t buff = 0; const std::int64_t millis : uptime_.on_foes) totals.buffs[buff++].on_npcs += millis;
  for (BuffId buff{0}; BuffTotals & row : totals.buffs) {
    row.on_player += buff_time(state, buff, true);
    ++buff.raw;
  }
}

}  // namespace spar
