// Whether events are what an `expect_event` step names. Their JSON is matched, so a real game's are read alike.
#pragma once

#include <cmath>
#include <span>

#include "run/json.hpp"
#include "text/numbers.hpp"

namespace spar {

// `slack` is for the halves of a point, in millionths of a pixel.
template <class AnyJson>
bool json_matches(const Pattern& pattern, const AnyJson& value, double slack, bool is_half = false) {
  switch (pattern.kind) {
    case ValueKind::text: return value.is_string() && value.template get_ref<const std::string&>() == pattern.text;
    case ValueKind::boolean: return value.is_boolean() && value.template get<bool>() == (pattern.low != 0);
    case ValueKind::list:
      return value.is_array() && std::equal(pattern.items.begin(), pattern.items.end(), value.begin(), value.end(),
                                            [&](const Pattern& part, const AnyJson& item) {
                                              return json_matches(part, item, slack, true);
                                            });
    case ValueKind::number: break;
  }
  if (!value.is_number()) return false;
  const auto given = value.template get<double>();
  const double number = std::round((is_half ? std::floor(given + 0.5) : given) * static_cast<double>(kMillion));
  const double allowed = is_half && !pattern.negated ? slack : 0;
  return (number >= static_cast<double>(pattern.low) - allowed &&
          number <= static_cast<double>(pattern.high) + allowed) != pattern.negated;
}

template <class AnyJson>
bool event_matches(const EventPattern& pattern, const AnyJson& event, double slack = 0) {
  return std::ranges::all_of(pattern.fields, [&](const EventField& field) {
    return event.contains(field.key) && json_matches(field.pattern, event[field.key], slack);
  });
}

std::int64_t count_matches(const Stage& stage, const State& state, const EventPattern& pattern,
                           std::span<const Event> events);

// What a failure has in place of a state path.
std::string count_path(const EventPattern& pattern);

}  // namespace spar
