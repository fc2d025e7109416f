// The viewer's pixel art.
#pragma once

#include "paint/canvas.hpp"

namespace spar::viewer {

// False if there is no icon of that name.
bool paint_pixel_icon(const Canvas& canvas, Point centre, float side, ImU32 ink, std::string_view name);

struct Pose {
  Facing facing = Facing::down;
  int stride = 0;   // -1, 0 or 1: which foot is ahead.
  float reach = 0;  // How far the fist is out, from -1 (drawn back) to 1.
  bool is_down = false;
  bool flashes = false;
  float alpha = 1;
};

// Standing on `feet`.
void paint_person(const Canvas& canvas, Point feet, std::uint32_t shirt, std::uint32_t hair, const Pose& pose);
void paint_chair(const Canvas& canvas, Point centre);

}  // namespace spar::viewer
