// The quick ways of measuring the floor, against the plain ones.
#include "core/space/navigator.hpp"
#include "core/space/room_finder.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

Vec random_spot(Chooser& choose, int side) {
  const Length x{choose.between(0, side * 256) * std::int64_t{256}};
  return {x, Length{choose.between(0, side * 256) * std::int64_t{256}}};
}

Box random_box(Chooser& choose, int side, int largest) {
  const Pixel centre = whole_pixels(random_spot(choose, side));
  const int width = choose.between(2, largest);
  return Box::around(point(centre.x, centre.y), point(width, choose.between(2, largest)));
}

Length length_of_route(Vec from, const std::vector<Vec>& stops) {
  Length length;
  for (const Vec stop : stops) length += length_of(stop - std::exchange(from, stop));
  return length;
}

// Bellman and Ford's algorithm, with a line between every two spots. The first is the start, and the last the goal.
std::optional<Length> shortest_way(const Terrain& terrain, const std::vector<Vec>& spots) {
  std::vector<std::optional<Length>> best(spots.size());
  best.front() = Length{};
  for (std::vector<std::size_t> changed{0}; !changed.empty();) {
    for (const std::size_t from : std::exchange(changed, {})) {
      for (std::size_t to = 0; to < spots.size(); ++to) {
        const Length length = best[from].value_or(Length{}) + length_of(spots[to] - spots[from]);
        if ((best[to] && best[to] <= length) || !terrain.is_clear(spots[from], spots[to])) continue;
        best[to] = length;
        changed.push_back(to);
      }
    }
  }
  return best.back();
}

std::vector<Vec> corners_between(Vec from, Vec goal, const CornerGraph& graph) {
  std::vector<Vec> spots{from};
  for (std::int32_t corner = 0; std::cmp_less(corner, graph.size()); ++corner) spots.push_back(graph.pos_of(corner));
  spots.push_back(goal);
  return spots;
}

// Each goal is asked for from several spots, so that a search has to go on from where it stopped.
TEST(Navigator, FindsTheShortestWayWhateverItWasAskedBefore) {
  const Vec body = point(18, 10);
  int ways_round = 0;
  for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
    Chooser choose{seed};
    FloorPlan plan;
    for (int piece = 0; piece < 25; ++piece) plan.solids.push_back(random_box(choose, 500, 90));
    const Doors none;
    const Terrain terrain{plan, none, body};
    Navigator navigator{plan};
    const CornerGraph graph{plan, navigator.solids(), body};
    Vec goal;
    for (int question = 0; question < 12; ++question) {
      if (question % 4 == 0) goal = random_spot(choose, 500);
      const Vec from = random_spot(choose, 500);
      if (terrain.blocks(from) || terrain.blocks(goal)) continue;
      const std::vector<Vec> stops = navigator.route({}, body, from, goal);
      ASSERT_EQ(stops, Navigator{plan}.route({}, body, from, goal)) << seed;
      const std::optional<Length> shortest = shortest_way(terrain, corners_between(from, goal, graph));
      ASSERT_EQ(stops.empty(), !shortest) << seed;
      EXPECT_LE(magnitude(length_of_route(from, stops) - shortest.value_or(Length{})), pixels(1) / 4) << seed;
      ways_round += stops.size() > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(ways_round, 0);
}

TEST(Terrain, AnswersAlikeWithItsIndex) {
  Chooser choose{1};
  FloorPlan plan;
  Doors doors;
  for (int piece = 0; piece < 150; ++piece) plan.solids.push_back(random_box(choose, 2000, 100));
  for (int door = 0; door < 30; ++door) {
    plan.doors.add({.passage = random_box(choose, 2000, 100)});
    doors.add({.is_open = door % 2 == 0});
  }
  const BoxTree solids = solids_of(plan);
  const Terrain plain{plan, doors, point(18, 10)};
  const Terrain quick{plan, doors, point(18, 10), &solids};
  for (int line = 0; line < 2000; ++line) {
    const Vec from = random_spot(choose, 2000);
    const Vec to = from + random_spot(choose, 400) - point(200, 200);
    ASSERT_EQ(quick.blocks(from), plain.blocks(from));
    ASSERT_EQ(quick.is_clear(from, to), plain.is_clear(from, to));
  }
}

TEST(RoomFinder, FindsTheSameRoomFromAnyGuess) {
  Chooser choose{2};
  FloorPlan plan;
  for (int room = 0; room < 30; ++room) plan.rooms.add({.floor = random_box(choose, 1000, 200)});
  const RoomFinder finder{plan};
  for (int tried = 0; tried < 2000; ++tried) {
    const Vec spot = random_spot(choose, 1000);
    const RoomId room = plan.room_at(spot);
    ASSERT_EQ(finder.room_at(spot, room), room);
    ASSERT_EQ(finder.room_at(spot, {choose.between(0, 29)}), room);
  }
}

TEST(Geometry, ScalingDividesExactly) {
  Chooser choose{3};
  for (int tried = 0; tried < 20'000; ++tried) {
    const Vec spot = random_spot(choose, 360);
    const Vec way = spot / choose.between(1, 5000) + Vec{{1}, {}};
    const Length length{std::int64_t{choose.between(0, 1 << 20)} << tried % 17};
    const std::int64_t norm = length_of(way).raw;
    ASSERT_EQ(scaled_to(way, length).x.raw, (way.x.raw * length.raw + norm - 1) / norm);
    ASSERT_EQ(scaled_to(-way, length).y.raw, -((way.y.raw * length.raw + norm - 1) / norm));
  }
}

}  // namespace
}  // namespace spar
