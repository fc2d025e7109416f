#include "replay/explain/workings.hpp"

#include <fmt/format.h>

#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"
#include "core/formula/variables.hpp"
#include "run/narration.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Stats of different actors can hang on each other in a ring.
constexpr int kDeepestStat = 4;
constexpr int kMostStatsOpened = 100;

std::string figure(Number value) { return format_decimal(value.raw); }

std::string as_share(Number value) { return figure(value * 100) + "%"; }

std::string by_formula(const Shared<Expression>& formula) { return formula ? ", from `" + formula->text + "`" : ""; }

std::string spell_name(const Stage& stage, const Instruction& name) {
  const Variable variable = variable_in(name);
  const auto row = [&](SubjectKind kind) {
    return fmt::format("{}.{}", name_of(variable), name_of(stage, {kind, name.argument}));
  };
  const auto count = [&](const std::string& side) {
    return name.argument < 0 ? side : side + "." + stage.rules.tags[{name.argument}].name;
  };
  switch (variable) {
    case Variable::cooldown:
    case Variable::charges: return row(SubjectKind::ability);
    case Variable::buff:
    case Variable::buff_left: return row(SubjectKind::buff);
    case Variable::passive: return row(SubjectKind::passive);
    case Variable::luck: return "the roll of `random`, from 0 to 1,";
    case Variable::tag: return "is." + stage.rules.tags[{name.argument}].name;
    case Variable::granted: return std::string{kNames<Grant>[static_cast<std::size_t>(name.argument)]};
    case Variable::count_of_enemies: return count("enemies");
    case Variable::count_of_allies: return count("allies");
    case Variable::count_of_all: return count("actors");
    case Variable::hit_type: return "hit.type." + stage.rules.damage_types[{name.argument}].name;
    default: break;
  }
  const std::string_view word = name_of(variable);
  return word.starts_with("hit_") ? "hit." + std::string{word.substr(4)} : std::string{word};
}

// Under some rules, a punch deals the damage of the mode in which it lands.
std::string by_mode(const Fight& fight, const Hit& hit, const Cause& cause) {
  if (hit.kind != HitKind::blow || cause.topic.kind != SubjectKind::ability) return "";
  const Actor& attacker = fight.state.actors[cause.doer];
  const Slot& slot = fight.state.slots[attacker.action.slot];
  if (!slot.deals_as && slot.deals_instead < 0) return "";
  return fmt::format(", as it landed in {} mode", fight.stage.rules.modes[attacker.modes.mode].name);
}

bool is_of_an_actor(Variable variable) {
  return (variable >= Variable::hp && variable <= Variable::ko) || variable == Variable::place_in_team;
}

}  // namespace

Explanation Workings::of_stat(ActorId id, StatId stat) {
  const Stage& stage = fight_.stage;
  const Stat& rules = stage.rules.stats[stat];
  const Number value = fight_.stat(id, stat);
  Explanation line{.text = fmt::format("{}'s {} is {}", called(stage, fight_.state, id), rules.name, figure(value))};
  if (depth_ == kDeepestStat || ++stats_opened_ > kMostStatsOpened) return line;
  const StatWorking working = working_of_stat(fight_, id, stat);
  const Shared<Expression> formula =
      working.has_own_base ? Shared<Expression>{} : fight_.archetype_of(id).bases[stat].expression;
  if (working.modifiers.empty() && !formula && working.base == value) return line;

  ++depth_;
  line.parts.push_back({.text = figure(working.base) + " base" + by_formula(formula),
                        .parts = of_formula(formula, cause_of(fight_, id)),
                        .is_folded = true});
  for (const Layer layer : {Layer::add, Layer::increase, Layer::multiply}) {
    for (const ModifierAtWork& each : working.modifiers) {
      if (each.modifier->layer == layer) line.parts.push_back(of_modifier(id, each));
    }
  }
  --depth_;
  if (!is_in(working.unbounded, {rules.min, rules.max}))
    line.parts.push_back({.text = fmt::format("that makes {}, which is past its limit", figure(working.unbounded))});
  return line;
}

Explanation Workings::of_modifier(ActorId id, const ModifierAtWork& each) {
  const Topic topic = topic_of(*each.status);
  const Layer layer = each.modifier->layer;
  const std::string source = word_or_quoted(name_of(fight_.stage, topic));
  if (each.size != (layer == Layer::multiply ? kOne : Number{}) && std::ranges::count(sources_, source) == 0)
    sources_.push_back(source);

  std::string text = layer == Layer::increase ? as_share(each.size) : figure(each.size);
  if (layer == Layer::multiply) text.insert(0, "× ");
  if (layer != Layer::multiply && each.size.raw >= 0) text.insert(0, "+");
  text += " by " + called(fight_.stage, topic);
  if (each.status->source && each.status->source != id)
    text += " from " + called(fight_.stage, fight_.state, each.status->source);
  if (each.status->stacks > 1) text += fmt::format(", with {} stacks", each.status->stacks);
  if (each.status->fade != kOne) text += ", faded to " + as_share(each.status->fade);
  const Shared<Expression>& formula = each.modifier->value.expression;
  Explanation line{.text = text, .rule = rule_of(fight_.stage, topic), .is_folded = true};
  if (formula) {
    line.parts = of_formula(formula, cause_of(fight_, id, *each.status));
    line.parts.insert(line.parts.begin(), {.text = "from `" + formula->text + "`"});
  }
  return line;
}

