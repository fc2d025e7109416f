// How bodies move, for a game that runs a physics engine in frames. As they stand here, all of these are off.
#pragma once

#include "core/space/path_grid.hpp"

namespace spar {

constexpr Range<std::int32_t> kFrameRates{20, 240};  // At least one frame for each think.
constexpr Range<Length> kGridCells{pixels(2), pixels(256)};

// How NPCs and clicks find and follow a way, if the grid has cells. Policies and followers never use it.
struct PathRules {
  GridRules grid;
  bool takes_a_think = false;  // From asking for a path to having it.
  Length slack;                // A stop on a path counts as reached from nearer than this,
  Length chase_slack;          // or than this in a chase.
  Length home_slack;
  Millis chase_keeps;  // A chaser keeps its path for this long while it sees its quarry,
  Millis chase_keeps_unseen;
  Length chase_strays = kLongestReach;  // unless that has gone further than this on either axis.
  Millis leg_limit = kNever;
  SPAR_FIELDS(PathRules, grid, takes_a_think, slack, chase_slack, home_slack, chase_keeps, chase_keeps_unseen,
              chase_strays, leg_limit);
};

struct MovementRules {
  std::int32_t frame_rate = 0;  // With none, bodies step as everything else does.
  bool pushing = false;
  Length push_depth = kLongestReach;
  bool knockback_lasts = false;
  Length knockback_cap = kLongestReach;
  bool turning_restarts = false;
  Percent walking_slows;
  PathRules paths;
  Length side_door_width = pixels(32);
  Vec kick_offset;
  bool chairs_are_bodies = false;
  SPAR_FIELDS(MovementRules, frame_rate, pushing, push_depth, knockback_lasts, knockback_cap, turning_restarts,
              walking_slows, paths, side_door_width, kick_offset, chairs_are_bodies);

  [[nodiscard]] bool has_grid() const { return paths.grid.cell.raw > 0; }
};

}  // namespace spar
