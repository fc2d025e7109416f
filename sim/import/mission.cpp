#include "import/mission.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "load/loader.hpp"

namespace spar {
namespace {

// The game's NPC punch, for those who do not pause to attack.
constexpr std::string_view kRestlessKit =
    "  abilities.running_punch: {damage: 10, cooldown: 2s, telegraph: 500ms, windup: 1250ms, area: single, range: 32, "
    "leeway: 16,\n"
    "    knockback: 3.333, stagger: 750ms, animation: attack}\n"
    "  kits.restless: {speed: 145, box: [20, 10], abilities: [running_punch]}\n"
    "  kits.restless_guard: {speed: 145, box: [20, 10], abilities: [running_punch], flinches: false}\n";

std::string player_of(Draft& draft, const Node& mission, const std::optional<std::string>& start) {
  const RoomId chosen = start ? one_of("room", draft.plan.rooms).find(*start) : RoomId{0};
  const std::size_t room = draft.order[static_cast<std::size_t>(chosen.raw)];
  const Node position = member(mission, "startPosition");
  Vec pos = point_in(position, "x", "y", kTile).value_or(point(160, 144));
  if (chosen.raw == 0) {
    pos = draft.standing_spot(room, pos, "player", position.place);
  } else {
    // Just inside the way in.
    const std::vector<Doorway>& ways = draft.layout[room].doorways;
    const auto nearness = [&](const Doorway& way) { return std::ranges::find(draft.order, way.to); };
    pos = draft.free_spot(room,
                          ways.empty() ? pos : std::ranges::min(ways, {}, nearness).pos - draft.layout[room].origin());
  }
  return FlowMap{}
      .add("room", yaml_scalar(draft.rooms[room].id))
      .add("pos", point_text(pos))
      .add("items", item_list(draft, member(mission, "startItemsInInventory")))
      .text();
}

std::string title_of(const Node& mission, const fs::path& path) {
  std::string own = text_in(mission, {"scenario_name", "name"});
  if (!own.empty()) return own;
  return (path.filename().string().starts_with("scenario.") ? fs::absolute(path).parent_path() : path)
      .filename()
      .string();
}

}  // namespace

ImportedMission import_mission(const SourcePtr& source, MapFolder& maps, const std::optional<std::string>& start) {
  Draft draft;
  const NodePtr mission = parse_json(source, plain_json_of(source, draft.warnings));
  add_rooms(draft, *mission, maps);
  add_doors(draft);
  add_furniture(draft);
  add_npcs(draft);
  const std::string player = player_of(draft, *mission, start);
  add_objects(draft);
  add_objectives(draft, *mission);
  if (draft.sections.contains("objectives")) draft.sections["set"] += "  hud.objectives: true\n";
  if (draft.has_restless_npcs) draft.sections["set"] += kRestlessKit;

  std::string yaml = "# Imported from Break Escape. Add a `script`, or give the player a `policy`.\n";
  for (const std::string& omission : omissions_of(draft)) yaml += "# Left out: " + omission + "\n";
  yaml += fmt::format("spar: {}\ntitle: {}\nrules: break-escape-shipped\nduration: 60s\nplayer: {}\n",
                      kYamlFormatVersion, yaml_scalar(title_of(*mission, source->name)), player);
  for (const char* const section : {"npcs", "rooms", "doors", "objects", "objectives", "set"}) {
    if (draft.sections.contains(section)) yaml += fmt::format("{}:\n{}", section, draft.sections[section]);
  }
  try {
    RuleLibrary library;
    build_scenario(parse_document("the imported scenario", yaml), {}, library);
  } catch (const InputError& error) {
    throw file_error(source->name, "this mission makes no valid scenario:\n" + indented(error.what()));
  }
  return {std::move(draft), std::move(yaml)};
}

std::vector<std::string> omissions_of(const Draft& draft) {
  std::vector<std::string> omissions;
  for (const auto& [what, count] : draft.left_out) omissions.push_back(fmt::format("{} ({})", what, count));
  return omissions;
}

}  // namespace spar
