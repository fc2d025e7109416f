#include "replay/explain/conduct.hpp"

#include <fmt/format.h>

#include "core/combat/abilities.hpp"
#include "core/combat/areas.hpp"
#include "core/control/policy.hpp"
#include "core/formula/formulas.hpp"
#include "replay/explain/workings.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

std::string readiness_text(const Fight& fight, ActorId id, SlotId slot) {
  const Readiness readiness = earliest_press(fight, id, slot);
  if (readiness.reason == Refusal::none) return "ready";
  const bool has_end = readiness.reason_ends != kNever && readiness.at != kNever;
  const bool ends_with_cooldown = has_end && fight.state.slots[slot].ready_at() == readiness.at;
  return fmt::format("not ready{} ({})", has_end ? " until " + format_time(readiness.at) : "",
                     name_of(ends_with_cooldown ? Refusal::cooldown : readiness.reason));
}

Explanation why_it_does_not_apply(Fight& fight, ActorId id, const Priority& entry, ActorId target) {
  Watch unused;
  if (entry.target) target = pick_target(fight, id, *entry.target, unused);
  if (!target) return {.text = "passed over: it has no target"};
  return {.text = "passed over: `" + entry.when->text + "` does not hold",
          .parts = Workings{fight}.of_formula(entry.when, cause_of_priority(fight, id, target))};
}

Explanation verdict_on(Fight& fight, ActorId id, const Priority& entry, const Weighing& weighing,
                       const PolicyReview& review) {
  if (!weighing.aimed_at) return why_it_does_not_apply(fight, id, entry, review.target);
  const Actor& self = fight.state.actors[id];
  const SlotId slot{self.slots.first + entry.slot};
  const std::string foe = called(fight.stage, fight.state, weighing.aimed_at);
  const std::string readiness = readiness_text(fight, id, slot);
  if (review.plan.attack == &entry) {
    const bool reacts = review.presses != kNever && review.presses > weighing.ready;
    return {.text =
                fmt::format("chosen, on {}: {}{}", foe, readiness,
                            reacts ? ", and pressed at " + format_time(review.presses) + ", after a reaction" : "")};
  }
  const Length range = fight.state.slots[slot].range;
  const Length lacking = shortfall(fight.state.actors[weighing.aimed_at].pos - self.pos, range);
  const std::string verdict = entry.wait ? "waited for: " : "passed over: ";
  if (lacking.raw == 0) return {.text = verdict + readiness};
  return {.text = fmt::format("{}{} is {} px out of its range of {} px", verdict, foe, format_length(lacking),
                              format_length(range))};
}

std::string action_text(const Fight& fight, ActorId id) {
  const Actor& self = fight.state.actors[id];
  const Action& action = self.action;
  if (action.slot) {
    return fmt::format("it is using {}{}, which lands at {}", word_or_quoted(fight.ability_in(action.slot).name),
                       action.target ? " on " + called(fight.stage, fight.state, action.target) : "",
                       format_time(action.lands));
  }
  if (!self.held.empty()) return "it is holding " + word_or_quoted(fight.ability_in(self.held.front().slot).name);
  if (self.is_stunned()) return "it is stunned";
  return self.free_at > fight.now() ? "it is recovering until " + format_time(self.free_at) : "";
}

std::string motion_text(const Fight& fight, ActorId id) {
  const Actor& self = fight.state.actors[id];
  const Motion& motion = self.motion;
  const std::string from = " from " + spot_text(self.pos);
  const std::string via = motion.is_routed && motion.via != motion.goal ? ", by way of " + spot_text(motion.via) : "";
  const bool evades = self.controller == Controller::policy && self.policy.idling == Idle::evading;
  switch (self.grants.has(Grant::rooted) ? Gait::still : motion.gait) {
    case Gait::heading: return (evades ? "it is dodging" : "it is walking") + from;
    case Gait::to_point: return "it is walking" + from + " to " + spot_text(motion.goal) + via;
    case Gait::chasing: return "it is chasing " + called(fight.stage, fight.state, motion.quarry) + from + via;
    case Gait::still: break;
  }
  return "it is standing at " + spot_text(self.pos) + (evades ? ", clear of an attack" : "");
}

Explanation abilities_of(const Fight& fight, ActorId id) {
  Explanation line{.text = "abilities"};
  for (const SlotId slot : fight.state.actors[id].slots) {
    const Slot& held = fight.state.slots[slot];
    line.parts.push_back({.text = fmt::format("{}, range {} px: {}", word_or_quoted(fight.ability_in(slot).name),
                                              format_length(held.range), readiness_text(fight, id, slot)),
                          .rule = rule_of(fight.stage, {SubjectKind::ability, held.ability.raw})});
  }
  return line;
}

