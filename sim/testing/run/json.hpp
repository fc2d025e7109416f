// States and events as JSON. Scripts read these keys, so they may be added to but never changed.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "core/model/events.hpp"
#include "play/paths.hpp"
#include "run/run.hpp"

namespace spar {

using Json = nlohmann::ordered_json;

// Nested along the state paths.
Json state_json(const Stage& stage, const State& state);
Json readings_json(const std::vector<Reading>& readings);
Json event_json(const Stage& stage, const State& state, const Event& event);
Json events_json(const Stage& stage, const State& state, const Events& events);

Json failure_json(const Failure& failure);
std::string hash_text(std::uint64_t hash);

// With a closing newline; on one line if `indent` is negative. Broken UTF-8 is replaced, not refused.
std::string dump(const Json& json, int indent = 2);

}  // namespace spar
