// Bodies that push each other as equal masses. In a frame they all step first, and then each pair that overlaps parts.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Before the steps.
void note_starting_places(Fight& fight);
// After them.
void push_apart(Fight& fight);

}  // namespace spar
