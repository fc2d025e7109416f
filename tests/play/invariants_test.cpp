// Each built-in invariant can fail.
#include "play/invariants.hpp"

#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Invariants, EachKindOfBrokenStateIsNamed) {
  const Scenario scenario = scenario_from("rooms: {hall: {}}");
  const auto verdict_after = [&](const auto& change) {
    State state = opening_state(scenario.stage);
    change(state);
    return Invariants{scenario.stage}.broken_in(state, {});
  };
  EXPECT_EQ(verdict_after([](State&) {}), "");
  EXPECT_THAT(verdict_after([](State& state) { state.actors[kPlayer].hp = 101; }),
              HasSubstr("health is out of bounds"));
  EXPECT_THAT(verdict_after([](State& state) { state.actors[kPlayer].hp = 99; }), HasSubstr("events add up to"));
  EXPECT_THAT(verdict_after([](State& state) { state.actors[kPlayer].pos = point(4, 4); }), HasSubstr("in a wall"));
  EXPECT_THAT(verdict_after([](State& state) { state.slots[{0}].full_at = 5000_ms; }), HasSubstr("charges"));
  EXPECT_THAT(verdict_after([](State& state) { state.ledger.accounts[{0}].dealt = 1; }), HasSubstr("attempted"));
}

TEST(Invariants, HudElementsThatOverlapOrLeaveTheScreenAreNamed) {
  const auto verdict_with = [](Rect second) {
    return layout_fault_in({{100, 100}, {{.id = "a", .rect = {0, 0, 50, 50}}, {.id = "b", .rect = second}}});
  };
  EXPECT_EQ(verdict_with({50, 0, 50, 50}), "");
  EXPECT_THAT(verdict_with({49, 0, 50, 50}), HasSubstr("a and b overlap"));
  EXPECT_THAT(verdict_with({51, 0, 50, 50}), HasSubstr("b leaves the screen"));
}

}  // namespace
}  // namespace spar
