// Events in words. Goldens store these sentences, so rewording one takes a new golden version.
#pragma once

#include <string>
#include <string_view>

#include "core/events.hpp"

namespace spar {

// Such as "player hits guard with jab for 10 (90 left)".
std::string narrate(const Stage& stage, const Event& event);

// With its time in front.
std::string event_line(const Stage& stage, const Event& event);

// What an event's `subject` is, and its name: {"ability", "jab"}. Both are empty if it has none.
struct NamedSubject {
  std::string_view kind;
  std::string name;
};

NamedSubject subject_of(const Stage& stage, const Event& event);

}  // namespace spar
