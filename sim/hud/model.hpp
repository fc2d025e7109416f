// What is on the screen, as data. Goldens print this model and the viewer draws it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/state.hpp"

namespace spar {

struct Rect {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  SPAR_FIELDS(Rect, x, y, width, height);

  [[nodiscard]] constexpr std::int32_t right() const { return x + width; }
  [[nodiscard]] constexpr std::int32_t bottom() const { return y + height; }
  [[nodiscard]] constexpr Pixel centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] constexpr Rect lowered(std::int32_t by) const { return {x, y + by, width, height}; }
  [[nodiscard]] constexpr Rect joined_with(const Rect& other) const {
    const Pixel corner{std::min(x, other.x), std::min(y, other.y)};
    return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
            std::max(bottom(), other.bottom()) - corner.y};
  }
  [[nodiscard]] constexpr bool holds(Pixel spot) const {
    return spot.x >= x && spot.x < right() && spot.y >= y && spot.y < bottom();
  }
  [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
};

namespace layer {
constexpr std::int32_t kWorld = 0;
constexpr std::int32_t kRoomLabels = 10;
constexpr std::int32_t kPrompts = 100;
constexpr std::int32_t kObjectives = 500;
constexpr std::int32_t kHud = 1000;
constexpr std::int32_t kToasts = 1500;
constexpr std::int32_t kMinigames = 2000;
constexpr std::int32_t kModals = 5000;
constexpr std::int32_t kTutorials = 10'000;
}  // namespace layer

constexpr std::int32_t kBorderWidth = 2;

SPAR_ENUM(Role, none, button, list, listitem, status, tooltip, dialog);

SPAR_ENUM(Align, centre, left, right);

// One box. A colour with no alpha, or an empty string, is not drawn.
struct Element {
  std::string id;
  std::string parent;  // The element that it sits inside.
  Rect rect;
  std::int32_t layer = layer::kHud;
  bool in_world = false;  // `rect` is in world pixels, not screen pixels.
  std::string value;
  std::string text;  // In a monospace font half as wide as `font` is high.
  std::int32_t font = 0;
  Colour ink;
  std::string icon;  // An emoji, or the name of a pixel icon, which takes `ink` if there is no text.
  std::int32_t frame = -1;
  Colour fill;
  Colour border;
  Colour outline;              // The keyboard focus, just outside the border.
  std::int32_t progress = -1;  // The percentage of the width that is filled with `ink`.
  std::int32_t opacity = 100;
  std::int32_t scale = 100;  // Of the icon, in percent.
  std::int32_t rounding = 0;
  std::int32_t dimmed = 0;  // The percentage of the height, from the top, that is drawn at 0.4 of its brightness.
  Weave pattern = Weave::inherit;
  Dither dither = Dither::inherit;
  Decoration decoration = Decoration::inherit;
  Role role = Role::none;
  std::string label;  // For screen readers.
  Widget widget;
  Align align = Align::centre;
  std::vector<Colour> gradient;  // From left to right, in place of `fill`.
  SPAR_FIELDS(Element, id, parent, rect, layer, in_world, value, text, font, ink, icon, frame, fill, border, outline,
              progress, opacity, scale, rounding, dimmed, pattern, dither, decoration, role, label, widget, align,
              gradient);
};

struct Hud {
  Pixel viewport;
  std::vector<Element> elements;  // In drawing order.
  Rect screen;                    // The part of the viewport that the game uses, if not all of it.
  SPAR_FIELDS(Hud, viewport, elements, screen);

  [[nodiscard]] const Element* find(std::string_view id) const;
  [[nodiscard]] const Element* find(Widget widget) const;

  // What a click at a screen position goes to; of kind `none` if it reaches the world.
  [[nodiscard]] Widget widget_at(Pixel spot) const;
};

// The whole HUD, markers over NPCs included.
Hud hud_of(const Stage& stage, const State& state);

// Only what is fixed to the screen, which is all that takes input.
Hud screen_hud_of(const Stage& stage, const State& state);

}  // namespace spar
