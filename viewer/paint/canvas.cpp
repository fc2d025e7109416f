#include "paint/canvas.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "paint/sprites.hpp"
#include "text/escape.hpp"

namespace spar::viewer {
namespace {

Point snapped(Point spot) { return {std::round(spot.x), std::round(spot.y)}; }

}  // namespace

Pixel whole_pixels_of(Point spot) {
  return {static_cast<std::int32_t>(std::lround(spot.x)), static_cast<std::int32_t>(std::lround(spot.y))};
}

ImU32 ink_of(Colour colour, float alpha) {
  const auto opacity = static_cast<ImU32>(static_cast<float>(colour.rgba & 0xffU) * std::clamp(alpha, 0.0F, 1.0F));
  return IM_COL32(colour.rgba >> 24U, colour.rgba >> 16U & 0xffU, colour.rgba >> 8U & 0xffU, opacity);
}

Frame Canvas::visible() const {
  return {from_screen(list.GetClipRectMin()), from_screen(list.GetClipRectMax()) - from_screen(list.GetClipRectMin())};
}

bool Canvas::shows(const Frame& frame) const { return visible().overlaps(frame); }

void Canvas::fill(const Frame& frame, ImU32 ink, float rounding) const {
  if (frame.size.x <= 0 || frame.size.y <= 0) return;
  list.AddRectFilled(snapped(to_screen(frame.corner)), snapped(to_screen(frame.far_corner())), ink, rounding * scale);
}

void Canvas::gradient(const Frame& frame, const std::vector<Colour>& colours, float alpha, float rounding) const {
  const float width = frame.size.x / static_cast<float>(colours.size() - 1);
  for (std::size_t stop = 0; stop + 1 < colours.size(); ++stop) {
    const Frame part{frame.corner + Point{width * static_cast<float>(stop), 0}, {width, frame.size.y}};
    const int first_vertex = list.VtxBuffer.Size;
    fill(part, ink_of(colours[stop], alpha), colours.size() == 2 ? rounding : 0);
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(&list, first_vertex, list.VtxBuffer.Size, to_screen(part.corner),
                                                  to_screen(part.corner + Point{width, 0}), ink_of(colours[stop]),
                                                  ink_of(colours[stop + 1]));
  }
}

void Canvas::outline(const Frame& frame, ImU32 ink, float thickness, float rounding) const {
  if (rounding > 0) {
    const Frame middle = frame.grown(-thickness / 2);
    list.AddRect(to_screen(middle.corner), to_screen(middle.far_corner()), ink, rounding * scale, 0, thickness * scale);
    return;
  }

  const float inner_height = frame.size.y - 2 * thickness;
  fill({frame.corner, {frame.size.x, thickness}}, ink);
  fill({frame.corner + Point{0, frame.size.y - thickness}, {frame.size.x, thickness}}, ink);
  fill({frame.corner + Point{0, thickness}, {thickness, inner_height}}, ink);
  fill({frame.corner + Point{frame.size.x - thickness, thickness}, {thickness, inner_height}}, ink);
}

void Canvas::line(Point from, Point to, ImU32 ink, float thickness) const {
  list.AddLine(to_screen(from), to_screen(to), ink, std::max(thickness * scale, 1.0F));
}

void Canvas::disc(Point centre, float radius, ImU32 ink) const {
  list.AddCircleFilled(to_screen(centre), radius * scale, ink);
}

void Canvas::ring(Point centre, float radius, ImU32 ink, float thickness) const {
  list.AddCircle(to_screen(centre), radius * scale, ink, 0, std::max(thickness * scale, 1.0F));
}

void Canvas::wedge(Point centre, float radius, float angle, float spread, ImU32 ink) const {
  // In halves, since ImGui fills only convex shapes.
  for (const float from : {angle - spread, angle}) {
    list.PathLineTo(to_screen(centre));
    list.PathArcTo(to_screen(centre), radius * scale, from, from + spread, 16);
    list.PathFillConvex(ink);
  }
}

void Canvas::text(Point centre, float font, ImU32 ink, std::string_view words) const {
  const std::string shown = printable(words);
  const float size = font * 1.25F * scale;
  typeface.draw(list, snapped(to_screen(centre) - Point{Typeface::width(shown, size), size} * 0.5F), size, ink, shown);
}

void Canvas::shadowed_text(Point centre, float font, ImU32 ink, std::string_view words) const {
  text(centre + Point{1, 1} * std::max(font / 12, 1 / scale), font, ink & IM_COL32_A_MASK, words);
  text(centre, font, ink, words);
}

void Canvas::icon(Point centre, float side, ImU32 ink, std::string_view name) const {
  if (!name.empty() && !paint_pixel_icon(*this, centre, side, ink, name))
    typeface.draw_glyph(list, to_screen(centre), side * scale, ink, name);
}

}  // namespace spar::viewer
