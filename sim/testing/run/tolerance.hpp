#pragma once

#include "core/base/units.hpp"

namespace spar {

// How far a real game, which runs in frames, may be from the model.
struct Tolerance {
  Millis time;
  Length distance;  // On each axis.
};

}  // namespace spar
