#include "golden/trace_check.hpp"
#include "io/archive.hpp"
#include "replay/panes.hpp"
#include "replay/session.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

constexpr std::string_view kTwoJabs = R"(duration: 3s
npcs: {guard: {pos: [24, 0], passive: true}}
script: [{mode: jab}, {at: 200ms, click: guard}, {at: 1s, click: guard}])";

constexpr std::string_view kTwelve = R"(duration: 1s
npcs: {guard: {pos: [500, 0], passive: true, count: 12}}
waves: [{at: 100ms, npcs: {late: {pos: [0, 500], passive: true}}}]
script: [{at: 200ms, damage: {who: guard_11, amount: 100}}, {at: 300ms, damage: {who: late, amount: 7}}])";

class Asking : public Project {
 protected:
  Session open(std::string_view yaml) {
    write("a.yaml", yaml);
    return Session{{folder / "a.yaml"}, {}};
  }

  static std::int32_t first_time_of(Session& session, std::string_view condition) {
    session.transport.seek(1_ms);
    EXPECT_TRUE(session.add_plot(condition)) << session.notice.text;
    session.finish_work();
    return session.notice.is_error ? -1 : session.transport.time().raw;
  }
};

TEST_F(Asking, APlotStepsToEachChange) {
  Session session = open(kTwoJabs);
  ASSERT_TRUE(session.add_plot("npcs.guard.hp"));
  std::vector<int> visited;
  for (const int direction : {1, 1, 1, -1}) {
    session.step_change(direction);
    visited.push_back(session.transport.time().raw);
  }
  EXPECT_THAT(visited, ElementsAre(500, 1300, 1300, 500));
  EXPECT_EQ(session.plots().at(0).sides.at(0)->points().back().heights[0], 80);
}

TEST_F(Asking, AConditionSeeksToWhereItFirstHolds) {
  Session session = open(kTwoJabs);
  EXPECT_EQ(first_time_of(session, "npcs.guard.hp < 90"), 1300);
  EXPECT_EQ(first_time_of(session, "player.mode == jab and npcs.guard.pos.x == 24 and player.uses == 2"), 1000);
  EXPECT_EQ(first_time_of(session, "time == 2.345s"), 2345);
  EXPECT_EQ(first_time_of(session, "npcs.guard.ko == true"), -1);
}

TEST_F(Asking, AConditionSeesWhatChangesBetweenFramesAndWaitsForThoseWhoJoin) {
  Session refilling = open(R"(set: {kits.player.shield: {max: 10, delay: 1s, every: 70ms}}
duration: 3s
script: [{at: 100ms, damage: {who: player, amount: 10}}])");
  EXPECT_EQ(first_time_of(refilling, "player.shield == 3"), 100 + 1000 + 3 * 70);
  Session joining = open(kTwelve);
  EXPECT_EQ(first_time_of(joining, "npcs.late.hp < 100"), 300);
}

TEST_F(Asking, WhatIsTypedWronglyGivesAMessageAndChangesNothing) {
  Session session = open(kTwoJabs);
  EXPECT_FALSE(session.add_plot("npcs.guard.hpp"));
  EXPECT_THAT(session.notice.text, HasSubstr("did you mean `npcs.guard.hp`"));
  for (const char* const typed : {"", "player.hp <", "(("}) EXPECT_FALSE(session.add_plot(typed)) << typed;
  for (const char* const typed :
       {"abilities.jab.damage=lots", "abilities.jab.damage", "=3", "nothing.here=1", "npcs=["})
    EXPECT_FALSE(session.try_change(typed)) << typed;
  EXPECT_THAT(session.plots(), IsEmpty());
  EXPECT_EQ(session.sides(), 1U);
}

TEST_F(Asking, AChangeIsPlayedBesideTheOldRunAndSavedForOverrides) {
  write("a.yaml", kTwoJabs);
  must("spar run a.yaml --trace a.trace");
  for (const char* const file : {"a.yaml", "a.trace"}) {
    Session session{{folder / file}, {}};
    session.transport.seek(2000_ms);
    ASSERT_TRUE(session.try_change("abilities.jab.damage", "12")) << session.notice.text;
    EXPECT_EQ(session.moment(0).state.actors[{1}].hp, 80);
    EXPECT_EQ(session.moment(1).state.actors[{1}].hp, 76);
    EXPECT_EQ(session.comparison().first.value_or(Divergence{}).time.raw, 500);
    EXPECT_THAT(session.command(), HasSubstr(std::string{file} + " --what-if abilities.jab.damage=12 --at 2000ms"));
    session.save_changes();
    ASSERT_TRUE(session.try_change("abilities.jab.damage", "10"));
    EXPECT_EQ(session.sides(), 1U);
  }
  EXPECT_THAT(must("spar run a.yaml --overrides a-what-if.overrides"), HasSubstr("for 12 (76 left)"));
}

TEST_F(Asking, AScenarioShowsHowItDiffersFromItsGolden) {
  write("scenarios/a.yaml", kTwoJabs);
  must("spar test --update");
  Session session{{folder / "scenarios/a.yaml"}, {}, compare_with_golden};
  EXPECT_EQ(session.recording(0).golden_diff, "");
  write("scenarios/a.yaml", std::string{kTwoJabs} + "\nset: {abilities.jab.damage: 11}");
  session.reload_if_changed();
  EXPECT_THAT(session.recording(0).golden_diff, HasSubstr("for 11"));
  EXPECT_EQ(session.recording(0).trace.mismatches.at(0).changes.at(0).actual, "78/100");
}

