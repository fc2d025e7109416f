// The ability HUD. It is laid out in logical pixels, and scaled onto the viewport at the end.
#include "hud/ability_layout.hpp"
#include "hud/parts.hpp"
#include "hud/readout.hpp"

namespace spar {
namespace {

constexpr std::int32_t kSmallFont = 8;

Element styled(Element element, const Style& style) {
  element.fill = style.colour;
  element.pattern = style.pattern == Weave::solid ? Weave::inherit : style.pattern;
  element.dither = style.dither == Dither::none ? Dither::inherit : style.dither;
  element.decoration = style.decoration == Decoration::none ? Decoration::inherit : style.decoration;
  return element;
}

void add_gauge(const HudSource& source, Element track, Health level, Health most, const Style& fill,
               std::vector<Element>& elements) {
  track.value = source.points(level, most);
  track.role = Role::status;
  Element filled{.id = track.id + ".fill", .parent = track.id, .rect = track.rect};
  filled.rect.width =
      static_cast<std::int32_t>((std::int64_t{track.rect.width} * std::min(level, most) + most - 1) / most);
  elements.push_back(std::move(track));
  if (level > 0) elements.push_back(styled(std::move(filled), fill));
}

void add_resources(const HudSource& source, const AbilityLayout& layout, const std::string& parent,
                   std::vector<Element>& elements) {
  const HudRules& rules = source.stage.rules.hud;
  const Actor& player = source.state.actors[kPlayer];
  const Kit& kit = source.stage.players_kit();
  const Rect& hp = layout.hp;
  add_gauge(source,
            styled({.id = "hp", .parent = parent, .rect = hp, .label = "Health"}, style_of(rules, Surface::hp_track)),
            player.hp, player.max_hp, style_of(rules, Surface::hp_fill), elements);
  elements.push_back({.id = "hp.value",
                      .parent = "hp",
                      .rect = hp,
                      .layer = layer::kHud + 1,
                      .text = source.points(player.hp),
                      .font = 10,
                      .ink = palette::kText});

  const Health shield = player.shield.at(source.state.time);
  if (const Health most = std::max(player.shield.max, shield); most > 0) {
    const Rect sliver{hp.x, hp.y - 4, hp.width, 4};
    add_gauge(source,
              styled({.id = "shield", .parent = parent, .rect = sliver, .label = "Shield"},
                     style_of(rules, Surface::shield_track)),
              shield, most, style_of(rules, Surface::shield_fill), elements);
    for (std::int32_t cut = 1; cut < layout.shield_segments; ++cut) {
      elements.push_back({.id = "shield.cut." + std::to_string(cut),
                          .parent = "shield",
                          .rect = {hp.x + hp.width * cut / layout.shield_segments - 1, sliver.y, 2, 4},
                          .layer = layer::kHud + 1,
                          .fill = palette::kWell});
    }
  }
  if (player.resource.max == 0) return;
  add_gauge(source,
            styled({.id = "resource",
                    .parent = parent,
                    .rect = {hp.x, hp.bottom() + 1, hp.width, 4},
                    .label = kit.resource_name},
                   style_of(rules, Surface::hp_track)),
            player.resource.at(source.state.time), player.resource.max, style_of(rules, Surface::resource_fill),
            elements);
}

void add_pips(const Element& slot, std::int32_t charges, std::int32_t most, std::vector<Element>& elements) {
  constexpr std::int32_t kPip = 4;
  const std::int32_t shown = std::min(most, (slot.rect.width + 1) / (kPip + 1));
  const std::int32_t left = slot.rect.centre().x - (shown * (kPip + 1) - 1) / 2;
  for (std::int32_t pip = 0; most > 1 && pip < shown; ++pip) {
    const bool is_lit = pip * most < charges * shown;
    elements.push_back({.id = slot.id + ".pip." + std::to_string(pip + 1),
                        .parent = slot.parent,
                        .rect = {left + pip * (kPip + 1), slot.rect.y - kPip - 2, kPip, kPip},
                        .value = is_lit ? "full" : "empty",
                        .fill = is_lit ? slot.fill : at_brightness(slot.fill, percent(30))});
  }
}

void add_slot(const HudSource& source, SlotId id, Element slot, bool has_name, std::vector<Element>& elements) {
  const Ability& ability = source.ability_in(id);
  const Readout readout = readout_of(source.state, id);
  const Rect box = slot.rect;
  slot = styled(std::move(slot), style_of(source.stage, source.player(), ability));
  slot.id = "ability." + ability.name;
  slot.value = std::to_string(readout.charges) + "/" + std::to_string(source.state.slots[id].charges);
  slot.icon = ability.glyph;
  slot.ink = at_brightness(slot.fill, percent(78));
  slot.rounding = 2;
  slot.dimmed = readout.charges == 0 ? 100 - readout.recharge : 0;
  slot.role = Role::status;
  slot.label = ability.label;
  elements.push_back(slot);
  add_pips(slot, readout.charges, source.state.slots[id].charges, elements);
  if (readout.duration) {
    elements.push_back({.id = slot.id + ".duration",
                        .parent = slot.id,
                        .rect = {box.x, box.y, box.width, 2},
                        .ink = palette::kText,
                        .progress = *readout.duration});
  }
  if (readout.countdown) {
    elements.push_back({.id = slot.id + ".countdown",
                        .parent = slot.id,
                        .rect = {box.x, box.y + 3, box.width, box.height - 6},
                        .text = std::to_string(*readout.countdown),
                        .font = 12,
                        .ink = palette::kText});
  }
  if (!has_name) return;
  const std::int32_t width = std::min(count_letters(ability.label) * kSmallFont / 2, 72);
  elements.push_back({.id = slot.id + ".name",
                      .rect = {box.x + 35, box.centre().y - kSmallFont / 2, width, kSmallFont},
                      .text = ability.label,
                      .font = kSmallFont,
                      .ink = palette::kText});
}

}  // namespace

void add_ability_hud(const HudSource& source, Hud& hud) {
  const Pixel viewport = hud.viewport;
  const std::int32_t scale = std::max(std::min(viewport.x / kLogicalScreen.x, viewport.y / kLogicalScreen.y), 1);
  const Pixel screen{std::min(kLogicalScreen.x, viewport.x), std::min(kLogicalScreen.y, viewport.y)};
  const IdRange<SlotId> slots = source.player().slots;
  std::vector<bool> ultimates;
  for (const SlotId slot : slots) ultimates.push_back(source.ability_in(slot).is_ultimate);
  const AbilityLayout layout = ability_layout(source.state.ui.layout, ultimates, screen);

  const std::string name{name_of(source.state.ui.layout)};
  const std::string parent = layout.tray.width > 0 ? "tray" : "";
  std::vector<Element> elements{{.id = "layout",
                                 .rect = {screen.x / 2 - 24, 4, 48, kSmallFont},
                                 .value = name,
                                 .text = "LAYOUT " + name,
                                 .font = kSmallFont,
                                 .ink = palette::kHint}};
  if (!parent.empty()) elements.push_back({.id = parent, .rect = layout.tray, .fill = palette::kBar, .rounding = 3});
  add_resources(source, layout, parent, elements);
  for (std::size_t index = 0; const SlotId slot : slots)
    add_slot(source, slot, {.parent = parent, .rect = layout.slots[index++]}, layout.has_names, elements);
  for (int count = 0; const Rect& divider : layout.dividers)
    elements.push_back({.id = "divider." + std::to_string(++count), .rect = divider, .fill = palette::kHint});

  hud.screen = {(viewport.x - screen.x * scale) / 2, (viewport.y - screen.y * scale) / 2, screen.x * scale,
                screen.y * scale};
  for (Element& element : elements) {
    const Rect box = element.rect;
    element.rect = {hud.screen.x + box.x * scale, hud.screen.y + box.y * scale, box.width * scale, box.height * scale};
    element.font *= scale;
    element.rounding *= scale;
    hud.elements.push_back(std::move(element));
  }
}

}  // namespace spar
