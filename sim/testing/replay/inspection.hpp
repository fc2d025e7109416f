// What the viewer's inspector and event log list.
#pragma once

#include "replay/recording.hpp"

namespace spar {

struct InspectedValue {
  std::string path;
  std::string value;
  std::string other;  // What it is compared with; empty if that is the same.
};

// Every state path that has `filter` in it, beside its value in another state.
std::vector<InspectedValue> inspect(const Stage& stage, const State& state, const Stage& other_stage,
                                    const State& other, std::string_view filter);

// The places of the events whose sentence or kind has every word of the filter in it. `-word` leaves those out.
std::vector<std::size_t> filter_events(const Stage& stage, const State& last, const Events& events,
                                       std::string_view filter);

// A box around the elements that look different in the two HUDs: those on the screen, or if none, those in the world.
std::optional<Element> area_of_difference(const Hud& first, const Hud& second);

// Why an action was refused, in a sentence.
std::string_view explain(Refusal reason);

}  // namespace spar