Explanation modified_stats_of(Fight& fight, ActorId id) {
  Explanation line{.text = "stats with modifiers"};
  for (const StatId stat : fight.stage.rules.stats.ids()) {
    if (working_of_stat(fight, id, stat).modifiers.empty()) continue;
    line.parts.emplace_back(Workings{fight}.of_stat(id, stat)).is_folded = true;
  }
  return line;
}

// Its attack under way, or else how near it would have to be.
std::optional<Sketch> sketch_of(const Fight& fight, ActorId id, Why why) {
  const Actor& self = fight.state.actors[id];
  Sketch sketch{.time = fight.now(), .centre = self.pos, .facing = self.facing, .size = {.range = why.reach}};
  if (self.action.slot) {
    const Ability& ability = fight.ability_in(self.action.slot);
    sketch = {fight.now(), ability.area, centre_of(ability, self), self.facing, self.press};
    why = {.other = self.action.target};
  }
  measure_gap(sketch, fight.state, why);
  return why.other || self.action.slot ? std::optional{sketch} : std::nullopt;
}

Why aim_of_policy(Fight& fight, ActorId id) {
  const Plan plan = review_policy(fight, id).plan;
  if (!plan.wanted) return {};
  const Vec way = fight.state.actors[plan.wanted].pos - fight.state.actors[id].pos;
  return {.other = plan.wanted, .reach = plan.wanted_range, .lacking = shortfall(way, plan.wanted_range)};
}

}  // namespace

Explanation explain_priorities(Fight& copy, ActorId id) {
  const PolicyReview review = review_policy(copy, id);
  Explanation line{.text = "its policy's target is " +
                           (review.target ? called(copy.stage, copy.state, review.target) : "nobody")};
  for (std::size_t place = 0; const Priority& entry : copy.archetype_of(id).policy.priorities) {
    Explanation verdict = place < review.weighings.size() ? verdict_on(copy, id, entry, review.weighings[place], review)
                                                          : Explanation{.text = "not reached"};
    verdict.text = fmt::format("{}. {}: {}", ++place, word_or_quoted(copy.stage.rules.abilities[entry.ability].name),
                               verdict.text);
    verdict.rule = rule_of(copy.stage, {SubjectKind::ability, entry.ability.raw});
    line.parts.push_back(std::move(verdict));
  }
  return line;
}

Insight explain_conduct(Fight& copy, ActorId id) {
  const Stage& stage = copy.stage;
  const Actor& self = copy.state.actors[id];
  Explanation line{
      .text = fmt::format("{} has {} of {} HP; its team is {}, and its kit {}", called(stage, copy.state, id),
                          decimal_text(self.hp, stage.rules.decimals), decimal_text(self.max_hp, stage.rules.decimals),
                          word_or_quoted(stage.teams[self.team].name), word_or_quoted(stage.kit_of(self).name)),
      .rule = rule_of(stage, {SubjectKind::kit, stage.archetype_of(self).kit.raw})};
  const auto add = [&](Explanation part, bool is_wanted = true) {
    if (is_wanted && !part.text.empty()) line.parts.push_back(std::move(part));
  };
  const bool has_policy = self.controller == Controller::policy && !self.policy.is_dismissed;
  const bool is_scripted = self.controller == Controller::script || self.policy.is_dismissed;
  const bool weighs = has_policy && self.stands() && self.fights();
  const std::optional<Why> idle = weighs || (is_scripted && self.stands()) ? std::nullopt : why_idle(copy, id);

  if (idle) {
    add({.text =
             (idle->kind == WhyKind::only_triggers ? "" : "it is not attacking: ") + to_text(stage, copy.state, *idle),
         .rule = rule_of(stage, idle->by)});
  }
  add({.text = action_text(copy, id)}, self.stands());
  add({.text = motion_text(copy, id)}, self.stands());
  add(weighs ? explain_priorities(copy, id) : abilities_of(copy, id), self.stands() && self.slots.count() > 0);
  const Explanation stats = modified_stats_of(copy, id);
  add(stats, self.stands() && !stats.parts.empty());

  Insight insight{.lines = {line}};
  if (const std::optional<Sketch> sketch = sketch_of(copy, id, weighs ? aim_of_policy(copy, id) : idle.value_or(Why{})))
    insight.sketches.push_back(*sketch);
  return insight;
}

}  // namespace spar
