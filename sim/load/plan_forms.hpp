// The `rooms` and `doors` keys of a scenario.
#pragma once

#include "load/cast.hpp"
#include "load/form.hpp"

namespace spar {

constexpr std::size_t kMostRooms = 200;
constexpr std::size_t kMostSolids = 5000;

void fill_floor_plan(Form& form, Stage& stage, Cast& cast);

// The `room` and `pos` keys of something that stands on the floor. Returns the corner that `pos` counts from.
Vec fill_position(Form& form, Vec& pos, const FloorPlan& plan);

// Throws BadValue, naming what is in the way. Doors count if `doors` has them.
void require_free_floor(const Stage& stage, const Doors& doors, Vec pos, Vec body);

// Across the gap between two floors, as near `pos` as the stretch of wall that they share allows.
std::optional<Box> passage_between(const Box& a, const Box& b, const std::optional<Vec>& pos, Length width);

}  // namespace spar
