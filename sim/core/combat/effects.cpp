#include "core/combat/effects.hpp"

#include "core/combat/hits.hpp"
#include "core/combat/selectors.hpp"
#include "core/combat/things.hpp"
#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"

namespace spar {
namespace {

class EffectResolver {
 public:
  EffectResolver(Fight& fight, bool is_tick) : fight_(fight), is_tick_(is_tick) {}

  void resolve(const Effect& effect, Cause cause) const {
    if (is_lunge(effect.kind) || !comes_about(fight_, effect, cause)) return;
    if (effect.from) {
      const Vec spot = find_spot(fight_, *effect.from, cause);
      if (spot == cause.aim || !effect.from->ahead.is_zero()) cause.aim = cause.aim + spot - cause.place;
      cause.place = spot;
    }
    const Selected selected{fight_, effect.to, cause};
    if (effect.to.whom == Whom::selection) cause.hit.targets = selected.count();
    for (std::int32_t place = 0; place < selected.count(); ++place) {
      if (effect.to.whom == Whom::selection) {
        count_consequence(fight_, effect.where);
        cause.target = selected.at(place);
        cause.dice = cause.dice.branch(0, 1);
      }
      resolve_for(selected.at(place), effect, cause);
    }
  }

 private:
  template <class T>
  [[nodiscard]] std::int32_t times_for(const T& formula, const Cause& cause) const {
    const auto is_stacks = [](const Instruction& each) { return each == reading_of(Variable::stacks); };
    return is_tick_ && !(formula.expression && std::ranges::any_of(formula.expression->code, is_stacks)) ? cause.stacks
                                                                                                         : 1;
  }

  [[nodiscard]] Health amount_of(const Effect& effect, const Cause& cause) const {
    return fight_.health.of(Amount::held(value_of(fight_, effect.amount, cause) * times_for(effect.amount, cause)));
  }

  [[nodiscard]] Millis length_of(const Effect& effect, const Cause& cause) const {
    return Wait::held(to_number(value_of(fight_, effect.length, cause)) * times_for(effect.length, cause));
  }

  [[nodiscard]] Result& add_result(ActorId recipient, const Effect& effect, const Cause& cause) const {
    Result& result = fight_.pending.results.emplace_back(recipient, cause);
    result.kind = effect.kind;
    result.effect = &effect;
    return result;
  }

  void resolve_for(ActorId recipient, const Effect& effect, const Cause& cause) const {
    const Actor& actor = fight_.state.actors[recipient];
    const bool is_of_thing = effect.kind == EffectKind::vanish && cause.own.thing != 0;
    if (actor.ko && effect.kind != EffectKind::group && !makes_something(effect.kind) && !is_of_thing) return;
    switch (effect.kind) {
      case EffectKind::damage:
        resolve_hit(fight_,
                    {.kind = is_tick_ ? HitKind::tick : HitKind::effect,
                     .target = recipient,
                     .damage = effect.damage,
                     .times = times_for(effect.damage.low, cause)},
                    cause);
        break;
      case EffectKind::heal:
      case EffectKind::shield:
      case EffectKind::restore: add_result(recipient, effect, cause).amount = amount_of(effect, cause); break;
      case EffectKind::stun:
        if (actor.grants.has(Grant::invulnerable)) break;
        [[fallthrough]];
      case EffectKind::invulnerable:
      case EffectKind::reduce_cooldown: add_result(recipient, effect, cause).length = length_of(effect, cause); break;
      case EffectKind::buff: resolve_buff(add_result(recipient, effect, cause)); break;
      case EffectKind::push:
      case EffectKind::pull: resolve_shove(add_result(recipient, effect, cause)); break;
      case EffectKind::summon: resolve_summon(add_result(recipient, effect, cause)); break;
      case EffectKind::shoot: resolve_shots(fight_, effect, aimed(recipient, effect, cause)); break;
      case EffectKind::zone:
        resolve_zone(fight_, add_result(recipient, effect, placed(recipient, effect, cause)));
        break;
      case EffectKind::group: resolve_group(recipient, effect, cause); break;
      default: std::ignore = add_result(recipient, effect, cause);
    }
  }

  // A zone or a summon appears where its recipient stands, unless the effect names a spot.
  [[nodiscard]] Cause placed(ActorId recipient, const Effect& effect, Cause cause) const {
    if (effect.towards) cause.aim = find_spot(fight_, *effect.towards, cause);
    if (!effect.from && effect.to.whom != Whom::self) cause.place = fight_.state.actors[recipient].pos;
    return cause;
  }

