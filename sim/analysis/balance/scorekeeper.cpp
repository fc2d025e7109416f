#include "balance/scorekeeper.hpp"

#include <algorithm>

#include "core/control/policy.hpp"
#include "play/own_metrics.hpp"

namespace spar {
namespace {

template <class Row, class IsSame>
std::size_t row_for(std::vector<Row>& rows, const Row& blank, const IsSame& is_same) {
  const auto place = static_cast<std::size_t>(std::ranges::find_if(rows, is_same) - rows.begin());
  if (place == rows.size()) rows.push_back(blank);
  return place;
}

}  // namespace

// Every row is there from the start, so that tallies merge row by row.
Scorekeeper::Scorekeeper(const Scenario& scenario, const Fight& opening)
    : stage_(scenario.stage),
      own_metrics_(scenario.metrics),
      own_readings_(scenario.metrics.size()),
      sources_(scenario.stage),
      rows_of_priorities_(scenario.stage.archetypes.size()) {
  const Stage& stage = scenario.stage;
  const Rules& rules = stage.rules;
  Totals& totals = tally_.totals;
  totals.prospects = prospects_of(opening);
  for (const OwnMetric& own : own_metrics_) tally_.own.push_back({.name = own.name});
  for (const Item& item : rules.items) totals.items.push_back({.name = item.name});
  for (const Buff& buff : rules.buffs) totals.buffs.push_back({.name = buff.name});
  for (const AttackerSlots& each : attackers_in(stage, opening.state)) {
    for (const SlotId slot : each.slots) attacks_.emplace_back(slot, totals.attackers.size());
    totals.attackers.push_back(each.attacker);
  }
  for (const ArchetypeId id : stage.archetypes.ids()) add_rows_of(id);
}

void Scorekeeper::add_rows_of(ArchetypeId id) {
  const Rules& rules = stage_.rules;
  const Archetype& archetype = stage_.archetypes[id];
  const Kit& kit = rules.kits[archetype.kit];
  const bool is_summon = std::ranges::count(stage_.summons, id) > 0;
  const bool is_home = archetype.team == kHomeTeam;
  const std::string whose = &archetype == &stage_.player() ? "" : kit.name;
  for (const bool side : {true, false}) {
    if (side != is_home && !is_summon) continue;
    const auto add = [&](Topic topic, const std::string& name, bool is_optional) {
      add_row(topic, {.is_players = side, .name = name, .is_optional = is_optional, .whose = side ? whose : ""},
              is_summon);
    };
    for (const AbilityId ability : kit.abilities)
      add({SubjectKind::ability, ability.raw}, rules.abilities[ability].name, is_summon);
    if (kit.traits != Traits{}) add({SubjectKind::kit, archetype.kit.raw}, kit.name, true);
    for (const PassiveStacks& held : archetype.passives)
      add({SubjectKind::passive, held.passive.raw}, rules.passives[held.passive].name, true);
  }
  if (is_summon) return;
  for (std::int32_t place = 0; const Priority& entry : archetype.policy.priorities) {
    const PriorityTotals blank{
        is_home, ++place, entry.line, rules.abilities[entry.ability].name, 0, is_home ? whose : ""};
    rows_of_priorities_[id].push_back(
        row_for(tally_.totals.priorities, blank, [&](const PriorityTotals& row) { return row == blank; }));
  }
}

// Reports go by name, so an ability and a passive of one name share a row.
void Scorekeeper::add_row(Topic topic, const AbilityTotals& blank, bool is_summons) {
  std::vector<AbilityTotals>& rows = tally_.totals.abilities;
  const std::size_t place = row_for(rows, blank, [&](const AbilityTotals& row) {
    return row.is_players == blank.is_players && row.name == blank.name;
  });
  // A kit that the rules could summon is not yet a reason to rename one of the cast's rows.
  if (rows[place].whose != blank.whose && (!is_summons || rows[place].is_optional)) rows[place].whose = "team";
  rows[place].is_optional = rows[place].is_optional && blank.is_optional;
  std::vector<std::size_t>& places = row_of_topic_[blank.is_players ? 0 : 1][index_of(topic.kind)];
  const auto id = static_cast<std::size_t>(topic.id);
  places.resize(std::max(places.size(), id + 1));
  places[id] = place;
}

void Scorekeeper::add(const Fight& ended, const Readings& readings, std::int64_t fight) {
  const State& state = ended.state;
  Totals& totals = tally_.totals;
  ++totals.fights;
  totals.outcomes[index_of(state.outcome)].add(1, {.fight = fight});
  auto story = static_cast<std::uint64_t>(fight);
  for (const Metric metric : kSampledMetrics) {
    const std::size_t index = index_of(metric);
    story = story * kGoldenRatio + static_cast<std::uint64_t>(readings[index]);
    if (readings[index] != kNoSample) tally_.metrics[index].add({readings[index], fight});
  }
  if (!own_metrics_.empty()) story += add_own_metrics(ended, fight);
  if (ended.wounds != nullptr) sources_.add(state, *ended.wounds, fight, totals.attribution);
  totals.digest += scramble(story);
  totals.millis += state.time.raw;
  totals.yields.add(yield_of(state));
  for (const auto& [slot, row] : attacks_)
    totals.attackers[row].has_attacked |= state.ledger.accounts[state.slots[slot].account].uses > 0;
  add_accounts(state);
  if (!totals.buffs.empty()) add_uptime(state);
  add_policies(state);
  if (state.outcome != Outcome::undecided) return;
  if (std::string who = who_is_stuck(stage_, state); !who.empty()) totals.stuck.merge({1, fight, std::move(who)});
}

// Returns a digest of them.
std::uint64_t Scorekeeper::add_own_metrics(const Fight& ended, std::int64_t fight) {
  std::uint64_t story = 0;
  for (std::size_t index = 0; index < own_metrics_.size(); ++index) {
    const std::optional<Number> value = own_readings_[index] = value_at_end(ended, own_metrics_[index]);
    story = scramble(story + (value ? static_cast<std::uint64_t>(value->raw) : kGoldenRatio));
    if (value) tally_.own[index].add({value->raw, fight});
  }
  return story;
}

void Scorekeeper::add_accounts(const State& state) {
  Totals& totals = tally_.totals;
  for (const Account& account : state.ledger.accounts) {
    const auto id = static_cast<std::size_t>(account.topic.id);
    if (account.topic.kind == SubjectKind::item) {
      totals.items[id].healed.add(account.healed);
      continue;
    }
    const std::size_t side = state.actors[account.owner].team == kHomeTeam ? 0 : 1;
    AbilityTotals& row = totals.abilities[row_of_topic_[side][index_of(account.topic.kind)][id]];
    row.uses += account.uses;
    row.hits += account.hits;
    row.damage.add(account.dealt);
    row.overkill.add(account.overkill);
    if ((account.absorbed | account.healed | account.shielded) == 0) continue;
    row.absorbed.add(account.absorbed);
    row.healed.add(account.healed);
    row.shielded.add(account.shielded);
  }
}

void Scorekeeper::add_uptime(const State& state) {
  Totals& totals = tally_.totals;
  uptime_ = state.ledger.uptime;
  count_uptime(stage_, state, uptime_);
  totals.foe_millis += uptime_.foes.standing;
  totals.ally_millis += uptime_.home.standing - state.time.raw;
  for (std::size_t buff = 0; const std::int64_t millis : uptime_.foes.buffed) totals.buffs[buff++].on_npcs += millis;
  for (std::size_t buff = 0; const std::int64_t millis : uptime_.home.buffed) totals.buffs[buff++].on_player += millis;
}

void Scorekeeper::add_policies(const State& state) {
  Totals& totals = tally_.totals;
  for (const Actor& actor : state.actors) {
    auto tally = static_cast<std::size_t>(actor.policy.first_tally);
    for (const std::size_t row : rows_of_priorities_[actor.name.archetype])
      totals.priorities[row].uses += state.ledger.priority_uses[tally++];
  }
  const Actor& player = state.actors[kPlayer];
  if (player.controller != Controller::policy) return;
  PolicyState policy = player.policy;
  count_idle_time(policy, player.free_at, state.time);
  for (std::size_t index = 0; const Millis spent : policy.idle) totals.idle[index++] += spent.raw;
}

}  // namespace spar
