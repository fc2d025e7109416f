#include "paint/painters.hpp"
#include "paint/surface.hpp"

namespace spar::viewer {
namespace {

void paint_element(const Canvas& canvas, const Element& element) {
  const Frame frame = element.rect;
  if (!canvas.shows(frame.grown(64))) return;
  const float alpha = static_cast<float>(element.opacity) / 100;
  const bool has_border = element.border != Colour{};
  const auto rounding = static_cast<float>(element.rounding);
  if (element.gradient.empty()) {
    canvas.fill(frame, ink_of(element.fill, alpha), rounding);
  } else {
    canvas.gradient(frame, element.gradient, alpha, rounding);
  }
  paint_texture(canvas, frame, {.pattern = element.pattern, .dither = element.dither, .decoration = element.decoration},
                2, alpha);
  if (element.progress >= 0) {
    canvas.fill({frame.corner, {frame.size.x * static_cast<float>(element.progress) / 100, frame.size.y}},
                ink_of(element.ink, alpha));
  }
  canvas.outline(frame, ink_of(element.border, alpha), kBorderWidth);
  canvas.outline(frame.grown(kBorderWidth), ink_of(element.outline), kBorderWidth, rounding);

  const float side = std::min(frame.size.x, frame.size.y) * (has_border || element.fill != Colour{} ? 0.7F : 1.0F);
  canvas.icon(frame.centre(), side * static_cast<float>(element.scale) / 100,
              ink_of(element.ink != Colour{} ? element.ink : opaque(0xffffff), alpha), element.icon);
  canvas.fill({frame.corner, {frame.size.x, frame.size.y * static_cast<float>(element.dimmed) / 100}},
              ink_of(0x000000, 0.6F), element.dimmed > 20 ? rounding / 2 : 0);
  if (element.text.empty()) return;
  const Frame room = frame.grown(2);
  canvas.list.PushClipRect(canvas.to_screen(room.corner), canvas.to_screen(room.far_corner()), true);
  const auto font = static_cast<float>(element.font);
  const float spare = frame.size.x - Typeface::width(element.text, font * 1.25F);
  constexpr std::array kShifts{0.0F, -0.5F, 0.5F};
  canvas.text(frame.centre() + Point{spare * kShifts[index_of(element.align)], 0}, font, ink_of(element.ink, alpha),
              element.text);
  canvas.list.PopClipRect();
}

}  // namespace

void paint_hud(const Canvas* world, const Canvas& screen, const Hud& hud) {
  for (const Element& element : hud.elements) {
    if (!element.in_world) {
      paint_element(screen, element);
    } else if (world != nullptr) {
      paint_element(*world, element);
    }
  }
}

}  // namespace spar::viewer
