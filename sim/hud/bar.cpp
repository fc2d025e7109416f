// The bar itself, the avatar and the hearts.
#include "hud/parts.hpp"

namespace spar {
namespace {

Element avatar(const HudSource& source) {
  constexpr Widget kAvatar{WidgetKind::avatar};
  const CharacterId character = source.state.ui.character;
  const std::string headshot = character ? source.stage.rules.characters[character].headshot : "";
  return {.id = "avatar",
          .parent = "bar",
          .rect = source.layout.avatar.lowered(source.is_pressed(kAvatar) ? 1 : 0),
          .icon = headshot.empty() ? "❓" : headshot,
          .fill = palette::kElement,
          .border = source.is_hovered(kAvatar) ? palette::kGreen : palette::kEdge,
          .outline = source.outline_of(kAvatar),
          .role = Role::button,
          .label = "Open player settings",
          .widget = kAvatar};
}

void add_hearts(const HudSource& source, Hud& hud) {
  const Health hp = source.player().hp;
  const Health max_hp = source.player().max_hp;
  const Rect& row = source.layout.hearts;
  hud.elements.push_back({.id = "hearts",
                          .parent = row.overlaps(source.layout.bar) ? "bar" : "",
                          .rect = row,
                          .role = Role::status,
                          .label = "Health " + source.points(hp) + " of " + source.points(max_hp),
                          .widget = {WidgetKind::hearts}});

  const std::int32_t halves = parts_of(kHeartCount * 2, hp, max_hp);
  for (std::int32_t index = 0; index < kHeartCount; ++index) {
    const std::int32_t filled = std::clamp(halves - index * 2, 0, 2);
    constexpr std::array kStates{"empty", "half", "full"};
    hud.elements.push_back({.id = "heart." + std::to_string(index + 1),
                            .parent = "hearts",
                            .rect = {row.x + index * (kHeartSize + kGap), row.y, kHeartSize, kHeartSize},
                            .value = kStates[static_cast<std::size_t>(filled)],
                            .icon = filled == 1 ? "heart-half" : "heart-full",
                            .opacity = filled == 0 ? 20 : 100});
  }
}

}  // namespace

void add_bar(const HudSource& source, Hud& hud) {
  const Rect& bar = source.layout.bar;
  hud.elements.push_back({.id = "bar", .rect = bar, .fill = palette::kBar, .widget = {WidgetKind::bar}});
  hud.elements.push_back(
      {.id = "bar.edge", .parent = "bar", .rect = {bar.x, bar.y, bar.width, kBorderWidth}, .fill = palette::kDimEdge});
  hud.elements.push_back(avatar(source));
  add_hearts(source, hud);
}

}  // namespace spar
