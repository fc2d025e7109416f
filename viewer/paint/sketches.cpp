#include <numbers>

#include "paint/painters.hpp"
#include "text/numbers.hpp"

namespace spar::viewer {
namespace {

void outline_area(const Canvas& world, const Sketch& sketch, ImU32 ink) {
  constexpr float kEighth = std::numbers::pi_v<float> / 4;
  const float thickness = 1.5F / world.scale;
  const float reach = in_pixels(sketch.size.reach());
  if (sketch.area == Area::single) world.ring(sketch.centre, reach, ink, thickness);
  if (sketch.area == Area::circle) world.ring(sketch.centre, in_pixels(sketch.size.circle_radius()), ink, thickness);
  if (sketch.area != Area::cone) return;
  const float ahead = static_cast<float>(index_of(sketch.facing)) * kEighth;
  const float spread = static_cast<float>(sketch.size.measures.angle) * kEighth / 45;
  world.list.PathLineTo(world.to_screen(sketch.centre));
  world.list.PathArcTo(world.to_screen(sketch.centre), reach * world.scale, ahead - spread, ahead + spread, 32);
  world.list.PathLineTo(world.to_screen(sketch.centre));
  world.list.PathStroke(ink, 0, 1.5F);
}

}  // namespace

void paint_sketch(const Canvas& world, const Sketch& sketch, Millis now, Labels& labels) {
  const ImU32 ink = ink_of(0x7de0ff);
  const ImU32 lacking = ink_of(0xff5a5a);
  paint_area(world, sketch.centre, sketch.facing, sketch.area, sketch.size, 1,
             ink_of(0x7de0ff, sketch.area == Area::single ? 0.05F : 0.2F));
  outline_area(world, sketch, ink);
  if (!sketch.foe) return;
  const Frame foe{sketch.foe->low, sketch.foe->size()};
  world.line(sketch.centre, sketch.gap_from, ink_of(0x7de0ff, 0.6F), 1 / world.scale);
  world.outline(foe, sketch.label.empty() ? ink : lacking, 1 / world.scale);
  if (sketch.label.empty()) return;
  world.line(sketch.gap_from, sketch.gap_to, lacking, 4 / world.scale);
  labels.add(Frame::around((Point{sketch.gap_from} + sketch.gap_to) * 0.5F, {4, foe.size.y + 8}),
             sketch.label + (sketch.time == now ? "" : " at " + format_time(sketch.time)), lacking, kPanelTextSize);
}

}  // namespace spar::viewer
