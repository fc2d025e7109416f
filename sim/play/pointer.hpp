// The mouse: a click goes to the top layer under it, and to the world if the HUD has nothing there.
#pragma once

#include "core/model/fight.hpp"
#include "play/scenario.hpp"

namespace spar {

void click(Fight& fight, const Pointer& pointer);
void right_click(Fight& fight, const Pointer& pointer);
void hover(Fight& fight, const Pointer& pointer);

// A HUD button acts when it is released over the spot where it was pressed; the world acts on the press.
void pointer_down(Fight& fight, const Pointer& pointer);
void pointer_up(Fight& fight, const Pointer& pointer);

}  // namespace spar
