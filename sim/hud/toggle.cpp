// The mode toggle.
#include "core/adventure/modes.hpp"
#include "hud/parts.hpp"
#include "hud/readout.hpp"

namespace spar {
namespace {

constexpr Widget kToggle{WidgetKind::mode};

Colour brightened(Colour colour) {
  std::uint32_t rgba = colour.rgba;
  for (const std::uint32_t shift : {8U, 16U, 24U}) rgba += (0xffU - (colour.rgba >> shift & 0xffU)) * 2 / 5 << shift;
  return {rgba};
}

Colour toggle_border(const HudSource& source, const Mode& mode) {
  if (!source.is_hovered(kToggle)) return mode.border;
  return source.stage.rules.hud.toggle_hover == ToggleHover::orange ? palette::kOrange : brightened(mode.border);
}

std::int32_t hand_frame(const HudSource& source, const ModeState& modes) {
  const Rules& rules = source.stage.rules;
  const std::int32_t shown = rules.modes[shown_mode(modes, source.state.time)].frame;
  if (!rules.hud.between_frames) return shown;
  return blend(shown, rules.modes[modes.chosen].frame,
               source.phase(modes.transition_began, modes.transition_ends - modes.transition_began));
}

std::int32_t pointer_scale(const HudSource& source) {
  if (source.is_pressed(kToggle)) return 90;
  return source.is_hovered(kToggle) ? 110 : 100;
}

}  // namespace

void add_toggle(const HudSource& source, Hud& hud) {
  const ModeState& modes = source.player().modes;
  if (!modes.chosen) return;
  const Rules& rules = source.stage.rules;
  const ModeId shown = shown_mode(modes, source.state.time);
  const Mode& mode = rules.modes[shown];
  const Mode& next = rules.modes[mode_after(source.stage.players_kit(), shown)];
  const Rect box = source.layout.toggle.lowered(source.is_pressed(kToggle) ? 2 : 0);

  hud.elements.push_back({.id = "mode",
                          .parent = rules.hud.toggle == TogglePlace::top_right ? "" : "bar",
                          .rect = box,
                          .fill = palette::kElement,
                          .border = toggle_border(source, mode),
                          .outline = source.outline_of(kToggle, palette::kOrange),
                          .role = Role::button,
                          .label = "Mode: " + mode.name + ". Switch to " + next.name,
                          .widget = kToggle});
  hud.elements.push_back({.id = "mode.icon",
                          .parent = "mode",
                          .rect = {box.x + 12, box.y + 14, 32, 32},
                          .icon = source.state.time < modes.transition_ends ? "↻" : mode.icon,
                          .frame = hand_frame(source, modes),
                          .scale = pointer_scale(source)});
  hud.elements.push_back({.id = "mode.label",
                          .parent = "mode",
                          .rect = {box.x + kBorderWidth, box.y + 49, box.width - 2 * kBorderWidth, 10},
                          .text = mode.label,
                          .font = 10,
                          .ink = palette::kText});
  if (const SlotId slot = find_slot(source.state, kPlayer, mode.ability); slot && rules.hud.cooldown_bar) {
    hud.elements.push_back({.id = "mode.cooldown",
                            .parent = "mode",
                            .rect = {box.x + kBorderWidth, box.y + 59, box.width - 2 * kBorderWidth, 3},
                            .ink = mode.border,
                            .fill = palette::kWell,
                            .progress = readout_of(source.state, slot).recharge});
  }
  if (rules.keys.cycle_mode.empty()) return;
  hud.elements.push_back({.id = "mode.badge",
                          .parent = "mode",
                          .rect = {box.right() - 20, box.y, 20, 20},
                          .text = std::string{name_of(rules.keys.cycle_mode.front())},
                          .font = kBodyFont,
                          .ink = palette::kHint,
                          .fill = palette::kBlack,
                          .border = palette::kEdge});
}

}  // namespace spar
