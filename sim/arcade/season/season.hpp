// A season: a scenario whose script plays the arcade and its page, instead of a fight.
#pragma once

#include "roster/arcade.hpp"

namespace spar {

SPAR_ENUM(SeasonVerb, play, challenge, accept, decline, days, click, hover, press, scroll, resize, expect, snapshot);

struct SeasonCheck {
  std::string path;
  NodePtr wanted;
};

// Each verb uses the few fields that it needs.
struct SeasonStep {
  Millis at;
  SeasonVerb verb = SeasonVerb::snapshot;
  std::int32_t line = 0;
  Act act;
  std::string name;  // Of a snapshot, or the id of an element.
  Pixel spot{-1, -1};
  std::vector<SeasonCheck> checks;
};

struct Season {
  std::string title;
  std::shared_ptr<const Roster> roster;
  Pixel viewport{1280, 720};
  std::vector<SeasonStep> script;
};

// Throws InputError.
Season build_season(const Document& document, const LoadOptions& options, RuleLibrary& library);

Description describe_season_format();

}  // namespace spar
