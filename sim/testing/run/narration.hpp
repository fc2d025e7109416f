// Events in words. Goldens store these sentences, so rewording one takes a new golden version.
#pragma once

#include <string>
#include <string_view>

#include "core/model/events.hpp"
#include "core/model/state.hpp"

namespace spar {

enum class Naming : std::uint8_t { ids, labels };

// Such as "player hits guard with jab for 10 (90 left)". Any state from the event on will do: it is for the names.
std::string narrate(const Stage& stage, const State& state, const Event& event, Naming naming = Naming::ids);

// With its time in front.
std::string event_line(const Stage& stage, const State& state, const Event& event, Naming naming = Naming::ids);

// Empty if there is none.
std::string name_of(const Stage& stage, Topic topic);

}  // namespace spar
