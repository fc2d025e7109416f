#include "hud/parts.hpp"

namespace spar {
namespace {

std::string tooltip_text(const HudSource& source, Widget widget) {
  if (widget.kind == WidgetKind::avatar) return "Player Settings";
  return widget.kind == WidgetKind::item ? source.stage.rules.items[{widget.index}].label : "";
}

}  // namespace

void add_tooltip(const HudSource& source, Hud& hud) {
  const Widget widget = source.state.ui.hovered;
  const Element* const owner = hud.find(widget);
  const std::string text = tooltip_text(source, widget);
  if (owner == nullptr || text.empty() || !source.is_hovered(widget)) return;

  constexpr std::int32_t kHeight = 24;
  constexpr std::int32_t kMargin = 4;
  const std::int32_t widest = hud.viewport.x - 2 * kMargin;
  const std::int32_t width = std::min(count_letters(text) * kBodyFont / 2 + 2 * kGap, widest);
  Rect box{std::clamp(owner->rect.centre().x - width / 2, kMargin, kMargin + widest - width),
           source.layout.bar.y - kMargin - kHeight, width, kHeight};
  // It rises clear of the rows that can stand above the bar.
  const bool drawer_is_open = source.layout.has_drawer && source.state.ui.drawer_open;
  if (box.overlaps(source.layout.hearts)) box.y = source.layout.hearts.y - kMargin - kHeight;
  if (drawer_is_open && (widget.kind == WidgetKind::item || box.overlaps(source.layout.inventory))) {
    box.y = source.layout.inventory.y - kMargin - kHeight;
  }
  hud.elements.push_back({.id = "tooltip",
                          .rect = box,
                          .layer = layer::kToasts,
                          .text = text,
                          .font = kBodyFont,
                          .ink = palette::kText,
                          .fill = palette::kBlack,
                          .border = palette::kEdge,
                          .role = Role::tooltip});
}

}  // namespace spar
