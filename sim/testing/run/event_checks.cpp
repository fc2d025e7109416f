#include "run/event_checks.hpp"

namespace spar {

std::int64_t count_matches(const Stage& stage, const State& state, const EventPattern& pattern,
                           std::span<const Event> events) {
  const auto kind = std::ranges::find(pattern.fields, "kind", &EventField::key);
  const bool names_more = pattern.fields.size() > (kind == pattern.fields.end() ? 0U : 1U);
  return std::ranges::count_if(events, [&](const Event& event) {
    // Most events are told apart without their JSON, which is slow to make.
    return (kind == pattern.fields.end() || kind->pattern.text == name_of(event.kind)) &&
           (!names_more || event_matches(pattern, event_json(stage, state, event)));
  });
}

std::string count_path(const EventPattern& pattern) { return "the count of {" + pattern.written + "}"; }

}  // namespace spar
