#include "hud/parts.hpp"

namespace spar {
namespace {

constexpr std::int32_t kTitleHeight = 24;

std::string modal_title(const HudSource& source) {
  const Interface& ui = source.state.ui;
  if (ui.modal == Modal::chat) return "Chat with " + source.stage.shown(source.state.actors[ui.modal_about].name);
  if (ui.modal == Modal::confirm) return "Attack " + source.stage.shown(source.state.actors[ui.modal_about].name) + "?";
  if (ui.lock.door) {
    const Lock& lock = source.stage.rules.locks[source.stage.plan.doors[ui.lock.door].lock];
    const std::int32_t tries = lock.tries - source.state.doors[ui.lock.door].wrong_tries;
    return lock.name + " lock" + (ui.modal == Modal::lock ? ", tries left: " + std::to_string(tries) : "");
  }
  return ui.modal == Modal::preferences ? "Player Settings" : "Game over";
}

// A grid of headshots, which shrink until every character fits.
void add_characters(const HudSource& source, Rect area, Hud& hud) {
  const auto& characters = source.stage.rules.characters;
  std::int32_t pitch = 64 + kGap;
  while ((area.width / pitch) * (area.height / pitch) < characters.count()) --pitch;
  const std::int32_t columns = std::min(area.width / pitch, characters.count());
  const std::int32_t left = area.x + (area.width - columns * pitch + kGap) / 2;
  for (const CharacterId id : characters.ids()) {
    const Widget widget{WidgetKind::character, id.raw};
    const bool is_chosen = source.state.ui.character == id;
    const Colour edge = source.is_hovered(widget) ? palette::kHint : palette::kDimEdge;
    hud.elements.push_back(
        {.id = "character." + characters[id].name,
         .parent = "modal",
         .rect = {left + id.raw % columns * pitch, area.y + id.raw / columns * pitch, pitch - kGap, pitch - kGap},
         .layer = layer::kModals,
         .value = is_chosen ? "chosen" : "",
         .icon = characters[id].headshot,
         .fill = palette::kWell,
         .border = is_chosen ? palette::kGreen : edge,
         .outline = source.outline_of(widget),
         .role = Role::button,
         .label = "Play as " + characters[id].label,
         .widget = widget});
  }
}

}  // namespace

void add_modal(const HudSource& source, Hud& hud) {
  const Modal modal = source.state.ui.modal;
  if (modal == Modal::none) return;
  const std::int32_t room_above_bar = source.layout.bar.y;
  const std::int32_t width = std::min(480, hud.viewport.x - 2 * kGap);
  const std::int32_t height = std::min(modal == Modal::preferences ? 200 : 96, room_above_bar - 2 * kGap);
  const Rect panel{(hud.viewport.x - width) / 2, (room_above_bar - height) / 2, width, height};
  const std::string title = modal_title(source);
  constexpr Widget kClose{WidgetKind::close};

  hud.elements.push_back({.id = "backdrop",
                          .rect = {0, 0, hud.viewport.x, hud.viewport.y},
                          .layer = layer::kModals,
                          .fill = {0x00000066},
                          .widget = {WidgetKind::modal}});
  hud.elements.push_back({.id = "modal",
                          .parent = "backdrop",
                          .rect = panel,
                          .layer = layer::kModals,
                          .value = std::string{name_of(modal)},
                          .fill = palette::kElement,
                          .border = modal == Modal::game_over ? palette::kRed : palette::kEdge,
                          .role = Role::dialog,
                          .label = title});
  hud.elements.push_back({.id = "modal.title",
                          .parent = "modal",
                          .rect = {panel.x + 40, panel.y + kGap, width - 80, kTitleHeight},
                          .layer = layer::kModals,
                          .text = title,
                          .font = kTitleHeight,
                          .ink = palette::kText});
  hud.elements.push_back({.id = "close",
                          .parent = "modal",
                          .rect = {panel.right() - kGap - kTitleHeight, panel.y + kGap, kTitleHeight, kTitleHeight},
                          .layer = layer::kModals,
                          .text = "X",
                          .font = kBodyFont,
                          .ink = palette::kText,
                          .border = source.is_hovered(kClose) ? palette::kHint : palette::kDimEdge,
                          .outline = source.outline_of(kClose),
                          .role = Role::button,
                          .label = "Close",
                          .widget = kClose});
  if (modal == Modal::confirm) {
    constexpr Widget kConfirm{WidgetKind::confirm};
    hud.elements.push_back({.id = "confirm",
                            .parent = "modal",
                            .rect = {panel.centre().x - 64, panel.bottom() - 44, 128, 32},
                            .layer = layer::kModals,
                            .text = "Attack (Enter)",
                            .font = kBodyFont,
                            .ink = palette::kText,
                            .border = source.is_hovered(kConfirm) ? palette::kHint : palette::kRed,
                            .outline = source.outline_of(kConfirm),
                            .role = Role::button,
                            .label = "Attack",
                            .widget = kConfirm});
  }
  if (modal == Modal::minigame) {
    for (Element& element : hud.elements)
      element.layer = element.layer == layer::kModals ? layer::kMinigames : element.layer;
  }
  if (modal != Modal::preferences) return;
  const std::int32_t top = panel.y + 3 * kGap + kTitleHeight;
  add_characters(source, {panel.x + kGap, top, width - 2 * kGap, panel.bottom() - top}, hud);
}

}  // namespace spar
