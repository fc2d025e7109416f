// The chain of causes behind a deed, followed back through triggers, and through buffs and things to earlier instants.
#include <fmt/format.h>

#include <ranges>

#include "replay/explain/explainer.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

const Event* latest_event(std::span<const Event> past, EventKind kind, ActorId actor, std::int32_t subject) {
  const auto found = std::ranges::find_if(past | std::views::reverse, [&](const Event& each) {
    return each.kind == kind && each.actor == actor && each.subject == subject;
  });
  return found == past.rend() ? nullptr : &*found;
}

}  // namespace

// Its causes, and then the deed itself.
Explanations Explainer::trail_of(const Testimony& testimony, const Deed& deed, std::size_t room) {
  if (room == 0) return {{.text = "earlier causes are left out"}};
  Explanations lines = causes_of(testimony, deed, room - 1);
  if (deed.event) lines.push_back(line_of(testimony.events[*deed.event]));
  return lines;
}

Explanations Explainer::causes_of(const Testimony& testimony, const Deed& deed, std::size_t room) {
  const Millis now = testimony.after.time;
  if (!deed.reaction) return origin_of_doing(deed.result.cause, now, deed.events_before, room);
  const Reaction& reaction = testimony.reactions[*deed.reaction];
  Explanations lines = reaction.deed
                           ? trail_of(testimony, testimony.deeds[*reaction.deed], room)
                           : origin_of_doing(reaction.from.value_or(reaction.cause), now, deed.events_before, room);
  lines.push_back(
      {.text = fmt::format("{} {} of {} triggers on `{}`", format_time(now), called(stage_, reaction.cause.topic),
                           called(stage_, last_, reaction.cause.self), name_of(reaction.trigger->event)),
       .time = now,
       .rule = rule_of(stage_, reaction.cause.topic)});
  return lines;
}

// How the ability came to be used, the buff to be there, or the thing to be made.
Explanations Explainer::origin_of_doing(const Cause& cause, Millis now, std::size_t events_before, std::size_t room) {
  if (cause.own.thing != 0) {
    const Testimony& making = testimony_at(now - cause.age);
    const auto made = std::ranges::find(making.deeds, cause.own.thing, &Deed::thing);
    return made == making.deeds.end() ? Explanations{} : trail_of(making, *made, room);
  }
  const bool is_buff = cause.topic.kind == SubjectKind::buff;
  if (!is_buff && cause.topic.kind != SubjectKind::ability) return {};
  const std::size_t past = events_between(trace_.events, 0_ms, now - 1_ms).size() + events_before;
  const EventKind kind = is_buff ? EventKind::buffed : EventKind::use;
  const Event* const start = latest_event(std::span{trace_.events}.first(past), kind, cause.self, cause.topic.id);
  if (start == nullptr) return {};
  const Testimony& then = testimony_at(start->time);
  const auto place = start - events_between(trace_.events, start->time, start->time).data();
  const std::optional<std::size_t> deed = then.observations[static_cast<std::size_t>(place)].deed;
  return deed ? trail_of(then, then.deeds[*deed], room) : Explanations{line_of(*start)};
}

}  // namespace spar
