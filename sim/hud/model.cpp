#include "hud/model.hpp"

#include <algorithm>

#include "hud/parts.hpp"

namespace spar {
namespace {

void add_screen_elements(const HudSource& source, Hud& hud) {
  if (source.stage.rules.hud.kind == HudKind::abilities) {
    add_ability_hud(source, hud);
  } else {
    add_bar(source, hud);
    add_inventory(source, hud);
    add_toggle(source, hud);
    add_tooltip(source, hud);
  }
  add_extras(source, hud);
  add_modal(source, hud);
  if (!std::ranges::is_sorted(hud.elements, {}, &Element::layer))
    std::ranges::stable_sort(hud.elements, {}, &Element::layer);
}

}  // namespace

const Element* Hud::find(std::string_view id) const {
  const auto found = std::ranges::find_if(elements, [id](const Element& each) { return each.id == id; });
  return found == elements.end() ? nullptr : &*found;
}

const Element* Hud::find(Widget widget) const {
  if (widget.kind == WidgetKind::none) return nullptr;
  const auto found = std::ranges::find_if(elements, [widget](const Element& each) { return each.widget == widget; });
  return found == elements.end() ? nullptr : &*found;
}

Widget Hud::widget_at(Pixel spot) const {
  Widget top;
  for (const Element& element : elements) {
    if (element.widget.kind != WidgetKind::none && element.rect.holds(spot)) top = element.widget;
  }
  return top;
}

Hud hud_of(const Stage& stage, const State& state) {
  const HudSource source{stage, state};
  Hud hud{.viewport = state.ui.viewport};
  add_markers(source, hud);
  add_indicators(source, hud);
  add_screen_elements(source, hud);
  return hud;
}

Hud screen_hud_of(const Stage& stage, const State& state) {
  Hud hud{.viewport = state.ui.viewport};
  add_screen_elements({stage, state}, hud);
  return hud;
}

}  // namespace spar
