#include "commands.hpp"
#include "console.hpp"
#include "import/mission.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"

namespace spar::cli {
namespace {

Json coordinate_json(Length length) {
  return length.raw % kOnePixel == 0 ? Json(whole_pixels(length)) : Json(static_cast<double>(length.raw) / kOnePixel);
}

Json import_json(const Draft& draft) {
  Json json{{"rooms", Json::object()}, {"left_out", draft.left_out}, {"warnings", Json::array()}};
  for (const std::size_t index : draft.order) {
    const LaidRoom& room = draft.layout[index];
    Json doors = Json::array();
    for (const Doorway& way : room.doorways)
      doors.push_back(
          {{"to", draft.rooms[way.to].id}, {"pos", {coordinate_json(way.pos.x), coordinate_json(way.pos.y)}}});
    json["rooms"][draft.rooms[index].id] = {{"rect", {room.corner.x, room.corner.y, room.size.x, room.size.y}},
                                            {"doors", doors}};
  }
  for (const Problem& warning : draft.warnings)
    json["warnings"].push_back({{"line", warning.place.line}, {"message", warning.message}});
  return json;
}

Exit run_import(const Arguments& arguments) {
  MapFolder maps{arguments.required("--maps")};
  require_writable_outputs(arguments, {"--output"}, maps.files());
  const auto [draft, yaml] =
      import_mission(read_text_file(arguments.required("MISSION")), maps, arguments.one("--start"));
  const std::string& path = arguments.required("--output");
  write_file(path, yaml);
  for (const Problem& warning : draft.warnings) print_error(to_warning(warning));
  if (arguments.has("--json")) {
    print(dump(import_json(draft)));
    return Exit::ok;
  }
  print("Wrote " + printable(path) + ", with " + counted(std::ssize(draft.order), "room") + " and " +
        counted(std::ssize(draft.npc_ids), "NPC") + ".\n");
  if (!draft.left_out.empty()) print("Left out: " + joined(omissions_of(draft), ", ") + ".\n");
  return Exit::ok;
}

}  // namespace

Command import_command() {
  return {.name = "import",
          .summary = "Turn one of Break Escape's missions into a scenario",
          .example =
              "spar import game/scenarios/ceo_exfil/scenario.json.erb --maps game/public/break_escape/assets/rooms -o "
              "ceo.yaml",
          .options = {{"MISSION", Takes::one, "", "Its JSON, with or without template tags", true},
                      {"--maps", Takes::one, "DIR", "The folder of Tiled maps", true},
                      {"-o,--output", Takes::one, "FILE", "The scenario to write", true},
                      {"--start", Takes::one, "ROOM", "Put the player just inside this room instead"},
                      json_option()},
          .run = run_import};
}

}  // namespace spar::cli
