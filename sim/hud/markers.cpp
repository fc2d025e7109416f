// What floats in the world: rooms' labels, and over each NPC an icon, a health bar and the attack telegraph.
#include "hud/parts.hpp"

namespace spar {

void add_markers(const HudSource& source, Hud& hud) {
  for (const Room& room : source.stage.plan.rooms) {
    const Pixel corner = whole_pixels(room.floor.low);
    hud.elements.push_back({.id = "room." + room.name,
                            .rect = {corner.x + 4, corner.y + 2, count_letters(room.label) * 5, 10},
                            .layer = layer::kRoomLabels,
                            .in_world = true,
                            .text = room.label,
                            .font = 10,
                            .ink = palette::kHint});
  }
  for (const ActorId id : source.state.npcs()) {
    const Actor& npc = source.state.actors[id];
    if (!npc.has_body()) continue;
    const Pixel at = whole_pixels(npc.pos);
    const auto add = [&](std::string_view kind, Element element) {
      element.id = std::string{kind} + "." + source.stage.spelt(npc.name);
      element.layer = layer::kPrompts;
      element.in_world = true;
      hud.elements.push_back(std::move(element));
    };

    const bool is_ally = npc.team == kHomeTeam;
    if (!is_ally) {
      add("icon", {.rect = {at.x - 8, at.y - 62, 16, 16},
                   .value = npc.hostile ? "combat" : "talk",
                   .icon = npc.hostile ? "⚔️" : "💬"});
    }
    if (npc.fights()) {
      add("health", {.rect = {at.x - 30, at.y - 43, 60, 6},
                     .value = source.points(npc.hp, npc.max_hp),
                     .ink = is_ally ? palette::kGreen : palette::kRed,
                     .fill = palette::kElement,
                     .progress = parts_of(100, npc.hp, npc.max_hp)});
    }
    if (const Action& action = npc.action; action.telegraph_ends != kNever) {
      add("telegraph", {.rect = {at.x - 30, at.y - 36, 60, 3},
                        .value = source.ability_in(action.slot).name,
                        .ink = palette::kOrange,
                        .fill = palette::kElement,
                        .progress = source.phase(action.began, action.telegraph_ends - action.began)});
    }
  }
}

}  // namespace spar
