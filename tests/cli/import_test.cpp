#include "run/json.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class Import : public Project {
 protected:
  Import() { must("cp -r $SOURCE/tests/fixtures/import/* ."); }

  [[nodiscard]] Output import_text(const std::string& json) const {
    write("mission.json", json);
    return sh("spar import mission.json --maps maps -o out.yaml --json");
  }
};

// The two northern rooms are 480 wide together, so they start 80 to the left, which the grid makes 160. That leaves the
// last with a whole cell of wall. The gallery's cell is even, so the cellar aligns left.
TEST_F(Import, RoomsAndDoorsAreWhereTheGamePutsThem) {
  EXPECT_EQ(Json::parse(must("spar import heist.json.erb --maps maps -o out.yaml --json"))["rooms"], Json::parse(R"({
    "foyer": {"rect": [0, 0, 320, 320], "doors": [{"to": "study", "pos": [48, 32]}, {"to": "store", "pos": [272, 32]}, {"to": "gallery", "pos": [304, 80]}]},
    "study": {"rect": [-160, -256, 320, 320], "doors": [{"to": "foyer", "pos": [48, 32]}]},
    "store": {"rect": [160, -128, 160, 192], "doors": [{"to": "foyer", "pos": [272, 32]}]},
    "gallery": {"rect": [320, 0, 640, 320], "doors": [{"to": "cellar", "pos": [368, 288]}, {"to": "foyer", "pos": [336, 80]}]},
    "cellar": {"rect": [320, 256, 160, 192], "doors": [{"to": "gallery", "pos": [368, 288]}]}})"));
}

TEST_F(Import, AnOddCellAlignsRightAndRoomsOnOneSideAreCentred) {
  const Json rooms = Json::parse(import_text(R"({"startRoom": "a", "rooms": {
    "a": {"type": "small", "connections": {"north": "b"}},
    "b": {"type": "small", "connections": {"north": "c", "south": "a"}},
    "c": {"type": "square", "connections": {"west": ["d", "e"], "south": "b"}},
    "d": {"type": "small"}, "e": {"type": "small"}}})")
                                     .out)["rooms"];
  EXPECT_EQ(rooms["c"]["rect"], Json::parse("[-160, -384, 320, 320]"));
  EXPECT_EQ(rooms["b"]["doors"][0]["pos"], Json::parse("[112, -96]"));
  EXPECT_EQ(rooms["e"]["rect"], Json::parse("[-320, -256, 160, 192]"));
  EXPECT_EQ(rooms["c"]["doors"][2]["pos"], Json::parse("[-144, -144]"));
}

TEST_F(Import, TheSpritePicksTheKitAndSideDoorsAreNarrow) {
  ASSERT_EQ(import_text(R"({"startRoom": "a", "rooms": {
    "a": {"type": "small", "connections": {"east": "b"}, "npcs": [
      {"id": "guard", "npcType": "person", "position": {"x": 2, "y": 4}, "spriteSheet": "male_security_guard"},
      {"id": "clerk", "npcType": "person", "position": {"x": 3, "y": 5}, "spriteSheet": "male_nerd"}]},
    "b": {"type": "small", "connections": {"west": "a"}}}})")
                .exit,
            0);
  const Stage stage = scenario_from(read("out.yaml")).stage;
  const auto kit_of = [&](const char* name) {
    return stage.rules.kits[stage.archetypes[stage.archetypes.find(name)].kit];
  };
  EXPECT_EQ(kit_of("guard").name, "security_guard");
  EXPECT_FALSE(kit_of("guard").flinches);
  EXPECT_EQ(kit_of("clerk").name, "npc");
  EXPECT_EQ(stage.plan.doors.front().passage.size().y, pixels(24));
}

TEST_F(Import, ItWarnsListsWhatItLeavesOutAndRunsNoTag) {
  const Output output = sh("spar import heist.json.erb --maps maps -o out.yaml");
  for (const char* const warning :
       {":9: warning: this template tag is not run", ":17: warning: `porter` starts in a wall",
        ":18: warning: a bare `\"hostile\": true`", "`player` starts in furniture", "only its first branch",
        "nothing leads to `attic`"})
    EXPECT_THAT(output.err, HasSubstr(warning));
  EXPECT_THAT(output.out, HasSubstr("dialogue (1), item in a locked container (1)"));
  EXPECT_THAT(read("out.yaml"), HasSubstr("Study of <%= owner['name'] %>"));
  EXPECT_THAT(read("out.yaml"), HasSubstr("{kind: furniture, room: foyer, pos: [160, 150], box: [60, 20]}"));
  EXPECT_THAT(read("out.yaml"), Not(HasSubstr("janitor")));
  EXPECT_THAT(read("out.yaml"), Not(HasSubstr("foyer-chair-plain")));
  EXPECT_FALSE(exists("ran"));
}

