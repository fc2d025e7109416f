// Drawing in the game's pixels, at some place and scale on the screen.
#pragma once

#include <span>

#include "core/space/geometry.hpp"
#include "hud/model.hpp"
#include "paint/typeface.hpp"

namespace spar::viewer {

struct Point {
  float x = 0;
  float y = 0;

  Point() = default;
  Point(float across, float down) : x(across), y(down) {}
  // NOLINTBEGIN(google-explicit-constructor): these are all one thing to a painter.
  Point(ImVec2 other) : x(other.x), y(other.y) {}
  Point(Pixel other) : x(static_cast<float>(other.x)), y(static_cast<float>(other.y)) {}
  Point(Vec other) : x(static_cast<float>(other.x.raw) / kOnePixel), y(static_cast<float>(other.y.raw) / kOnePixel) {}
  operator ImVec2() const { return {x, y}; }
  // NOLINTEND(google-explicit-constructor)

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Frame {
  Point corner;
  Point size;

  Frame(Point top_left, Point extent) : corner(top_left), size(extent) {}
  // NOLINTNEXTLINE(google-explicit-constructor): likewise.
  Frame(const Rect& rect) : corner(Pixel{rect.x, rect.y}), size(Pixel{rect.width, rect.height}) {}
  static Frame around(Point centre, Point extent) { return {centre - extent * 0.5F, extent}; }

  [[nodiscard]] Point far_corner() const { return corner + size; }
  [[nodiscard]] Point centre() const { return corner + size * 0.5F; }
  [[nodiscard]] bool overlaps(const Frame& other) const {
    return corner.x < other.far_corner().x && corner.y < other.far_corner().y && other.corner.x < far_corner().x &&
           other.corner.y < far_corner().y;
  }
  [[nodiscard]] Frame grown(float by) const { return {corner - Point{by, by}, size + Point{2 * by, 2 * by}}; }
};

Pixel whole_pixels_of(Point spot);

inline float in_pixels(Length length) { return static_cast<float>(length.raw) / kOnePixel; }
// `alpha` scales the colour's own.
ImU32 ink_of(Colour colour, float alpha = 1);
inline ImU32 ink_of(std::uint32_t rgb, float alpha = 1) { return ink_of(opaque(rgb), alpha); }

struct Canvas {
  ImDrawList& list;
  Typeface& typeface;
  Point origin;
  float scale = 1;

  [[nodiscard]] Point to_screen(Point spot) const { return origin + spot * scale; }
  [[nodiscard]] Point from_screen(Point spot) const { return (spot - origin) * (1 / scale); }
  [[nodiscard]] Frame visible() const;
  [[nodiscard]] bool shows(const Frame& frame) const;

  // Edges fall on whole screen pixels, so that pixel art stays sharp.
  void fill(const Frame& frame, ImU32 ink, float rounding = 0) const;
  void outline(const Frame& frame, ImU32 ink, float thickness, float rounding = 0) const;

  // From left to right. It is rounded only if it has two colours.
  void gradient(const Frame& frame, const std::vector<Colour>& colours, float alpha, float rounding) const;
  void line(Point from, Point to, ImU32 ink, float thickness = 1) const;
  void disc(Point centre, float radius, ImU32 ink) const;
  void ring(Point centre, float radius, ImU32 ink, float thickness = 1) const;
  // Angles are in radians, clockwise from the right.
  void wedge(Point centre, float radius, float angle, float spread, ImU32 ink) const;
  // Centred, with letters half as wide as `font`.
  void text(Point centre, float font, ImU32 ink, std::string_view words) const;
  void shadowed_text(Point centre, float font, ImU32 ink, std::string_view words) const;
  // An emoji, or the name of one of the pixel icons.
  void icon(Point centre, float side, ImU32 ink, std::string_view name) const;
};

}  // namespace spar::viewer
