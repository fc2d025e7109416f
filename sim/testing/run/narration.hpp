// Events in words. Goldens store these sentences, so rewording one takes a new golden version.
#pragma once

#include <string>
#include <string_view>

#include "core/model/events.hpp"

namespace spar {

enum class Naming : std::uint8_t { ids, labels };

// Such as "player hits guard with jab for 10 (90 left)".
std::string narrate(const Stage& stage, const Event& event, Naming naming = Naming::ids);

// With its time in front.
std::string event_line(const Stage& stage, const Event& event, Naming naming = Naming::ids);

// Empty if the event has no subject.
std::string subject_name(const Stage& stage, const Event& event);

}  // namespace spar
