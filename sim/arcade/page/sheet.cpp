#include "page/sheet.hpp"

#include "text/phrases.hpp"

namespace spar {

Sheet::Sheet(const Arcade& shown, const PageState& visited)
    : arcade(shown),
      roster(shown.roster()),
      state(visited),
      page{.hud = {.viewport = visited.viewport}},
      width(std::min(visited.viewport.x - 2 * kPageGap, 1408)),
      left((visited.viewport.x - width) / 2),
      top(kPageGap - visited.scroll) {
  constexpr std::int32_t kNarrowestCard = 296;
  page.columns = std::max((width + kPageGap) / (kNarrowestCard + kPageGap), 1);
}

Element& Sheet::add(Element element) {
  element.layer = layer;
  return page.hud.elements.emplace_back(std::move(element));
}

Element& Sheet::add_control(Element element, ControlKind kind, std::int32_t subject) {
  page.controls.push_back({element.id, element.rect, kind, subject});
  if (kind != ControlKind::cover) element.role = Role::button;
  return add(std::move(element));
}

Element& Sheet::add_text(std::string id, const Rect& rect, std::string_view words, std::int32_t font, Colour colour,
                         Align align) {
  const auto columns = static_cast<std::size_t>(std::max(rect.width * 2 / font, 1));
  return add({.id = std::move(id),
              .rect = rect,
              .text = cut_to(spelt_out(words), columns),
              .font = font,
              .ink = colour,
              .align = align});
}

Element& Sheet::add_button(std::string id, const Rect& rect, std::string_view words, ControlKind kind,
                           std::int32_t subject) {
  return add_control({.id = std::move(id),
                      .rect = rect,
                      .text = std::string{words},
                      .font = kPlainFont,
                      .ink = ink::kBright,
                      .fill = is_hovered(rect) ? opaque(0x4b5594) : ink::kRaised,
                      .rounding = 6},
                     kind, subject);
}

void Sheet::add_heading(const std::string& id, std::string_view words) {
  add_text("heading." + id, {left, top, width, 20}, words, kPlainFont, ink::kFaint);
  top += 26;
}

std::int32_t Sheet::cell_width(std::int32_t columns) const { return (width + kPageGap) / columns - kPageGap; }

std::vector<Rect> Sheet::grid(const std::vector<std::int32_t>& heights, std::int32_t columns) {
  std::vector<Rect> cells;
  for (std::span<const std::int32_t> rest = heights; !rest.empty();) {
    const std::span<const std::int32_t> row = rest.first(std::min(rest.size(), static_cast<std::size_t>(columns)));
    const std::int32_t tallest = std::ranges::max(row);
    for (std::int32_t column = 0; column < std::ssize(row); ++column)
      cells.push_back({left + column * (cell_width(columns) + kPageGap), top, cell_width(columns), tallest});
    top += tallest + kPageGap;
    rest = rest.subspan(row.size());
  }
  return cells;
}

bool Sheet::is_hovered(const Rect& rect) const {
  return rect.holds(state.pointer) && (!state.lineup.game || layer >= layer::kModals);
}

Gradient translucent(Gradient gradient, std::uint8_t alpha) {
  for (Colour& colour : gradient) colour.rgba = (colour.rgba & ~0xffU) | alpha;
  return gradient;
}

}  // namespace spar
