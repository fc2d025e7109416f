// The parts that page_of puts together, and the look that they share.
#pragma once

#include "page/page.hpp"

namespace spar {

namespace ink {
constexpr Colour kBright = opaque(0xffffff);
constexpr Colour kSoft = opaque(0xc7cbe0);
constexpr Colour kFaint = opaque(0x848ba3);
constexpr Colour kDark = opaque(0x14162b);
constexpr Colour kPanel = opaque(0x1f2340);
constexpr Colour kRaised = opaque(0x333a63);
constexpr Colour kShade{0x00000055};
constexpr Colour kGold = opaque(0xffd24a);
}  // namespace ink

constexpr std::int32_t kPageGap = 16;
constexpr std::int32_t kPad = 12;
constexpr std::int32_t kSmallFont = 12;
constexpr std::int32_t kPlainFont = 16;
constexpr std::int32_t kLargeFont = 24;

// A page being laid out, from the top down.
struct Sheet {
  Sheet(const Arcade& shown, const PageState& visited);

  // Both go on the current layer. The reference holds until the next one is added.
  Element& add(Element element);
  Element& add_control(Element element, ControlKind kind, std::int32_t subject = 0);

  // On one line, cut short if it does not fit.
  Element& add_text(std::string id, const Rect& rect, std::string_view words, std::int32_t font = kPlainFont,
                    Colour colour = ink::kBright, Align align = Align::left);
  Element& add_button(std::string id, const Rect& rect, std::string_view words, ControlKind kind,
                      std::int32_t subject = 0);
  void add_heading(const std::string& id, std::string_view words);

  // Lays things out in rows of `columns`, each row as tall as its tallest, and moves on below them.
  std::vector<Rect> grid(const std::vector<std::int32_t>& heights, std::int32_t columns);
  [[nodiscard]] std::int32_t cell_width(std::int32_t columns) const;

  // The overlay keeps the pointer from all below it.
  [[nodiscard]] bool is_hovered(const Rect& rect) const;

  const Arcade& arcade;
  const Roster& roster;
  const PageState& state;
  Page page;
  std::int32_t layer = layer::kHud;
  std::int32_t width;
  std::int32_t left;
  std::int32_t top;
};

constexpr Rect inset(const Rect& rect, std::int32_t by) {
  return {rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

Gradient translucent(Gradient gradient, std::uint8_t alpha);

void add_showcase(Sheet& sheet);
void add_picker(Sheet& sheet);
void add_game_cards(Sheet& sheet);
void add_dashboard(Sheet& sheet, const Dashboard& panels);
void add_overlay(Sheet& sheet);

}  // namespace spar
