// The parts that hud_of puts together, and the look that they share.
#pragma once

#include <algorithm>

#include "core/model/queries.hpp"
#include "hud/layout.hpp"
#include "hud/model.hpp"

namespace spar {

namespace palette {
constexpr Colour kBar{0x000000cc};
constexpr Colour kBlack = opaque(0x000000);
constexpr Colour kWell = opaque(0x111111);
constexpr Colour kElement = opaque(0x222222);
constexpr Colour kDimEdge = opaque(0x444444);
constexpr Colour kEdge = opaque(0x666666);
constexpr Colour kHint = opaque(0x888888);
constexpr Colour kText = opaque(0xffffff);
constexpr Colour kGreen = opaque(0x00ff00);
constexpr Colour kOrange = opaque(0xff8800);
constexpr Colour kGold = opaque(0xffd24a);
constexpr Colour kRed = opaque(0xff0000);
}  // namespace palette

constexpr std::int32_t kBodyFont = 16;

struct HudSource {
  HudSource(const Stage& played_on, const State& shown)
      : stage(played_on), state(shown), layout(bar_layout(played_on.rules.hud, shown.ui.viewport)) {}

  // A modal covers the bar, so the pointer cannot be over any of it.
  [[nodiscard]] bool is_hovered(Widget widget) const {
    const bool is_covered = state.ui.modal != Modal::none && widget.kind < WidgetKind::modal;
    return state.ui.hovered == widget && !is_covered;
  }
  [[nodiscard]] bool is_pressed(Widget widget) const { return state.ui.pressed == widget; }
  [[nodiscard]] Colour outline_of(Widget widget, Colour colour = palette::kGreen) const {
    return state.ui.focused == widget ? colour : Colour{};
  }

  [[nodiscard]] const Actor& player() const { return state.actors[kPlayer]; }
  [[nodiscard]] const Ability& ability_in(SlotId slot) const {
    return stage.rules.abilities[state.slots[slot].ability];
  }
  [[nodiscard]] std::string points(Health amount) const { return decimal_text(amount, stage.rules.decimals); }
  [[nodiscard]] std::string points(Health level, Health most) const { return points(level) + "/" + points(most); }

  // How far along an animation is, from 0 to 100.
  [[nodiscard]] std::int32_t phase(Millis began, Millis length) const {
    const Millis elapsed = std::max(state.time - began, 0_ms);
    return elapsed >= length ? 100 : static_cast<std::int32_t>(elapsed.raw * std::int64_t{100} / length.raw);
  }

  const Stage& stage;
  const State& state;
  BarLayout layout;
};

// So many parts of `whole`, rounded down.
constexpr std::int32_t parts_of(std::int32_t whole, Health level, Health most) {
  return static_cast<std::int32_t>(whole * level / most);
}

constexpr std::int32_t blend(std::int32_t from, std::int32_t to, std::int32_t phase) {
  return from + (to - from) * phase / 100;
}

inline std::int32_t count_letters(std::string_view text) {
  const auto starts_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
  return static_cast<std::int32_t>(std::ranges::count_if(text, starts_letter));
}

void add_markers(const HudSource& source, Hud& hud);
void add_bar(const HudSource& source, Hud& hud);
void add_inventory(const HudSource& source, Hud& hud);
void add_toggle(const HudSource& source, Hud& hud);
void add_tooltip(const HudSource& source, Hud& hud);
void add_extras(const HudSource& source, Hud& hud);
void add_indicators(const HudSource& source, Hud& hud);
void add_ability_hud(const HudSource& source, Hud& hud);
void add_modal(const HudSource& source, Hud& hud);

}  // namespace spar
