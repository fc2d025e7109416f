#include "release/differences.hpp"

#include <fmt/format.h>

#include <regex>

namespace spar {
namespace {

// The JSON pointer of the first value of `before` that `after` changed or lacks.
std::optional<std::string> first_change(const Json& before, const Json& after) {
  for (const Json& change : Json::diff(before, after)) {
    const Json::json_pointer path{change["path"].get<std::string>()};
    if (change["op"] != "add" || before.at(path.parent_pointer()).is_array()) return path.to_string();
  }
  return std::nullopt;
}

std::string told(const Json& event) {
  return event.is_null() ? "nothing more" : fmt::format("{}ms {}", event["time"].dump(), event.value("text", ""));
}

std::optional<RunDifference> first_in_events(const Json& before, const Json& after) {
  for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
    const Json was = index < before.size() ? before[index] : Json{};
    const Json is = index < after.size() ? after[index] : Json{};
    const auto kind_of = [](const Json& event) { return event.is_null() ? "nothing" : event.value("kind", ""); };
    const auto time_of = [](const Json& event) { return event.is_null() ? kNever : Millis{event["time"].get<int>()}; };
    const Millis time = std::min(time_of(was), time_of(is));
    if (kind_of(was) != kind_of(is))
      return RunDifference{kind_of(was) + " becomes " + kind_of(is), told(was), told(is), time};
    if (const auto field = first_change(was, is))
      return RunDifference{kind_of(was) + " changes its " + field->substr(1), told(was), told(is), time};
  }
  return std::nullopt;
}

}  // namespace

std::optional<RunDifference> first_difference(const Json& before, const Json& after) {
  if (!before.is_object() || !after.is_object()) {
    if (before.is_object() == after.is_object()) return std::nullopt;
    return RunDifference{kOnlyOnePlaysIt, before.is_object() ? "played" : before.dump(),
                         after.is_object() ? "played" : after.dump()};
  }
  if (before.contains("events")) {
    if (auto found = first_in_events(before["events"], after.value("events", Json::array()))) return found;
  }
  const Json& was = before["state"];
  const Json is = after.value("state", Json::object());
  const auto path = first_change(was, is);
  if (!path) return std::nullopt;
  const auto reading = [&](const Json& state) {
    const Json::json_pointer pointer{*path};
    return *path + " is " + (state.contains(pointer) ? state[pointer].dump() : "not there");
  };
  return RunDifference{"the final " + std::regex_replace(*path, std::regex{"^/npcs/[^/]*"}, "/npcs/*"), reading(was),
                       reading(is)};
}

}  // namespace spar
