#include "play/own_metrics.hpp"

#include "core/formula/formulas.hpp"

namespace spar {
namespace {

ActorId target_of_metric(const State& state, const OwnMetric& metric) {
  if (metric.target.archetype) return find_actor(state, metric.target);
  for (const ActorId id : state.npcs()) {
    if (state.actors[id].team != kHomeTeam && state.actors[id].takes_part()) return id;
  }
  return {};
}

HitFacts facts_of_fight(const Fight& fight) {
  const State& state = fight.state;
  Health dealt = 0;
  std::array<std::int64_t, 2> hits{};
  for (const Account& account : state.ledger.accounts) {
    const bool is_home = state.actors[account.owner].team == kHomeTeam;
    dealt += is_home ? account.dealt : 0;
    hits[is_home ? 0 : 1] += account.hits;
  }
  const auto held = [](std::int64_t count) { return number(std::min(count, rounded(kLargestNumber))); };
  HitFacts facts;
  facts.critical = state.outcome == Outcome::win;
  facts.targets = state.outcome == Outcome::loss ? 1 : 0;
  facts.dealt = fight.health.in_points(std::min(dealt, fight.health.of(kLargestNumber)));
  facts.proc = held(hits[0]);
  facts.damage = held(hits[1]);
  return facts;
}

}  // namespace

std::optional<Number> value_at_end(const Fight& fight, const OwnMetric& metric) {
  Cause cause = cause_of(fight, kPlayer, target_of_metric(fight.state, metric));
  cause.hit = facts_of_fight(fight);
  if (!holds(fight, metric.when, cause)) return std::nullopt;
  return work_out(fight, metric.value, cause);
}

}  // namespace spar
