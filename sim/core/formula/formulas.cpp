#include "core/formula/formulas.hpp"

#include "core/formula/variables.hpp"

namespace spar {
namespace {

struct Answer {
  Number value;
  bool has_overflowed = false;
};

SPAR_PHASE Trend read_any(const Fight& fight, const Expression& expression, const Instruction& instruction,
                          const Cause& cause, Watch& watch) {
  return read_variable(fight, {&instruction, expression.code.data() + expression.code.size()}, cause, watch);
}

SPAR_PHASE Millis steady_for(const Fight& fight, const Expression& expression, const Cause& cause, Watch& watch) {
  OverTime over_time;
  const Trend result = evaluate(expression, over_time, [&](const Instruction& instruction) {
    return read_any(fight, expression, instruction, cause, watch);
  });
  return result.slope.raw != 0 ? 1_ms : over_time.steady_for;
}

// Following trends costs more, so that is left until something is found to have one.
SPAR_PHASE Answer answer_to(const Fight& fight, const Expression& expression, const Cause& cause, Watch* watch) {
  Watch unused;
  Watch& narrowed = watch != nullptr ? *watch : unused;
  bool has_trend = false;
  Plainly plainly;
  const Number value = evaluate(expression, plainly, [&](const Instruction& instruction) {
    if (instruction.value == reading_of(Variable::stat).value) {  // Most names are these.
      narrowed.changes |= kOwnChange;
      return fight.stat(cause.self, {instruction.argument});
    }
    const Trend trend = read_any(fight, expression, instruction, cause, narrowed);
    has_trend = has_trend || trend.slope.raw != 0;
    return trend.value;
  });
  if (has_trend && watch != nullptr) schedule(watch->wakes, fight.now() + steady_for(fight, expression, cause, *watch));
  return {value, plainly.has_overflowed};
}

Number value_unless_overflowed(const Fight& fight, const Expression& formula, Answer answer) {
  if (!answer.has_overflowed) return answer.value;
  formula.where.blame("at " + std::to_string(fight.now().raw) + "ms, this formula overflows the limit of 2,147,483,647",
                      "make its numbers smaller, or hold them down with min() or clamp()");
}

}  // namespace

Cause cause_of(const Fight& fight, ActorId self, ActorId target) {
  const Actor& actor = fight.state.actors[self];
  return {.self = self,
          .target = target,
          .source = self,
          .doer = self,
          .place = actor.pos,
          .aim = target && target != self ? fight.state.actors[target].pos : actor.pos + direction_of(actor.facing),
          .dice = dice_of_the_moment(fight, actor)};
}

Number work_out(const Fight& fight, const Expression& formula, const Cause& cause) {
  return value_unless_overflowed(fight, formula, answer_to(fight, formula, cause, nullptr));
}

Number work_out(const Fight& fight, const Expression& formula, const Cause& cause, Watch& watch) {
  return value_unless_overflowed(fight, formula, answer_to(fight, formula, cause, &watch));
}

bool holds(const Fight& fight, const Expression& condition, const Cause& cause) {
  return answer_to(fight, condition, cause, nullptr).value.raw != 0;
}

bool holds(const Fight& fight, const Expression& condition, const Cause& cause, Watch& watch) {
  return answer_to(fight, condition, cause, &watch).value.raw != 0;
}

}  // namespace spar