Explanations Workings::of_formula(const Shared<Expression>& formula, const Cause& cause) {
  Explanations lines;
  if (!formula) return lines;
  std::vector<Instruction> told;
  Plainly plainly;
  evaluate(*formula, plainly, [&](const Instruction& name) {
    const std::span rest{&name, formula->code.data() + formula->code.size()};
    Watch unused;
    const Number value = read_variable(fight_, rest, cause, unused).value;
    if (std::ranges::count(told, name) == 0) lines.push_back(of_name(rest, cause, value));
    told.push_back(name);
    return value;
  });
  return lines;
}

Explanation Workings::of_name(std::span<const Instruction> rest, const Cause& cause, Number value) {
  const Instruction& name = rest.front();
  if (!is_of_an_actor(variable_in(name))) return {.text = spell_name(fight_.stage, name) + " is " + figure(value)};
  const ActorId whose = actor_named_by(fight_, party_in(name), cause);
  if (!whose) return {.text = fmt::format("there is no {}", name_of(party_in(name)))};
  if (variable_in(name) == Variable::stat) return of_stat(whose, {name.argument});
  const ModeId mode = variable_in(name) == Variable::mode ? fight_.state.actors[whose].modes.mode : ModeId{};
  return {.text =
              fmt::format("{}'s {} is {}", called(fight_.stage, fight_.state, whose), spell_name(fight_.stage, name),
                          mode ? fight_.stage.rules.modes[mode].name : figure(value))};
}

Explanation Workings::of_step(const Hit& hit, const Cause& cause, const HitStep& step) {
  const DamageType& type = fight_.stage.rules.damage_types[hit.damage.type];
  const auto scaling = [&](const std::string& what, Explanations parts) {
    return Explanation{.text = fmt::format("× {} {} = {}", figure(step.factor), what, figure(step.amount)),
                       .parts = std::move(parts)};
  };
  const auto of_type = [&](const Shared<Expression>& formula) {
    Cause between = cause_of(fight_, cause.doer, hit.target);
    between.hit = step.stage == HitStage::avoid_chance ? cause.hit : fight_.pending.results.back().cause.hit;
    if (step.stage == HitStage::dealt_by_type) between.hit.damage = cause.hit.damage;
    Explanations parts = of_formula(formula, between);
    if (formula) parts.insert(parts.begin(), {.text = "from `" + formula->text + "`"});
    return parts;
  };
  switch (step.stage) {
    case HitStage::hit_chance: {
      Explanations parts = of_formula(hit.damage.hit_chance.expression, cause);
      if (hit.kind == HitKind::blow && fight_.stat(cause.doer, kHitBonus).raw != 0)
        parts.push_back(of_stat(cause.doer, kHitBonus));
      return {"the roll failed: its chance to hit was " + as_share(step.factor), parts};
    }
    case HitStage::avoid_chance:
      return {
          fmt::format("it was avoided: the chance of that, for {} damage, was {}", type.name, as_share(step.factor)),
          of_type(type.avoided.expression)};
    case HitStage::base:
      return {.text = figure(step.amount) + " base damage" + by_mode(fight_, hit, cause) +
                      by_formula(hit.damage.low.expression),
              .parts = of_formula(hit.damage.low.expression, cause),
              .rule = rule_of(fight_.stage, cause.topic)};
    case HitStage::roll:
      return {fmt::format("rolled, up to {} = {}", figure(step.factor), figure(step.amount)),
              of_formula(hit.damage.high.expression, cause)};
    case HitStage::times: return scaling("stacks", {});
    case HitStage::critical: return scaling("critical", of_formula(hit.damage.crit_multiplier.expression, cause));
    case HitStage::dealt_bonus: {
      Explanations parts{of_stat(cause.doer, kDamageBonus)};
      if (hit.bonus.raw != 0) parts.push_back({.text = "+" + format_percent(hit.bonus) + " by a combo, or by holding"});
      return scaling("damage bonus", parts);
    }
    case HitStage::dealt_by_type: return scaling("dealt as " + type.name, of_type(type.dealt.expression));
    case HitStage::taken_bonus: return scaling("damage taken", {of_stat(hit.target, kDamageTakenBonus)});
    case HitStage::taken_by_type: return scaling("taken as " + type.name, of_type(type.taken.expression));
    case HitStage::guard: break;
  }
  return scaling("past the guard", {});
}

Explanations Workings::of_hit(const Hit& hit, const Cause& cause, std::span<const HitStep> steps) {
  Explanations lines;
  for (const HitStep& step : steps) {
    if (step.stage <= HitStage::roll || step.stage == HitStage::critical || step.factor != kOne)
      lines.push_back(of_step(hit, cause, step));
  }
  if (!sources_.empty()) lines.insert(lines.begin(), {.text = "changed by " + joined(sources_, ", ")});
  return lines;
}

}  // namespace spar
