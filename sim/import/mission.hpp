// One of Break Escape's missions, as a scenario.
#pragma once

#include "import/draft.hpp"

namespace spar {

struct ImportedMission {
  Draft draft;
  std::string yaml;  // It has been loaded once, to be sure that it can be.
};

// `start` is a room to put the player in, instead of the mission's own. Throws InputError.
ImportedMission import_mission(const SourcePtr& source, MapFolder& maps, const std::optional<std::string>& start = {});

// Such as "dialogue (3)".
std::vector<std::string> omissions_of(const Draft& draft);

}  // namespace spar
