#include "balance/sources.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace spar {
namespace {

auto identity_of(const DamageSource& source) { return std::tie(source.is_taken, source.who, source.kind, source.name); }

void merge_bin(Bin& bin, const Bin& more) {
  if (more.count > 0) bin.add(more.count, more.first);
}

SourceKind source_kind_of(SubjectKind kind) {
  if (kind == SubjectKind::passive) return SourceKind::passive;
  if (kind == SubjectKind::kit) return SourceKind::kit;
  return kind == SubjectKind::ability ? SourceKind::ability : SourceKind::script;
}

// Loading a saved game takes out those who joined after it was saved.
bool can_be_traced(const State& state, const Wound& wound) {
  return wound.victim.raw < state.actors.count() && wound.doer.raw < state.actors.count();
}

}  // namespace

void Attribution::merge(const Attribution& other) {
  fights += other.fights;
  for (const DamageSource& more : other.sources) {
    const auto same =
        std::ranges::partition_point(sources, [&](const auto& each) { return identity_of(each) < identity_of(more); });
    if (same == sources.end() || identity_of(*same) != identity_of(more)) {
      sources.insert(same, more);
      continue;
    }
    same->damage.merge(more.damage);
    same->largest = std::max(same->largest, more.largest);
    merge_bin(same->last_blows, more.last_blows);
    same->in_last_moments.add(more.in_last_moments.value());
  }
  lost_in_wave.resize(std::max(lost_in_wave.size(), other.lost_in_wave.size()));
  for (std::size_t wave = 0; const Bin& more : other.lost_in_wave) merge_bin(lost_in_wave[wave++], more);
}

void SourceKeeper::add(const State& state, const std::vector<Wound>& wounds, std::int64_t fight, Attribution& sum) {
  ++sum.fights;
  // Wounds come in runs from one source, so the latest on each side saves looking most of them up.
  std::array<std::pair<const Wound*, std::size_t>, 2> latest{};
  for (const Wound& wound : wounds) {
    if (!can_be_traced(state, wound)) continue;
    const bool is_taken = state.actors[wound.victim].team == kHomeTeam;
    auto& [alike, row] = latest[is_taken ? 1 : 0];
    if (alike == nullptr || alike->doer != wound.doer || alike->account != wound.account ||
        alike->topic != wound.topic) {
      if (!is_taken && !(wound.doer && state.actors[wound.doer].team == kHomeTeam)) continue;
      row = row_of(state, wound, is_taken, sum);
      alike = &wound;
    }
    in_this_fight_[row] += wound.lost;
  }
  if (state.outcome == Outcome::loss) add_loss(state, wounds, fight, sum);
  for (std::size_t row = 0; row < in_this_fight_.size(); ++row) {
    const Health damage = std::exchange(in_this_fight_[row], 0);
    if (damage == 0) continue;
    sum.sources[row].damage.add(damage);
    sum.sources[row].largest = std::max(sum.sources[row].largest, damage);
  }
}

void SourceKeeper::add_loss(const State& state, const std::vector<Wound>& wounds, std::int64_t fight,
                            Attribution& sum) {
  const auto wave = static_cast<std::size_t>(state.waves.come);
  sum.lost_in_wave.resize(std::max(sum.lost_in_wave.size(), wave + 1));
  sum.lost_in_wave[wave].add(1, {.fight = fight});
  const bool is_teams = stage_.rules.knockout.loses == Loser::team;
  bool is_last = true;
  for (auto wound = wounds.rbegin(); wound != wounds.rend() && wound->time > state.time - kLastMoments; ++wound) {
    if (!can_be_traced(state, *wound)) continue;
    const Actor& victim = state.actors[wound->victim];
    if (is_teams ? victim.team != kHomeTeam || victim.owner : wound->victim != kPlayer) continue;
    const std::size_t row = row_of(state, *wound, true, sum);
    sum.sources[row].in_last_moments.add(wound->lost);
    if (std::exchange(is_last, false)) sum.sources[row].last_blows.add(1, {.fight = fight});
  }
}

std::size_t SourceKeeper::row_of(const State& state, const Wound& wound, bool is_taken, Attribution& sum) {
  ArchetypeId who;
  Key key{is_taken};
  if (wound.doer) {
    const Actor& doer = state.actors[wound.doer];
    who = (doer.owner ? state.actors[doer.owner] : doer).name.archetype;
    if (doer.owner) {
      key = {is_taken, SourceKind::summon, doer.name.archetype.raw};
    } else if (wound.topic.kind == SubjectKind::buff) {
      key = {is_taken, SourceKind::buff, wound.topic.id};
    } else if (state.ledger.accounts.holds(wound.account)) {
      const Topic topic = state.ledger.accounts[wound.account].topic;
      key = {is_taken, source_kind_of(topic.kind), topic.id};
    }
  }
  auto& rows = known_[who ? static_cast<std::size_t>(who.raw) + 1 : 0];
  for (const auto& [known, row] : rows) {
    if (known == key) return row;
  }
  return rows.emplace_back(key, add_row(who, key, sum)).second;
}

// Two waves may have NPCs of one id, and they share a row.
std::size_t SourceKeeper::add_row(ArchetypeId who, Key key, Attribution& sum) {
  const DamageSource blank{key.is_taken, who ? stage_.archetypes[who].name : "", key.kind, name_for(key)};
  const auto same =
      std::ranges::find_if(sum.sources, [&](const auto& each) { return identity_of(each) == identity_of(blank); });
  const auto row = static_cast<std::size_t>(same - sum.sources.begin());
  if (row == sum.sources.size()) sum.sources.push_back(blank);
  in_this_fight_.resize(sum.sources.size());
  return row;
}

std::string SourceKeeper::name_for(Key key) const {
  const Rules& rules = stage_.rules;
  switch (key.kind) {
    case SourceKind::ability: return rules.abilities[{key.id}].name;
    case SourceKind::buff: return rules.buffs[{key.id}].name;
    case SourceKind::passive: return rules.passives[{key.id}].name;
    case SourceKind::kit: return rules.kits[{key.id}].name;
    case SourceKind::summon: return stage_.archetypes[{key.id}].name;
    case SourceKind::script: break;
  }
  return "script";
}

}  // namespace spar
