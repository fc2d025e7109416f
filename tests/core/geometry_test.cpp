#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(HitCone, MatchesTheTableRecordedFromTheGame) {
  const auto rows = csv_fixture("tables/hit-cone.csv");
  ASSERT_EQ(rows.size(), 225U);
  for (const auto& row : std::span{rows}.subspan(1)) {
    for (std::size_t column = 2; column < row.size(); ++column) {
      const std::string yaml = fmt::format(
          "rules: break-escape-shipped\nplayer: {{mode: jab, facing: {}}}\nnpcs: {{a: {{pos: [{}, {}], passive: "
          "true}}}}\n"
          "script: [{{use: punch}}, {{at: 250, expect: {{npcs.a.hp: {}}}}}]",
          rows[0][column], row[0], row[1], row[column] == "1" ? 90 : 100);
      EXPECT_TRUE(holds(yaml)) << yaml;
    }
  }
}

TEST(HitCone, IncludesItsRangeAndItsEdges) {
  const Cone cone{.facing = Facing::right, .range = pixels(50), .degrees_each_side = 45};
  EXPECT_TRUE(cone_hits_box(cone, point(40, 30), {}));
  EXPECT_FALSE(cone_hits_box(cone, point(40, 30) + Vec{{1}, {0}}, {}));
  EXPECT_TRUE(cone_hits_box(cone, point(20, -20), {}));
  EXPECT_FALSE(cone_hits_box(cone, point(20, -20) - Vec{{1}, {0}}, {}));
  EXPECT_TRUE(cone_hits_box({.range = pixels(50), .degrees_each_side = 180}, point(-50, 0), {}));
  EXPECT_FALSE(cone_hits_box({.range = pixels(50), .degrees_each_side = 179}, point(-50, 0), {}));
}

TEST(Facing, IsDiagonalUpToTwoToOne) {
  EXPECT_EQ(facing_along(point(21, 10), Facing::up), Facing::right);
  EXPECT_EQ(facing_along(point(20, 10), Facing::up), Facing::down_right);
  EXPECT_EQ(facing_along(point(-10, -20), Facing::down), Facing::up_left);
  EXPECT_EQ(facing_along(point(-10, -21), Facing::down), Facing::up);
  EXPECT_EQ(facing_along({}, Facing::left), Facing::left);
}

TEST(Geometry, CirclesAgreeWithFloatingPoint) {
  for (int parts = 1; parts <= 40; ++parts) {
    for (int part = 0; part < parts; ++part) {
      const Vec spot = on_circle(kLongestReach, part, parts);
      const double angle = 2 * std::numbers::pi * part / parts;
      EXPECT_NEAR(static_cast<double>(spot.x.raw), std::cos(angle) * static_cast<double>(kLongestReach.raw), 8);
      EXPECT_NEAR(static_cast<double>(spot.y.raw), std::sin(angle) * static_cast<double>(kLongestReach.raw), 8);
    }
  }
}

TEST(Geometry, WorksFromOneEdgeOfTheFloorToTheOther) {
  const Vec across = point(1'200'000, -1'600'000);
  EXPECT_EQ(whole_pixels(length_of(across)), 2'000'000);
  EXPECT_EQ(scaled_to(across, pixels(5)), point(3, -4));
  EXPECT_EQ(scaled_to(-across, pixels(5)), point(-3, 4));
  EXPECT_FALSE(within(across, kLongestReach));
}

}  // namespace
}  // namespace spar