TEST_F(Asking, SteppingByEventFollowsTheFilter) {
  Session session = open(kTwoJabs);
  session.filter = "hits";
  session.step_event(1);
  session.step_event(1);
  EXPECT_EQ(session.transport.time().raw, 1300);
  EXPECT_THAT(to_text(session.insight().lines),
              StartsWith("1300ms player hits guard with jab for 10 (80 left)\n  10 base"));
}

TEST_F(Asking, ACrowdIsGroupedByKitWithItsHealthAddedUp) {
  Session session = open(kTwelve);
  const std::vector<Crew>& crews = session.crews(0);
  ASSERT_EQ(crews.size(), 2U);
  EXPECT_EQ(crews[1].members.size(), 13U);
  EXPECT_EQ(crews[1].lane.most_hp, 1300);
  EXPECT_EQ(crews[1].lane.health.back().hp, 1300 - 100 - 7);
}

TEST_F(Asking, ATestWrittenByPlayingExpectsEveryNpcThatChanged) {
  Session session = open(kTwelve);
  session.transport.seek(400_ms);
  session.take_over();
  ASSERT_TRUE(session.save_scenario(folder / "b.yaml")) << session.notice.text;
  EXPECT_THAT(read("b.yaml"), HasSubstr("npcs.guard_8.hp: 100, npcs.guard_11.hp: 0, npcs.late.hp: 93}"));
  must("spar run b.yaml");
}

TEST_F(Asking, LettersFollowTheLayoutAndMovementItsPlace) {
  Session session = open(kTwoJabs);
  session.take_over();
  const Takeover& takeover = *session.takeover();
  EXPECT_EQ(takeover.key_meant("W", "Z"), "W");  // AZERTY
  EXPECT_EQ(takeover.key_meant("A", "Q"), "Q");
  EXPECT_EQ(takeover.key_meant("Q", "A"), "A");
  EXPECT_EQ(takeover.key_meant("S", "O"), "S");  // Dvorak
  EXPECT_EQ(takeover.key_meant("X", "Q"), "Q");
}

TEST_F(Asking, ATraceThatPlaysDifferentlyTodayIsNeverExplainedNorChanged) {
  write("a.yaml", kTwoJabs);
  must("spar run a.yaml --trace a.trace");
  Trace trace = read_trace(folder / "a.trace");
  const Scenario today = scenario_from(kTwoJabs, {"abilities.jab.damage=11"});
  const Trace recorded = record_trace(today, {});
  trace.events = recorded.events;
  trace.segments = recorded.segments;
  write_trace(folder / "old.trace", trace);
  Session session{{folder / "old.trace"}, {}};
  session.finish_work();
  session.transport.seek(200_ms);
  EXPECT_THAT(to_text(session.insight().lines),
              StartsWith("This trace cannot be explained: today's rules play it differently from 500ms"));
  EXPECT_FALSE(session.try_change("abilities.jab.range", "60"));
  EXPECT_THROW(Explainer{trace}.of_instant(500_ms), BadValue);
}

TEST_F(Asking, ATraceOfTheFirstFormatIsExplainedIfItPlaysTheSame) {
  Session session{{source_path("tests/fixtures/v1/tour.trace")}, {}};
  session.finish_work();
  session.filter = "hits";
  session.step_event(1);
  EXPECT_THAT(to_text(session.insight().lines), HasSubstr("health lost"));
}

TEST_F(Asking, ATraceThatIsDamagedInTheMiddleSaysSoAndShowsTheRest) {
  Trace trace = record_trace(
      scenario_from("duration: 40s\nnpcs: {guard: {pos: [9000, 0], hostile: true, count: 4, aggro: 10000}}"), {});
  ASSERT_GT(trace.segments.size(), 2U);
  trace.segments[1].packed = compress("nonsense");
  write_trace(folder / "bad.trace", trace);
  Session session{{folder / "bad.trace"}, {}};
  session.add_plot("npcs.guard_1.pos");
  session.finish_work();
  EXPECT_THAT(session.recording(0).damage, Not(IsEmpty()));
  session.transport.seek(trace.segments[1].begins);
  session.step_frame(1);
  session.take_over();
  EXPECT_THAT(session.notice.text, HasSubstr("damaged"));
  EXPECT_THAT(to_text(session.insight().lines), HasSubstr("damaged"));
  session.transport.seek(trace.segments[2].begins);
  EXPECT_EQ(session.moment().state.time, trace.segments[2].begins);
}

TEST_F(Asking, RunExplainsAMomentAsTextOrJson) {
  write("a.yaml", kTwoJabs);
  EXPECT_THAT(must("spar run a.yaml --explain 1.3s"), HasSubstr("  10 health lost: 90 to 80\n"));
  EXPECT_EQ(must("spar run a.yaml --explain 1.3s --json | jq -r '.explanation[0].parts[0].text'"), "10 base damage\n");
  EXPECT_THAT(sh("spar run a.yaml --explain 4s").err, HasSubstr("it ends at 3000ms"));
}

TEST(PaneSizes, AreKeptAsTextAndSurviveDamage) {
  const PaneSizes sizes{0.5F, 0.25F, 0.1F};
  EXPECT_EQ(parse_pane_sizes(pane_sizes_text(sizes)), sizes);
  for (const char* const text :
       {"", "[1]", R"({"version": 2, "side": 0.5})", R"({"version": 1, "side": "wide", "log": -3})"})
    EXPECT_EQ(parse_pane_sizes(text), PaneSizes{}) << text;
}

}  // namespace
}  // namespace spar
