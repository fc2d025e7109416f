// Themes and emoji.
#pragma once

#include <string>
#include <vector>

#include "core/base/units.hpp"

namespace spar {

using Gradient = std::vector<Colour>;

// What `player1`, `player2` and `rainbow` stand for.
Gradient seat_gradient(std::size_t seat);
Gradient rainbow();

// Throws BadValue unless the text is one emoji, or one letter.
std::string checked_face(std::string_view text);

}  // namespace spar
