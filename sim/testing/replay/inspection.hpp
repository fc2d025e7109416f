// What the viewer's inspector and event log list.
#pragma once

#include "replay/recording.hpp"

namespace spar {

struct InspectedValue {
  std::string path;
  std::string value;
  std::string other;  // What it is compared with; empty if that is the same.
};

struct NamedPath {
  std::string name;
  Expectation path;
};

// The state paths of all but NPCs, and those of one NPC. They can be read in any state of the run.
std::vector<NamedPath> paths_of_the_rest(const Stage& stage);
std::vector<NamedPath> paths_of_npc(const Stage& stage, const Actor& npc);
// Up to `most` of all that have `filter` in them. Those of `first` come first, if it is an NPC.
std::vector<NamedPath> paths_with(const Stage& stage, const State& last, std::string_view filter, ActorId first,
                                  std::size_t most);

// Each path's value, beside that of its namesake in another state. Those who have joined neither are left out.
std::vector<InspectedValue> inspect(const StateView& view, const std::vector<NamedPath>& paths, const StateView& other,
                                    const std::vector<NamedPath>& other_paths);

// The places of the events whose sentence or kind has every word of the filter in it. `-word` leaves those out.
std::vector<std::size_t> filter_events(const Stage& stage, const State& last, const Events& events,
                                       std::string_view filter);

// A box around the elements that look different in the two HUDs: those on the screen, or if none, those in the world.
std::optional<Element> area_of_difference(const Hud& first, const Hud& second);

// A moment of a run, as it is typed. Throws BadValue.
Millis parse_instant(std::string_view text);

// Why an action was refused, in a sentence.
std::string_view explain(Refusal reason);

}  // namespace spar
