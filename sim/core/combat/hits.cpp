#include "core/combat/hits.hpp"

#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"

namespace spar {
namespace {

// An ability's blows are numbered by the attacker's count of them. Every other hit brings dice of its own.
class HitDice {
 public:
  HitDice(Fight& fight, const Hit& hit, const Cause& cause) : dice_(cause.dice), actor_(hit.target) {
    if (hit.kind != HitKind::blow || cause.topic.kind != SubjectKind::ability) return;
    dice_ = fight.state.dice;
    actor_ = cause.doer;
    count_ = static_cast<std::uint32_t>(fight.state.actors[cause.doer].strikes++);
  }

  [[nodiscard]] Roll roll(Purpose purpose) const { return dice_.roll(actor_, purpose, count_); }
  [[nodiscard]] bool comes_up(Purpose purpose, Percent chance) const {
    return chance >= kWhole || (chance.raw > 0 && roll(purpose).under(chance));
  }

 private:
  Dice dice_;
  ActorId actor_;
  std::uint32_t count_ = 0;
};

Number scaled(Number amount, Number factor) {
  return factor == kOne ? amount : std::min(product(amount, std::max(factor, Number{})), kMostDamage);
}

// A buff's bonus to a chance is for blows alone.
Percent chance_of(const Fight& fight, const Chance& chance, StatId bonus, const Hit& hit, const Cause& cause) {
  const Percent own = value_of(fight, chance, cause);
  return hit.kind == HitKind::blow ? own + from_number<Percent>(fight.stat(cause.doer, bonus)) : own;
}

// A damage type's formulas see the attacker and the target, whatever the hit came from.
SPAR_COLD Cause between_the_two(const Fight& fight, const Hit& hit, const Cause& cause) {
  Cause between = cause_of(fight, cause.doer, hit.target);
  between.hit = cause.hit;
  return between;
}

template <class T>
auto by_type(const Fight& fight, const T& formula, const Hit& hit, const Cause& cause) {
  return formula.expression ? value_of(fight, formula, between_the_two(fight, hit, cause)) : formula.fixed;
}

bool is_avoided(Fight& fight, const Hit& hit, const Cause& cause, const HitDice& dice) {
  const DamageType& type = fight.stage.rules.damage_types[hit.damage.type];
  const bool is_blocked = fight.state.actors[hit.target].grants.has(Grant::invulnerable);
  if (!is_blocked && dice.comes_up(Purpose::hit, chance_of(fight, hit.damage.hit_chance, kHitBonus, hit, cause)) &&
      !dice.comes_up(Purpose::avoid, by_type(fight, type.avoided, hit, cause)))
    return false;
  if (hit.kind == HitKind::blow || !is_blocked) {
    fight.record({.kind = is_blocked ? EventKind::blocked : EventKind::miss,
                  .actor = cause.doer,
                  .target = hit.target,
                  .subject = cause.topic.id,
                  .about = cause.topic.kind});
  }
  return true;
}

// The share that the best of the target's guards lets through.
SPAR_COLD std::optional<Percent> guarded_share(const Fight& fight, const Hit& hit, const Cause& cause) {
  const Actor& target = fight.state.actors[hit.target];
  std::optional<Percent> least;
  if (hit.kind == HitKind::tick || cause.doer == hit.target) return least;
  for (const Status& status : target.statuses) {
    const Shared<Guard>& guard = traits_of(fight.stage.rules, status).guard;
    if (!guard || !status.counts_at(fight.now())) continue;
    Cause of_guard = cause_of(fight, hit.target, status);
    of_guard.target = cause.doer;
    const Cone front{target.facing, pixels(2), value_of(fight, guard->angle, of_guard)};
    if (cone_hits_box(front, scaled_to(cause.place - target.pos, pixels(1)), {}))
      least = std::min(least.value_or(kWhole), value_of(fight, guard->passes, of_guard));
  }
  return least;
}

Number rolled_damage(const Fight& fight, const Hit& hit, const Cause& cause, const HitDice& dice) {
  Number amount = value_of(fight, hit.damage.low, cause);
  if (hit.damage.is_rolled) {
    const auto low = static_cast<std::int32_t>(fight.health.of(amount));
    const auto high = static_cast<std::int32_t>(fight.health.of(value_of(fight, hit.damage.high, cause)));
    amount = fight.health.in_points(dice.roll(Purpose::damage).between(low, std::max(low, high)));
  }
  return std::min(amount * hit.times, kAmounts.high);
}

SPAR_COLD Vec knockback_of(const Fight& fight, const Hit& hit, const Cause& cause) {
  const Vec away = fight.state.actors[hit.target].pos - cause.place;
  return scaled_to(away == Vec{} ? direction_of(fight.state.actors[cause.doer].facing) : away, hit.knockback);
}

}  // namespace

bool resolve_hit(Fight& fight, const Hit& hit, const Cause& cause) {
  const HitDice dice{fight, hit, cause};
  if (is_avoided(fight, hit, cause, dice)) return false;
  const std::optional<Percent> guarded =
      fight.state.actors[hit.target].has_guard ? guarded_share(fight, hit, cause) : std::nullopt;

  Result& result = fight.pending.results.emplace_back(hit.target, cause);
  HitFacts& facts = result.cause.hit;
  const DamageType& type = fight.stage.rules.damage_types[hit.damage.type];
  Number amount = rolled_damage(fight, hit, cause, dice);
  facts.type = hit.damage.type;
  facts.proc = value_of(fight, hit.damage.proc, cause);
  facts.critical = dice.comes_up(Purpose::critical, chance_of(fight, hit.damage.crit_chance, kCritBonus, hit, cause));
  if (facts.critical) amount = scaled(amount, to_number(value_of(fight, hit.damage.crit_multiplier, cause)));
  if (cause.doer != hit.target) {
    amount = scaled(amount, kOne + fight.stat(cause.doer, kDamageBonus) + to_number(hit.bonus));
    amount = scaled(amount, by_type(fight, type.dealt, hit, result.cause));
  }
  facts.damage = amount;
  amount = scaled(amount, kOne + fight.stat(hit.target, kDamageTakenBonus));
  amount = scaled(amount, by_type(fight, type.taken, hit, result.cause));
  if (guarded) amount = scaled(amount, to_number(*guarded));

  result.hit = hit.kind;
  result.amount = fight.health.of(amount);
  if (hit.knockback.raw > 0 && !guarded) result.push = knockback_of(fight, hit, cause);
  result.is_spared =
      hit.kind == HitKind::blow && fight.hooks.is_protected != nullptr && fight.hooks.is_protected(fight, hit.target);
  return true;
}

}  // namespace spar
