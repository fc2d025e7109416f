// What draws a moment of the game. None of these knows a rule or a layout.
#pragma once

#include "paint/canvas.hpp"
#include "replay/session.hpp"

namespace spar::viewer {

// Bottom to top.
void paint_floor(const Canvas& world, const Moment& moment);
void paint_zones(const Canvas& world, const Moment& moment);
void paint_attacks(const Canvas& world, const Moment& moment);
void paint_ghosts(const Canvas& world, const Moment& moment);
void paint_bodies(const Canvas& world, const Moment& moment);
void paint_projectiles(const Canvas& world, const Moment& moment);
void paint_aftermath(const Canvas& world, const Moment& moment);

// Elements that are `in_world` go on the first canvas, and are left out if there is none.
void paint_hud(const Canvas* world, const Canvas& screen, const Hud& hud);

}  // namespace spar::viewer
