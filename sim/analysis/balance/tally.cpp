#include "balance/tally.hpp"

namespace spar {
namespace {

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

Yield yield_of(const State& state) {
  std::int64_t dealt = 0;
  for (const Account& account : state.ledger.accounts)
    dealt += state.actors[account.owner].team == kHomeTeam ? account.dealt : 0;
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
  const std::int64_t dealt = yield_of(state)[Yields::kDealt];
  std::int64_t hits_given = 0;
  std::int64_t hits_taken = 0;
  for (const Account& account : state.ledger.accounts)
    (state.actors[account.owner].team == kHomeTeam ? hits_given : hits_taken) += account.hits;
  const Actor& player = state.actors[kPlayer];
  const std::int64_t length = std::max(state.time.raw, 1);
  const bool is_win = state.outcome == Outcome::win;
  const bool is_loss = state.outcome == Outcome::loss;

  Readings readings{};
  readings[index_of(Metric::win_rate)] = is_win ? 1 : 0;
  readings[index_of(Metric::time_to_kill)] = is_win ? state.time.raw : kNoSample;
  readings[index_of(Metric::hp_left)] = player.hp;
  readings[index_of(Metric::dps)] = (HealthScale{stage.rules.decimals}.in_points(dealt).raw + length / 2) / length;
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
    row.whose = std::max(row.whose, more.whose);  // An older part names nobody.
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
  totals.ally_millis += other.totals.ally_millis;
  totals.foe_millis += other.totals.foe_millis;
  merge_rows(totals.items, other.totals.items,
             [](ItemTotals& row, const ItemTotals& more) { row.healed.add(more.healed.value()); });
  merge_attackers(totals.attackers, other.totals.attackers);
  totals.stuck.merge(other.totals.stuck);
  totals.attribution.merge(other.totals.attribution);
  merge_rows(own, other.own, [](OwnSamples& row, const OwnSamples& more) { row.merge(more); });
  totals.yields.merge(other.totals.yields);
  merge_rows(totals.priorities, other.totals.priorities,
             [](PriorityTotals& row, const PriorityTotals& more) { row.uses += more.uses; });
  for (std::size_t index = 0; const Distribution& metric : other.metrics) metrics[index++].merge(metric);
}

}  // namespace spar
