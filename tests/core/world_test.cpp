#include <fmt/format.h>

#include <set>

#include "core/space/collision.hpp"
#include "play/playback.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

// Whether a body can get there by steps of 4 px, which knows nothing of corners.
bool floods_to(const Terrain& terrain, Pixel from, Vec goal) {
  std::set<std::pair<int, int>> seen{{from.x, from.y}};
  for (std::vector<Pixel> open{from}; !open.empty();) {
    const Pixel at = open.back();
    open.pop_back();
    if (within(point(at.x, at.y) - goal, pixels(4))) return true;
    for (const Pixel next : {Pixel{at.x + 4, at.y}, {at.x - 4, at.y}, {at.x, at.y + 4}, {at.x, at.y - 4}}) {
      if (seen.emplace(next.x, next.y).second && !terrain.blocks(point(next.x, next.y))) open.push_back(next);
    }
  }
  return false;
}

std::string cluttered_rooms(Chooser& choose) {
  std::string yaml =
      R"(rooms: {a: {size: [200, 160]}, b: {size: [160, 160], east_of: a}, c: {size: [300, 120], south_of: a}}
doors: {ab: {between: [a, b], open: true}, ac: {between: [a, c], open: true}}
objects:
)";
  for (int piece = 0; piece < 9; ++piece) {
    const std::array at{choose.between(0, 360), choose.between(0, 280), choose.between(2, 70), choose.between(2, 50)};
    yaml +=
        fmt::format("  f{}: {{kind: furniture, pos: [{}, {}], box: [{}, {}]}}\n", piece, at[0], at[1], at[2], at[3]);
  }
  const std::array at{choose.between(17, 280), choose.between(173, 267), choose.between(218, 340),
                      choose.between(13, 147)};
  return yaml +
         fmt::format(
             "player: {{pos: [{}, {}]}}\nnpcs: {{guard: {{pos: [{}, {}], hostile: true, aggro: 9999, speed: {}}}}}",
             at[0], at[1], at[2], at[3], choose.pick({"120", "145", "900", "9000"}));
}

TEST(World, AChaserAlwaysReachesAReachableStandingTargetAndEntersNoWall) {
  std::uint64_t reachable = 0;
  for (std::uint64_t seed = 0; seed < seeds(400); ++seed) {
    Chooser choose{seed};
    const std::string yaml = cluttered_rooms(choose);
    if (!load_errors(yaml).empty()) continue;
    const Scenario scenario = scenario_from(yaml);
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage));
    const Actor& guard = fight.state.actors[{1}];
    const bool has_way = floods_to(fight.terrain_of({1}), whole_pixels(guard.pos), fight.state.actors[kPlayer].pos);
    while (fight.now() < 15'000_ms && guard.uses == 0) {
      advance(fight, fight.now() + kStepInterval);
      ASSERT_FALSE(fight.terrain_of({1}).blocks(guard.pos)) << yaml;
    }
    ASSERT_TRUE(guard.uses > 0 || !has_way) << yaml;
    reachable += has_way ? 1U : 0U;
  }
  EXPECT_GT(reachable, seeds(100));
}

TEST(World, AChaserGetsPastBodiesInItsWay) {
  EXPECT_TRUE(holds(R"(
npcs:
  guard: {pos: [200, 0], hostile: true}
  one: {pos: [100, 0], passive: true}
  two: {pos: [100, 10], passive: true}
  three: {pos: [100, -10], passive: true}
script: [{at: 4s, expect: {player.hp: 90}}])"));
}

TEST(World, InACrowdNoBodyEntersAnother) {
  const Scenario scenario =
      scenario_from("player: {hp: 99999}\nnpcs: {guard: {pos: [200, 0], hostile: true, count: 60, aggro: 999}}");
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage));
  advance(fight, 5000_ms);
  for (const ActorId a : fight.state.actors.ids()) {
    for (const ActorId b : IdRange<ActorId>{0, a.raw}) {
      EXPECT_FALSE(Box::around(fight.state.actors[a].pos, fight.state.actors[a].box)
                       .overlaps(Box::around(fight.state.actors[b].pos, fight.state.actors[b].box)));
    }
  }
  EXPECT_LT(fight.state.actors[kPlayer].hp, 99'900);
}

TEST(World, MovementValuesThatNeedOthersSaySo) {
  EXPECT_THAT(load_errors("set: {movement.pushing: true}"), HasSubstr("`pushing` needs frames"));
  EXPECT_THAT(load_errors("set: {movement.frame_rate: 5}"), HasSubstr("the lowest frame rate is 20"));
  EXPECT_THAT(load_errors("set: {movement.frame_rate: 60, movement.paths.grid: 8}"),
              HasSubstr("a path grid needs bodies that push"));
  EXPECT_THAT(load_errors("set: {chairs.pushed: true}"), HasSubstr("`pushed` needs bodies that push"));
}

TEST(World, MistakesInAFloorPlanAreLocated) {
  const std::string rooms = "rooms: {a: {}, b: {east_of: a}, far: {rect: [900, 900, 99, 99]}}\n";
  EXPECT_THAT(load_errors(rooms + "doors: {d: {between: [a, c]}}"),
              HasSubstr("test.yaml:2:26: error: `room`: unknown room `c`"));
  EXPECT_THAT(load_errors(rooms + "doors: {d: {between: [a, far]}}"),
              StartsWith("test.yaml:2:22: error: `a` and `far` share no wall"));
  EXPECT_THAT(load_errors(rooms + "doors: {d: {between: [a, b], lock: pni}}"), HasSubstr("did you mean `pin`?"));
  EXPECT_THAT(load_errors(rooms + "npcs: {g: {pos: [320, 50]}}"),
              StartsWith("test.yaml:2:17: error: [320, 50] is inside a wall"));
  EXPECT_THAT(load_errors(rooms + "player: {pos: [2, 50]}\nscript: [{use: jab}]"),
              HasSubstr("the nearest free floor is at [17, 50]"));
  EXPECT_THAT(load_errors("rooms: {a: {}, b: {}}"), HasSubstr("overlap"));
}

}  // namespace
// Far more corners than the navigator looks at in one go, but only the wall is in the way.
TEST(World, FurnitureFarAwayDoesNotChangeAPath) {
  FloorPlan plan{.solids = {{point(90, -300), point(110, 200)}}};
  const std::vector<Vec> alone = Navigator{plan}.route({}, point(18, 10), point(0, 0), point(200, 0));
  for (std::int64_t piece = 0; piece < 400; ++piece)
    plan.solids.push_back(Box::around(point(1500 + piece % 20 * 60, piece / 20 * 60), point(16, 16)));
  ASSERT_EQ(alone.size(), 3U);
  EXPECT_EQ(whole_pixels(alone.front()), (Pixel{81, 205}));
  EXPECT_EQ(Navigator{plan}.route({}, point(18, 10), point(0, 0), point(200, 0)), alone);
}

}  // namespace spar
