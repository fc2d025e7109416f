#include "core/combat/hits.hpp"

#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"
#include "core/model/witness.hpp"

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

// A batch takes no notes, and pays for none.
struct NoSteps {
  void push_back(const HitStep& /*step*/) {}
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

template <class Steps>
bool is_avoided(Fight& fight, const Hit& hit, const Cause& cause, const HitDice& dice, Steps& steps) {
  const DamageType& type = fight.stage.rules.damage_types[hit.damage.type];
  const auto gets_past = [&](HitStage stage, Purpose purpose, Percent chance) {
    if (dice.comes_up(purpose, chance) == (purpose == Purpose::hit)) return true;
    steps.push_back({stage, to_number(chance)});
    return false;
  };
  const bool is_blocked = fight.state.actors[hit.target].grants.has(Grant::invulnerable);
  if (!is_blocked &&
      gets_past(HitStage::hit_chance, Purpose::hit, chance_of(fight, hit.damage.hit_chance, kHitBonus, hit, cause)) &&
      gets_past(HitStage::avoid_chance, Purpose::avoid, by_type(fight, type.avoided, hit, cause)))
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

template <class Steps>
Number rolled_damage(const Fight& fight, const Hit& hit, const Cause& cause, const HitDice& dice, Steps& steps) {
  Number amount = value_of(fight, hit.damage.low, cause);
  steps.push_back({HitStage::base, kOne, amount});
  if (hit.damage.is_rolled) {
    const auto low = static_cast<std::int32_t>(fight.health.of(amount));
    const auto high = static_cast<std::int32_t>(fight.health.of(value_of(fight, hit.damage.high, cause)));
    amount = fight.health.in_points(dice.roll(Purpose::damage).between(low, std::max(low, high)));
    steps.push_back({HitStage::roll, fight.health.in_points(std::max(low, high)), amount});
  }
  amount = std::min(amount * hit.times, kAmounts.high);
  steps.push_back({HitStage::times, number(hit.times), amount});
  return amount;
}

SPAR_COLD Vec knockback_of(const Fight& fight, const Hit& hit, const Cause& cause) {
  const Vec away = fight.state.actors[hit.target].pos - cause.place;
  return scaled_to(away == Vec{} ? direction_of(fight.state.actors[cause.doer].facing) : away, hit.knockback);
}

template <class Steps>
bool work_out_hit(Fight& fight, const Hit& hit, const Cause& cause, Steps& steps) {
  const HitDice dice{fight, hit, cause};
  if (is_avoided(fight, hit, cause, dice, steps)) return false;
  const std::optional<Percent> guarded =
      fight.state.actors[hit.target].has_guard ? guarded_share(fight, hit, cause) : std::nullopt;

  Result& result = fight.pending.results.emplace_back(hit.target, cause);
  HitFacts& facts = result.cause.hit;
  const DamageType& type = fight.stage.rules.damage_types[hit.damage.type];
  Number amount = rolled_damage(fight, hit, cause, dice, steps);
  const auto scale = [&](HitStage stage, Number factor) {
    amount = scaled(amount, factor);
    steps.push_back({stage, factor, amount});
  };
  facts.type = hit.damage.type;
  facts.proc = value_of(fight, hit.damage.proc, cause);
  facts.critical = dice.comes_up(Purpose::critical, chance_of(fight, hit.damage.crit_chance, kCritBonus, hit, cause));
  if (facts.critical) scale(HitStage::critical, to_number(value_of(fight, hit.damage.crit_multiplier, cause)));
  if (cause.doer != hit.target) {
    scale(HitStage::dealt_bonus, kOne + fight.stat(cause.doer, kDamageBonus) + to_number(hit.bonus));
    scale(HitStage::dealt_by_type, by_type(fight, type.dealt, hit, result.cause));
  }
  facts.damage = amount;
  scale(HitStage::taken_bonus, kOne + fight.stat(hit.target, kDamageTakenBonus));
  scale(HitStage::taken_by_type, by_type(fight, type.taken, hit, result.cause));
  if (guarded) scale(HitStage::guard, to_number(*guarded));

  result.hit = hit.kind;
  result.amount = fight.health.of(amount);
  if (hit.knockback.raw > 0 && !guarded) result.push = knockback_of(fight, hit, cause);
  result.is_spared =
      hit.kind == HitKind::blow && fight.hooks.is_protected != nullptr && fight.hooks.is_protected(fight, hit.target);
  return true;
}

SPAR_COLD bool work_out_before_witness(Fight& fight, const Hit& hit, const Cause& cause) {
  std::vector<HitStep> steps;
  const bool has_landed = work_out_hit(fight, hit, cause, steps);
  if (!steps.empty()) fight.witness->on_hit(fight, hit, cause, steps);
  return has_landed;
}

}  // namespace

bool resolve_hit(Fight& fight, const Hit& hit, const Cause& cause) {
  if (fight.witness != nullptr) [[unlikely]]
    return work_out_before_witness(fight, hit, cause);
  NoSteps none;
  return work_out_hit(fight, hit, cause, none);
}

}  // namespace spar
