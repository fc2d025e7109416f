#include "core/combat/health.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/pushes.hpp"
#include "core/combat/results.hpp"
#include "core/combat/triggers.hpp"
#include "core/model/witness.hpp"

namespace spar {
namespace {

// Wards are spent oldest first, and before the shield that the bearer's kit has of its own.
SPAR_COLD Health drain_shield(Fight& fight, ActorId id, Health amount) {
  if (amount == 0) return 0;
  Ledger& ledger = fight.state.ledger;
  const Health absorbed = fight.state.actors[id].shield.draw(fight.now(), amount);
  for (Health left = absorbed; Ward & ward : ledger.wards) {
    if (ward.bearer != id) continue;
    const Health spent = std::min(left, ward.left);
    ledger.accounts[ward.account].shielded += spent;
    ward.left -= spent;
    left -= spent;
  }
  std::erase_if(ledger.wards, [](const Ward& ward) { return ward.left == 0; });
  return absorbed;
}

void record_damage(const Fight& fight, const Result& result, Health absorbed, Health dealt) {
  if (fight.events == nullptr) return;
  if (fight.witness != nullptr) fight.witness->on_wound(fight, result, dealt);
  const Cause& cause = result.cause;
  const bool is_blow = result.hit == HitKind::blow;
  const Topic topic = is_blow || cause.topic.kind != SubjectKind::ability ? cause.topic : Topic{};
  fight.record({.kind = is_blow ? EventKind::hit : EventKind::damaged,
                .actor = is_blow ? cause.doer : result.recipient,
                .target = is_blow ? result.recipient : cause.doer,
                .subject = topic.id,
                .about = topic.kind,
                .amount = result.amount,
                .hp = fight.state.actors[result.recipient].hp,
                .absorbed = absorbed,
                .critical = cause.hit.critical});
}

void gain_health(Fight& fight, ActorId id, Health amount, AccountId account) {
  Actor& actor = fight.state.actors[id];
  const Health gained = std::min(amount, actor.max_hp - actor.hp);
  actor.hp += gained;
  if (account) fight.state.ledger.accounts[account].healed += gained;
  fight.announce(kHealthChange);
  fight.record({.kind = EventKind::healed, .actor = id, .amount = gained, .hp = actor.hp});
}

}  // namespace

// Hits that land together share what the target lost, so that their order gives none of them more.
SPAR_COLD void signal_damage(Fight& fight, Result& result) {
  const Toll& toll = fight.pending.tolls[result.recipient];
  Cause& cause = result.cause;
  cause.target = result.recipient;
  cause.hit.dealt = fight.health.in_points(toll.lost);
  if (result.amount != toll.harm) {
    cause.hit.dealt = product(cause.hit.dealt, Number{result.amount * kOne.raw / toll.harm});
  }
  if (result.amount > 0) raise(fight, SignalKind::hurt, result.recipient, cause.doer, cause);
  if (!cause.doer) return;
  if (toll.falls && result.amount > 0) fight.pending.fatal_hits.push_back(cause);
  const bool only_helps =
      result.amount == 0 && fight.state.actors[cause.doer].team == fight.state.actors[cause.target].team;
  if (cause.hit.proc.raw <= 0 || only_helps) return;
  for (const SignalKind kind : {SignalKind::hit, SignalKind::crit}) {
    if (kind == SignalKind::crit && !cause.hit.critical) break;
    raise_own(fight, kind, cause);
    raise(fight, kind, cause.doer, result.recipient, cause);
  }
}

void apply_damage(Fight& fight, const Result& result) {
  const ActorId id = result.recipient;
  const Cause& cause = result.cause;
  if (result.hit == HitKind::blow && fight.hooks.on_blow != nullptr) fight.hooks.on_blow(fight, id);
  if (result.is_spared) return;
  Actor& actor = fight.state.actors[id];
  Toll& toll = fight.pending.tolls[id];
  const Health absorbed = actor.shield.exists() ? drain_shield(fight, id, result.amount) : 0;
  const Health dealt = std::min(result.amount - absorbed, health_to_lose(actor));
  const Health overkill = result.amount - absorbed - dealt;
  actor.hp -= dealt;
  actor.damage_taken += dealt;
  toll.harm_to_come -= result.amount;
  if (fight.wounds != nullptr && dealt > 0)
    fight.wounds->push_back({fight.now(), id, cause.doer, cause.account, cause.topic, dealt});
  if (actor.hp == 0 && !actor.ko) {
    toll.debt += overkill;
    fight.agenda.knockouts = true;
  }
  if (cause.account && cause.doer != id) {
    Account& account = fight.state.ledger.accounts[cause.account];
    account.hits += result.hit == HitKind::blow ? 1 : 0;
    account.absorbed += absorbed;
    account.dealt += dealt;
    account.overkill += overkill;
  }
  if (fight.hooks.on_harm != nullptr) fight.hooks.on_harm(fight, id, result.amount);
  fight.announce(kHealthChange);
  record_damage(fight, result, absorbed, dealt);
  if (toll.falls || result.hit != HitKind::blow) return;
  stagger(fight, id);
  if (result.push != Vec{}) knock_back(fight, id, result.push);
}

SPAR_COLD void apply_healing(Fight& fight, const Result& result) {
  Toll& toll = fight.pending.tolls[result.recipient];
  const Health repaid = std::min(result.amount, toll.debt);
  toll.debt -= repaid;
  if (!toll.falls) gain_health(fight, result.recipient, result.amount - repaid, result.cause.account);
}

SPAR_COLD void apply_shield(Fight& fight, const Result& result) {
  Pool& shield = fight.state.actors[result.recipient].shield;
  const Health before = shield.at(fight.now());
  shield.add(fight.now(), result.amount, fight.health.most());
  fight.announce(kHealthChange);
  fight.record({.kind = EventKind::shielded, .actor = result.recipient, .amount = result.amount});

  const Ward given{result.recipient, result.cause.account, shield.level - before};
  if (!given.account || given.left == 0) return;
  std::vector<Ward>& wards = fight.state.ledger.wards;
  const auto same = std::ranges::find_if(
      wards, [&](const Ward& each) { return each.bearer == given.bearer && each.account == given.account; });
  if (same == wards.end()) {
    wards.push_back(given);
    return;
  }
  same->left += given.left;
}

void damage(Fight& fight, ActorId id, Health amount) {
  Result& result = fight.pending.results.emplace_back(id, Cause{.self = id, .source = id});
  result.hit = HitKind::staged;
  result.amount = fight.state.actors[id].grants.has(Grant::invulnerable) ? 0 : amount;
  result.cause.hit.damage = fight.health.in_points(result.amount);
  apply_results(fight);
}

bool heal(Fight& fight, ActorId id, Health amount, AccountId account) {
  if (fight.state.actors[id].ko && !fight.archetype_of(id).when_down.can_heal)
    return fight.refuse({.actor = id, .attempt = Attempt::heal, .reason = Refusal::knocked_out});
  gain_health(fight, id, amount, account);
  return true;
}

}  // namespace spar
