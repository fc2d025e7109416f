#include "load/movement_form.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "load/scalars.hpp"

namespace spar {
namespace {

void fill_paths(Form& form, PathRules& rules) {
  GridRules& grid = rules.grid;
  form.field("grid", grid.cell, distance_between({}, kGridCells.high),
             "The side of a cell. With 0 every way is the shortest, and the values below do nothing");
  form.field("padding", grid.padding, PairCodec{distance(), distance()},
             "How much further a solid blocks cells: to its left and right, and above and below");
  form.field("clearance", grid.clearance, distance(), "A line of sight must also be clear this far to either side");
  form.field("margin", grid.margin, distance(), "And must pass this far from every solid");
  form.field("takes_a_think", rules.takes_a_think, kPlain,
             "An NPC has a path one think after it asks for it, and asks for none at 0 ms");
  form.field("slack", rules.slack, distance(), "A stop on a path counts as reached from nearer than this");
  form.field("chase_slack", rules.chase_slack, distance(), "Likewise in a chase");
  form.field("home_slack", rules.home_slack, distance(), "An NPC that starts for home goes on until it is this near");
  form.field("chase_keeps", rules.chase_keeps, duration(), "How long a chaser keeps a path while it sees its quarry");
  form.field("chase_keeps_unseen", rules.chase_keeps_unseen, duration(), "And while it does not");
  form.field("chase_strays", rules.chase_strays, distance(),
             "It asks for another at once if the quarry goes further than this on either axis");
  form.field("leg_limit", rules.leg_limit, DelayCodec{}, "A patrol gives up on a waypoint after this, or never");
  if (grid.cell.raw > 0 && grid.cell < kGridCells.low)
    form.reject("grid", fmt::format("a cell is at least {} px", whole_pixels(kGridCells.low)), "0 turns the grid off");
}

}  // namespace

void fill_movement(Form& form, MovementRules& rules) {
  form.field("frame_rate", rules.frame_rate, whole(0, kFrameRates.high),
             "Frames a second, in each of which bodies move and then keys are read; with 0 they move every 10 ms");
  form.field("pushing", rules.pushing, kPlain, "Bodies push each other as equal masses, instead of blocking");
  form.field("push_depth", rules.push_depth, distance(),
             "Bodies that overlap by this much more than their last steps pass through each other");
  form.field(
      "knockback_lasts", rules.knockback_lasts, kPlain,
      "A knockback takes the place of a frame's walk, and moves an NPC again in each frame until its next think");
  form.field("knockback_cap", rules.knockback_cap, distance(), "The most that one knockback moves anyone on each axis");
  form.field("turning_restarts", rules.turning_restarts, kPlain,
             "Walking in another direction starts the windup of the player's attack again");
  form.field("walking_slows", rules.walking_slows, chance(),
             "Walking by key during a windup makes later ones in that direction this much longer; running undoes it");
  form.field("side_door_width", rules.side_door_width, distance_between(pixels(1), kLongestReach),
             "Of a door between rooms side by side that gives no `width`");
  form.field("paths", rules.paths, record(fill_paths), "How NPCs and clicks find their way, if over a grid");

  if (rules.frame_rate > 0 && rules.frame_rate < kFrameRates.low)
    form.reject("frame_rate", fmt::format("the lowest frame rate is {}", kFrameRates.low), "0 turns frames off");
  for (const auto& [key, is_on] : {std::pair{"pushing", rules.pushing},
                                   {"knockback_lasts", rules.knockback_lasts},
                                   {"turning_restarts", rules.turning_restarts},
                                   {"walking_slows", rules.walking_slows.raw > 0}}) {
    if (is_on && rules.frame_rate == 0)
      form.reject(key, ticked(key) + " needs frames", "turn it off, or set `movement.frame_rate`, such as to 60");
  }
  if (rules.has_grid() && !rules.pushing)
    form.reject("paths", "a path grid needs bodies that push, since nobody on it steers round another",
                "set `movement.pushing` to true, or `movement.paths.grid` to 0");
}

}  // namespace spar
