// What the optional mechanics add to the HUD.
#include "core/adventure/guidance.hpp"
#include "hud/parts.hpp"

namespace spar {
namespace {

void add_resource_bar(const HudSource& source, Hud& hud) {
  const Pool& resource = source.player().resource;
  if (resource.max == 0) return;
  const Rect& hearts = source.layout.hearts;
  const bool is_in_bar = hearts.overlaps(source.layout.bar);
  const Health level = resource.at(source.state.time);
  hud.elements.push_back(
      {.id = "resource",
       .parent = is_in_bar ? "bar" : "",
       .rect = is_in_bar ? Rect{hearts.x, hearts.bottom() + 4, hearts.width, 10} : Rect{kGap, kGap, 96, 10},
       .value = source.points(level, resource.max),
       .ink = palette::kGold,
       .fill = palette::kElement,
       .border = palette::kDimEdge,
       .progress = parts_of(100, level, resource.max),
       .role = Role::status,
       .label = source.stage.players_kit().resource_name});
}

// From the right along the top edge, after the toggle if that is there.
void add_top_row(const HudSource& source, Hud& hud) {
  const HudRules& rules = source.stage.rules.hud;
  std::int32_t right = (rules.toggle == TogglePlace::top_right ? source.layout.toggle.x : hud.viewport.x) - kGap;
  if (rules.gear) {
    constexpr Widget kGear{WidgetKind::gear};
    hud.elements.push_back({.id = "gear",
                            .rect = {right - 32, kGap, 32, 32},
                            .icon = "⚙️",
                            .fill = palette::kElement,
                            .border = source.is_hovered(kGear) ? palette::kGreen : palette::kEdge,
                            .outline = source.outline_of(kGear),
                            .role = Role::button,
                            .label = "Open settings",
                            .widget = kGear});
    right -= 32 + kGap;
  }
  const Table<ObjectiveId, Progress>& progress = source.state.objectives;
  if (progress.empty()) return;
  const ObjectiveId current = current_objective(source.state);
  const std::string done =
      std::to_string(std::ranges::count(progress, Progress{true})) + "/" + std::to_string(progress.size());
  const std::string text = done + " " + (current ? source.stage.objectives[current].label : "All done");
  const std::int32_t width = std::min(count_letters(text) * kBodyFont / 2 + 2 * kGap, right - 112);
  hud.elements.push_back({.id = "objective",
                          .rect = {right - width, kGap, width, 32},
                          .layer = layer::kObjectives,
                          .value = current ? source.stage.objectives[current].name : "none",
                          .text = text,
                          .font = kBodyFont,
                          .ink = current ? palette::kText : palette::kGreen,
                          .fill = palette::kBar,
                          .border = palette::kDimEdge,
                          .role = Role::status});
}

void add_prompt(const HudSource& source, Hud& hud) {
  constexpr Millis kShownFor = 4000_ms;
  const Interface& ui = source.state.ui;
  if (ui.prompted.empty() || source.state.time >= ui.prompted_at + kShownFor) return;
  const Cue& cue = source.stage.rules.cues[ui.prompted.back()];
  const std::int32_t width = std::min(count_letters(cue.prompt) * kBodyFont / 2 + 4 * kGap, hud.viewport.x - 2 * kGap);
  hud.elements.push_back({.id = "prompt",
                          .rect = {(hud.viewport.x - width) / 2, 48, width, 32},
                          .layer = layer::kTutorials,
                          .value = cue.name,
                          .text = cue.prompt,
                          .font = kBodyFont,
                          .ink = palette::kText,
                          .fill = palette::kElement,
                          .border = palette::kGold,
                          .role = Role::status});
}

}  // namespace

void add_extras(const HudSource& source, Hud& hud) {
  if (source.stage.rules.hud.kind == HudKind::bar) add_resource_bar(source, hud);
  add_top_row(source, hud);
  add_prompt(source, hud);
}

void add_indicators(const HudSource& source, Hud& hud) {
  const Actor& player = source.state.actors[kPlayer];
  const Pixel at = whole_pixels(player.pos);
  const auto add = [&](Element element) {
    element.layer = layer::kPrompts;
    element.in_world = true;
    hud.elements.push_back(std::move(element));
  };
  const std::int32_t chain = combo_progress(source.stage.rules, player, source.state.time);
  if (chain > 0 || player.combo.is_finishing) {
    add({.id = "combo",
         .rect = {at.x - 20, at.y + 14, 40, 10},
         .text = chain > 0 ? "x" + std::to_string(chain) : "COMBO",
         .font = 10,
         .ink = palette::kGold});
  }
  const auto charges = [&](const PendingPress& held) { return !source.ability_in(held.slot).hold_time.is_zero(); };
  if (const auto held = std::ranges::find_if(player.held, charges); held != player.held.end()) {
    add({.id = "charge",
         .rect = {at.x - 15, at.y + 8, 30, 4},
         .ink = palette::kOrange,
         .fill = palette::kElement,
         .progress = source.phase(held->since, held->fills_in)});
  }
  for (int count = 0; const DamageNumber& number : source.state.ui.numbers) {
    const std::int32_t age = source.phase(number.since, kNumberLifetime);
    if (age == 100) continue;
    add({.id = "number." + std::to_string(++count),
         .rect = {number.pos.x - 24, number.pos.y - 30 - blend(0, 50, age), 48, 12},
         .text = "-" + source.points(number.amount),
         .font = 12,
         .ink = palette::kGold,
         .opacity = std::min(200 - 2 * age, 100)});
  }
}

}  // namespace spar
