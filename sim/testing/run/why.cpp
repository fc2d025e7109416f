#include "run/why.hpp"

#include <fmt/format.h>

#include "core/combat/areas.hpp"
#include "core/combat/readiness.hpp"
#include "core/motion/steering.hpp"
#include "run/narration.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// The least number up to `most` that is enough, where every greater one is too.
template <class IsEnough>
std::optional<std::int32_t> least_enough(std::int32_t most, const IsEnough& is_enough) {
  if (!is_enough(most)) return std::nullopt;
  std::int32_t low = 0;
  while (low < most) {
    const std::int32_t middle = low + (most - low) / 2;
    if (is_enough(middle)) {
      most = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

template <class Counts>
ActorId nearest_opponent(const State& state, ActorId id, Vec place, const Counts& counts) {
  ActorId nearest;
  for (const ActorId other : state.actors.ids()) {
    const Actor& actor = state.actors[other];
    if (actor.team == state.actors[id].team || !actor.has_body() || !counts(actor)) continue;
    if (!nearest || farness(actor.pos - place) < farness(state.actors[nearest].pos - place)) nearest = other;
  }
  return nearest;
}

// It asks the core's own test what would have been enough, so the two cannot disagree.
void measure_area(const Ability& ability, Actor attacker, const Actor& target, Why& why) {
  const Measures own = attacker.press.measures;
  const auto farthest = static_cast<std::int32_t>(whole_pixels(kLongestReach));
  const auto hits = [&](std::int32_t further, std::int32_t wider) {
    attacker.press.measures.leeway = own.leeway + pixels(further);
    attacker.press.measures.angle = own.angle + wider;
    return area_hits(ability, attacker, target.pos, target.box);
  };
  why.reach = ability.area == Area::circle ? attacker.press.circle_radius() : attacker.press.reach();
  const Length by_centres = shortfall(target.pos - centre_of(ability, attacker), why.reach);
  why.kind = WhyKind::out_of_range;
  if (const auto further = least_enough(farthest, [&](std::int32_t more) { return hits(more, 0); })) {
    why.lacking = pixels(*further);
  } else if (by_centres >= kLongestReach || ability.area == Area::circle) {
    why.lacking = by_centres;
  } else if (ability.area == Area::cone) {
    const std::int32_t widest = 180 - own.angle;
    const std::int32_t needed =
        least_enough(farthest, [&](std::int32_t more) { return hits(more, widest); }).value_or(0);
    why.kind = WhyKind::outside_cone;
    why.lacking = pixels(needed);
    why.angle = own.angle;
    why.degrees =
        least_enough(widest, [&](std::int32_t more) { return hits(needed > 0 ? farthest : 0, more); }).value_or(widest);
  } else {
    attacker.press.measures = own;
    const auto touches = [&](std::int32_t more) {
      return area_hits(ability, attacker, target.pos, target.box + point(more, more) + point(more, more));
    };
    why.kind = WhyKind::outside_area;
    why.lacking = pixels(least_enough(2 * farthest, touches).value_or(2 * farthest));
  }
}

bool is_spared(const Ability& ability, const Actor& attacker, const Actor& other) {
  return ability.area != Area::single && other.team == attacker.team && other.has_body() &&
         area_hits(ability, attacker, other.pos, other.box);
}

Why why_nobody_was_there(const Ability& ability, const State& state, const Actor& attacker, ActorId id) {
  for (const ActorId other : state.actors.ids()) {
    if (other != id && is_spared(ability, attacker, state.actors[other]))
      return {.kind = WhyKind::spared, .actor = id, .other = other};
  }
  return {.actor = id};
}

Why why_out_of_reach(const Stage& stage, const State& before, const State& after, const Event& event) {
  const Ability& ability = stage.rules.abilities[{event.subject}];
  Actor attacker = after.actors[event.actor];
  Why why{.actor = event.actor};
  if (before.actors.holds(event.actor) && before.actors[event.actor].action.slot) {
    const Actor& earlier = before.actors[event.actor];
    if (ability.area == Area::single && ability.picks == Picking::same) why.other = earlier.action.target;
    if (attacker.uses > earlier.uses) {  // The next press has already been made.
      attacker.press = earlier.press;
      attacker.facing = earlier.facing;
    }
  }
  if (!why.other)
    why.other = nearest_opponent(after, event.actor, centre_of(ability, attacker),
                                 [&](const Actor& foe) { return ability.area != Area::single || foe.takes_part(); });
  if (!after.actors.holds(why.other)) return why_nobody_was_there(ability, after, attacker, event.actor);
  const Actor& target = after.actors[why.other];
  if (ability.area == Area::single) {
    why.kind = WhyKind::out_of_range;
    why.reach = event.kind == EventKind::abandoned ? attacker.press.range : attacker.press.reach();
    why.lacking = shortfall(target.pos - attacker.pos, why.reach);
  } else {
    measure_area(ability, std::move(attacker), target, why);
  }
  if (!target.has_body() || (why.kind == WhyKind::out_of_range && why.lacking.raw == 0))
    why.kind = WhyKind::target_gone;
  return why;
}

std::optional<WhyKind> why_out_of_the_fight(const Actor& npc) {
  if (npc.ko) return WhyKind::knocked_out;
  if (npc.hidden) return WhyKind::hidden;
  if (npc.controller == Controller::passive) return WhyKind::passive;
  return npc.fights() ? std::nullopt : std::optional{WhyKind::friendly};
}

Why why_no_foe(const Stage& stage, const State& state, ActorId id) {
  for (const ActorId other : state.actors.ids()) {
    const Actor& foe = state.actors[other];
    if (foe.team != state.actors[id].team && foe.stands() && foe.takes_part())
      return {.kind = WhyKind::untargetable,
              .actor = id,
              .other = other,
              .by = source_of(stage.rules, foe, Grant::untargetable)};
  }
  return {.kind = WhyKind::no_foe, .actor = id};
}

WhyKind why_policy_waits(const Actor& npc) {
  if (npc.policy.idling == Idle::reaction || npc.policy.idling == Idle::switching) return WhyKind::reacting;
  return npc.policy.idling == Idle::no_choice ? WhyKind::no_priority : WhyKind::holding_back;
}

WhyKind why_not_nearer(const Actor& npc, const Actor& foe) {
  if (npc.walk_speed.raw == 0 || npc.pace.raw == 0 || npc.grants.has(Grant::rooted)) return WhyKind::immobile;
  if (Box::around(foe.pos, foe.box).widened_for(npc.box + point(2, 2)).encloses(npc.pos)) return WhyKind::touching;
  return npc.motion.gait == Gait::still ? WhyKind::held_up : WhyKind::approaching;
}

std::optional<Why> why_not_pressing(const Stage& stage, const State& state, Why why) {
  const Actor& npc = state.actors[why.actor];
  const Vec way = state.actors[why.other].pos - npc.pos;
  std::optional<Readiness> soonest;
  for (const SlotId slot : npc.slots) {
    why.reach = std::max(why.reach, state.slots[slot].range);
    if (!within(way, state.slots[slot].range)) continue;
    const Readiness readiness = earliest_press(stage, state, why.actor, slot);
    if (!soonest || readiness.at < soonest->at) soonest = readiness;
  }
  const Readiness readiness = soonest.value_or(earliest_act(stage, state, why.actor));
  if (readiness.reason != Refusal::none) {
    why.kind = WhyKind::unready;
    why.refusal = readiness.reason;
    if (readiness.reason_ends != kNever) why.left = readiness.reason_ends - state.time;
    if (why.refusal == Refusal::stunned) why.by = source_of(stage.rules, npc, Grant::stunned);
    if (why.refusal == Refusal::silenced) why.by = source_of(stage.rules, npc, Grant::silenced);
  } else if (npc.slots.count() == 0) {
    why.kind = npc.hears == Flags<SignalKind>{} ? WhyKind::unarmed : WhyKind::only_triggers;
  } else if (soonest) {
    if (npc.controller != Controller::policy) return std::nullopt;
    why.kind = why_policy_waits(npc);
  } else {
    why.lacking = shortfall(way, why.reach);
    why.kind = why_not_nearer(npc, state.actors[why.other]);
    why.by = source_of(stage.rules, npc, Grant::rooted);
  }
  return why;
}

std::string_view why_pattern(const Why& why) {
  switch (why.kind) {
    case WhyKind::out_of_range: return "{other} is {lacking} px out of the range of {reach} px";
    case WhyKind::outside_cone:
      return why.lacking.raw > 0
                 ? "{other} is {degrees}° outside the cone of {angle}° to either side, and {lacking} px out of range"
                 : "{other} is {degrees}° outside the cone of {angle}° to either side";
    case WhyKind::outside_area: return "{other} is {lacking} px outside the area, beside or behind it";
    case WhyKind::no_target: return "no foe is there to be hit";
    case WhyKind::target_gone: return "{other} could not be hit at the impact";
    case WhyKind::avoided: return "{other} avoided it, by a roll of `hit_chance` or of the damage type's `avoided`";
    case WhyKind::invulnerable: return "{other} is invulnerable{left}";
    case WhyKind::knocked_out: return "it is knocked out";
    case WhyKind::hidden: return "it is hidden";
    case WhyKind::passive: return "it is passive";
    case WhyKind::friendly: return "it is not hostile";
    case WhyKind::no_foe: return "it has no foe to attack";
    case WhyKind::beyond_aggro:
      return why.lacking.raw > 0 ? "{other} is {lacking} px beyond its aggro distance of {reach} px"
                                 : "{other} is not nearer than its aggro distance of {reach} px";
    case WhyKind::unarmed: return "its kit has no ability";
    case WhyKind::unready: return "it cannot attack: {refusal}{by}{left}";
    case WhyKind::holding_back: return "its policy is holding back; `spar run --explain` says why";
    case WhyKind::reacting: return "its policy is waiting out a reaction";
    case WhyKind::no_priority: return "no priority of its policy applies; `spar run --explain` says why";
    case WhyKind::spared: return "{other} is on the attacker's own team, which an area spares";
    case WhyKind::untargetable: return "{other} is untargetable{by}";
    case WhyKind::only_triggers: return "it has no ability, and acts only through triggers";
    case WhyKind::under_way: return "{ability} has yet to land{left}";
    case WhyKind::walled_off: return "walls, furniture or doors leave it no way to {other}";
    case WhyKind::touching:
      return "it is up against {other}, who is still {lacking} px out of its range of {reach} px, from centre to "
             "centre";
    case WhyKind::approaching: return "it is on its way to {other}, who is {lacking} px out of its range of {reach} px";
    case WhyKind::immobile: return "it cannot move{by}, and {other} is {lacking} px out of its range of {reach} px";
    case WhyKind::held_up: return "it is standing still, and {other} is {lacking} px out of its range of {reach} px";
  }
  return "";
}

}  // namespace

Length shortfall(Vec offset, Length reach) {
  return within(offset, reach)
             ? Length{}
             : pixels(std::max<std::int64_t>(((length_of(offset) - reach).raw + kOnePixel - 1) / kOnePixel, 1));
}

std::optional<Why> why_missed(const Stage& stage, const State& before, const State& after, const Event& event) {
  if (!can_be_explained(event) || !event.actor) return std::nullopt;
  if (!event.target) {
    if (subject_kind(event) != SubjectKind::ability) return std::nullopt;
    return why_out_of_reach(stage, before, after, event);
  }
  Why why{.kind = WhyKind::avoided, .actor = event.actor, .other = event.target};
  if (event.kind != EventKind::blocked) return why;
  why.kind = WhyKind::invulnerable;
  const Millis ends = granted_until(stage.rules, after.actors[event.target], Grant::invulnerable);
  if (ends > event.time && ends != kNever) why.left = ends - event.time;
  return why;
}

std::optional<Why> why_outside(const Stage& stage, const State& state, ActorId attacker, AbilityId used,
                               ActorId other) {
  const Ability& ability = stage.rules.abilities[used];
  const Actor& user = state.actors[attacker];
  const Actor& target = state.actors[other];
  if (is_spared(ability, user, target)) return Why{.kind = WhyKind::spared, .actor = attacker, .other = other};
  if (ability.area == Area::single || target.team == user.team || !target.has_body() ||
      area_hits(ability, user, target.pos, target.box))
    return std::nullopt;
  Why why{.actor = attacker, .other = other};
  measure_area(ability, user, target, why);
  return why;
}

std::optional<Why> why_idle(const Stage& stage, const State& state, ActorId id) {
  const Actor& npc = state.actors[id];
  if (const std::optional<WhyKind> kind = why_out_of_the_fight(npc)) return Why{.kind = *kind, .actor = id};
  if (npc.action.slot) return std::nullopt;
  const ActorId foe = nearest_opponent(state, id, npc.pos, [](const Actor& other) { return other.takes_part(); });
  if (!foe) return why_no_foe(stage, state, id);
  const Length aggro = stage.archetype_of(npc).aggro;
  const Vec way = state.actors[foe].pos - npc.pos;
  if (npc.controller == Controller::behaviour && !within(way, aggro - Length{1}))
    return Why{
        .kind = WhyKind::beyond_aggro, .actor = id, .other = foe, .reach = aggro, .lacking = shortfall(way, aggro)};
  return why_not_pressing(stage, state, {.actor = id, .other = foe});
}

std::optional<Why> why_idle(Fight& copy, ActorId id) {
  std::optional<Why> why = why_idle(copy.stage, copy.state, id);
  if (why && why->kind == WhyKind::held_up && !end_of_chase(copy, id, why->other)) why->kind = WhyKind::walled_off;
  return why;
}

std::optional<Why> why_not_yet(const State& state, ActorId id) {
  const Action& action = state.actors[id].action;
  if (!action.slot) return std::nullopt;
  return Why{.kind = WhyKind::under_way,
             .actor = id,
             .left = action.lands == kNever ? kNever : action.lands - state.time,
             .by = {SubjectKind::ability, state.slots[action.slot].ability.raw}};
}

Topic source_of(const Rules& rules, const Actor& actor, Grant grant) {
  for (const Status& status : actor.statuses) {
    if (status.kind >= StatusKind::buff && traits_of(rules, status).grants.has(grant)) return topic_of(status);
  }
  return {};
}

std::string called(const Stage& stage, Topic topic) {
  return fmt::format("the {} {}", name_of(topic.kind), word_or_quoted(name_of(stage, topic)));
}

std::string by_text(const Stage& stage, Topic source) { return source.id < 0 ? "" : ", by " + called(stage, source); }

std::string to_text(const Stage& stage, const State& state, const Why& why) {
  return fmt::format(fmt::runtime(why_pattern(why)),
                     fmt::arg("other", why.other ? word_or_quoted(name_of(stage, state, why.other)) : ""),
                     fmt::arg("reach", format_length(why.reach)), fmt::arg("lacking", format_length(why.lacking)),
                     fmt::arg("angle", why.angle), fmt::arg("degrees", why.degrees),
                     fmt::arg("refusal", name_of(why.refusal)), fmt::arg("by", by_text(stage, why.by)),
                     fmt::arg("ability", why.by.id < 0 ? "" : word_or_quoted(name_of(stage, why.by))),
                     fmt::arg("left", why.left == kNever ? "" : " (" + format_time(why.left) + " left)"));
}

}  // namespace spar