  // A shot flies at its recipient.
  [[nodiscard]] Cause aimed(ActorId recipient, const Effect& effect, Cause cause) const {
    if (effect.to.whom != Whom::self) cause.aim = fight_.state.actors[recipient].pos;
    if (effect.towards) cause.aim = find_spot(fight_, *effect.towards, cause);
    return cause;
  }

  // A buff's own numbers are read as it will see things, with its bearer as `self`.
  void resolve_buff(Result& result) const {
    const Effect& effect = *result.effect;
    const Buff& buff = fight_.stage.rules.buffs[effect.buff];
    result.count = value_of(fight_, effect.count, result.cause);
    result.potency = value_of(fight_, effect.potency, result.cause);
    const auto on_bearer = [&](const auto& formula) {
      if (!formula.expression) return formula.fixed;
      const Status coming{
          .index = effect.buff.raw, .source = result.cause.doer, .stacks = 1, .potency = result.potency};
      return value_of(fight_, formula, cause_of(fight_, result.recipient, coming));
    };
    result.length = effect.length.is_zero() ? on_bearer(buff.duration)
                                            : std::max(value_of(fight_, effect.length, result.cause), 1_ms);
    result.every = on_bearer(buff.every);
    result.most = on_bearer(buff.max_stacks);
  }

  // A pull stops at its centre, and a push goes its whole distance.
  void resolve_shove(Result& result) const {
    const Effect& effect = *result.effect;
    const Cause& cause = result.cause;
    const Vec pos = fight_.state.actors[result.recipient].pos;
    const Length distance = value_of(fight_, effect.distance, cause);
    const bool is_pull = effect.kind == EffectKind::pull;
    Vec way = is_pull ? cause.place - pos : pos - cause.place;
    if (effect.towards) way = find_spot(fight_, *effect.towards, cause) - pos;
    if (way == Vec{} && !is_pull) way = heading_towards(fight_, cause, cause.aim);
    result.push = is_pull && within(way, distance) ? way : scaled_to(way, distance);
    result.length = value_of(fight_, effect.length, cause);
  }

  void resolve_summon(Result& result) const {
    const Effect& effect = *result.effect;
    result.cause = placed(result.recipient, effect, result.cause);
    result.count = value_of(fight_, effect.count, result.cause);
    result.most = value_of(fight_, effect.most, result.cause);
    result.length = effect.length.is_zero() ? kNever : std::max(value_of(fight_, effect.length, result.cause), 1_ms);
    result.made = fight_.pending.summons.size();
    std::vector<StatValue>& stats = fight_.pending.summons.emplace_back();
    for (const StatFormula& each : effect.stats)
      stats.push_back({each.stat, value_of(fight_, each.value, result.cause)});
  }

  void resolve_group(ActorId recipient, const Effect& effect, const Cause& outer) const {
    Cause cause = aimed(recipient, effect, outer);
    if (effect.to.whom != Whom::self) cause.target = recipient;
    for (std::int32_t left = value_of(fight_, effect.count, outer); left > 0; --left) {
      for (const Effect& inner : effect.effects) {
        count_consequence(fight_, effect.where);
        resolve(inner, cause);
      }
    }
  }

  Fight& fight_;
  bool is_tick_;
};

}  // namespace

SPAR_COLD void resolve_effect(Fight& fight, const Effect& effect, const Cause& cause) {
  EffectResolver{fight, false}.resolve(effect, cause);
}

void resolve_effects(Fight& fight, const std::vector<Effect>& effects, const Cause& cause) {
  for (const Effect& effect : effects) resolve_effect(fight, effect, cause);
}

SPAR_COLD void resolve_ticks(Fight& fight, const std::vector<Effect>& effects, const Cause& cause) {
  for (const Effect& effect : effects) EffectResolver{fight, true}.resolve(effect, cause);
}

bool comes_about(Fight& fight, const Effect& effect, Cause& cause) {
  cause.dice = next_dice(fight, cause.self, effect.stream);
  if (!holds(fight, effect.when, cause)) return false;
  const Percent chance = value_of(fight, effect.chance, cause);
  return chance == kWhole || cause.dice.roll(cause.self, Purpose::chance, 0).under(chance);
}

}  // namespace spar
