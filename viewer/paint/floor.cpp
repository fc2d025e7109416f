#include <cmath>

#include "paint/painters.hpp"

namespace spar::viewer {
namespace {

void paint_tiles(const Canvas& world, const Frame& area) {
  world.fill(area, ink_of(0x2c3142));
  const float tile = world.scale < 0.4F ? 256 : 32;
  const Frame view = world.visible();
  const auto index = [tile](float position) { return static_cast<int>(std::floor(position / tile)); };
  world.list.PushClipRect(world.to_screen(area.corner), world.to_screen(area.far_corner()), true);
  for (int row = index(std::max(area.corner.y, view.corner.y));
       row <= index(std::min(area.far_corner().y, view.far_corner().y)); ++row) {
    for (int column = index(std::max(area.corner.x, view.corner.x));
         column <= index(std::min(area.far_corner().x, view.far_corner().x)); ++column) {
      if ((row + column) % 2 == 0) world.fill({Point{Pixel{column, row}} * tile, {tile, tile}}, ink_of(0x31374a));
    }
  }
  world.list.PopClipRect();
}

}  // namespace

void paint_floor(const Canvas& world, const Moment& /*moment*/) { paint_tiles(world, world.visible()); }

}  // namespace spar::viewer
