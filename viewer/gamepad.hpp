#pragma once

#include "replay/takeover.hpp"

namespace spar::viewer {

// Passes on the first gamepad's buttons. Its left stick counts as the direction pad.
void read_gamepad(Takeover& takeover);

}  // namespace spar::viewer