TEST_F(Import, TheMissionCanBePlayedThroughItsLocks) {
  must("spar import heist.json.erb --maps maps -o out.yaml");
  write("out.yaml", read("out.yaml") + R"(script:
  - expect: {npcs.porter.hostile: false, npcs.warden.hostile: true, npcs.warden.pos: [800, 200], npcs.rat.hidden: true,
             objects.brass.pos: [245, 105], objects.foyer-chair-red-rotate1.pos: [70, 255], player.items: [Phone]}
  - {move_to: foyer-gallery}
  - {at: 2s, click: foyer-gallery}
  - {expect: {player.last_refusal: locked}}
  - {move_to: brass}
  - {at: 3s, click: brass}
  - {move_to: foyer-gallery}
  - {at: 4s, click: foyer-gallery}
  - {move_to: foyer-study}
  - {at: 7s, click: foyer-study}
  - {enter: "0042"}
  - {expect: {doors.foyer-gallery.open: true, doors.foyer-study.open: true, objectives.get_in.done: true}}
)");
  EXPECT_THAT(must("spar run out.yaml"), HasSubstr("11 expectations held"));
}

TEST_F(Import, AnNpcCanBeSweptInItsOwnRoom) {
  must("spar import heist.json.erb --maps maps -o out.yaml --start gallery");
  const Json points = Json::parse(
      must("spar sweep out.yaml -n 20 --set player.policy=masher --set npcs.warden.hp=400 --set "
           "abilities.running_punch.stagger=0 --set abilities.jab.knockback=0 --vary npcs.warden.damage=1,100 --json"))
      ["points"];
  EXPECT_GT(points[0]["outcomes"]["win"], 15);
  EXPECT_EQ(points[1]["outcomes"]["win"], 0);
}

TEST_F(Import, RoomsThatTheGameOverlapsAreKeptWithAWarning) {
  const Output output =
      import_text(R"({"startRoom": "a", "rooms": {"a": {"type": "small", "connections": {"north": "b", "east": "c"}},
    "b": {"type": "small", "connections": {"east": "d"}}, "c": {"type": "small"}, "d": {"type": "square"}}})");
  EXPECT_THAT(output.err, HasSubstr("puts `d` on top of `c`"));
  EXPECT_THAT(must("spar fuzz out.yaml -n 10"), HasSubstr("No invariant broke"));
}

TEST_F(Import, ALayersOffsetMovesItsObjectsAndWhatIsNotReadIsListed) {
  write("maps/shifted.json", R"({"width": 10, "height": 10, "layers": [{"name": "extras", "layers": []},
    {"name": "tables", "offsetx": 16, "offsety": -8, "objects": [{"x": 120, "y": 160, "width": 80, "height": 80}]}]})");
  const Output output = import_text(R"({"startRoom": "a", "rooms": {"a": {"type": "shifted",
    "objects": [{"type": "table", "tableItems": [{"type": "notes"}, {"type": "key"}]}]}}})");
  EXPECT_EQ(Json::parse(output.out)["left_out"], Json::parse(R"({"group of map layers": 1, "item on a table": 2})"));
  EXPECT_THAT(read("out.yaml"), HasSubstr("{kind: furniture, room: a, pos: [176, 142], box: [60, 20]}"));
}

TEST_F(Import, BadInputGetsALocatedErrorAndNoFile) {
  for (const auto& [json, error] : std::vector<std::pair<std::string, std::string>>{
           {"{\"rooms\": {},\n \"startRoom\" \"a\"}", "mission.json:2:16: error: this is not valid JSON"},
           {"", "error: this is not valid JSON"},
           {"{\"startRoom\": \"a\",\n\"rooms\": {\"a\": {\"type\": \"smal\"}}}",
            "mission.json:2:25: error: there is no map for the room type `smal`"},
           {R"({"startRoom": "a", "rooms": {"a": {"type": "small", "connections": {"east": "b"}}}})",
            ":1:77: error: `a` connects to `b`, which is no room"},
           {R"({"startRoom": "b", "rooms": {"a": {"type": "small"}}})", ":1:15: error: the mission starts in `b`"},
           {R"({"startRoom": "a", "rooms": []})", "`rooms` is a list"},
           {R"({"a": <%= never closed })", ":1:7: error: this template tag is never closed"},
           {std::string(100, '['), "limit of 64"}}) {
    const Output output = import_text(json);
    EXPECT_EQ(output.exit, 2);
    EXPECT_THAT(output.err, HasSubstr(error));
    EXPECT_FALSE(exists("out.yaml"));
  }
}

}  // namespace
}  // namespace spar
