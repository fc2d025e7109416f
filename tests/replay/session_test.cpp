#include "replay/session.hpp"

#include "replay/inspection.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

constexpr std::string_view kOneJab = R"(duration: 2s
npcs: {guard: {pos: [24, 0], passive: true}}
script:
  - {mode: jab}
  - {at: 200ms, click: guard}
  - {at: 600ms, click: guard})";

class Viewing : public Project {
 protected:
  Session open(std::string_view yaml) {
    write("a.yaml", yaml);
    return Session{{folder / "a.yaml"}, {}};
  }
};

TEST_F(Viewing, SteppingVisitsEachEventInBothDirections) {
  Session session = open(kOneJab);
  std::vector<int> visited;
  for (const int direction : {1, 1, 1, 1, -1, -1}) {
    session.step_event(direction);
    visited.push_back(session.transport.time().raw);
  }
  EXPECT_THAT(visited, ElementsAre(200, 500, 600, 2000, 600, 500));
  const State before = session.state_before();
  const Moment now = session.moment();
  const std::vector<NamedPath> paths = paths_with(now.stage, now.last, "guard.hp", {}, 10);
  const InspectedValue hp = inspect({now.stage, now.state}, paths, {now.stage, before}, paths).at(0);
  EXPECT_EQ(hp.other + " to " + hp.value, "100 to 90");
}

TEST_F(Viewing, TheLogFindsARefusalAndItsLine) {
  Session session = open(kOneJab);
  const Moment now = session.moment();
  const std::vector<std::size_t> found = filter_events(now.stage, now.last, now.events, "JAB -hits -starts -mode");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(now.events[found[0]].reason, Refusal::cooldown);
  EXPECT_EQ(source_line(now.trace.origin, now.events[found[0]].line), "- {at: 600ms, click: guard}");
  EXPECT_EQ(now.timeline.lane(kPlayer).spans[index_of(SpanKind::cooldown)].at(0).to.raw, 700);
}

TEST_F(Viewing, ALoopWrapsAndTheEndPauses) {
  Session session = open(kOneJab);
  session.transport.set_loop(500_ms, 100_ms);
  session.transport.seek(450_ms);
  session.transport.toggle_playing();
  session.pass_time(0.1);
  EXPECT_EQ(session.transport.time().raw, 100);
  session.transport.set_loop(0_ms, 0_ms);
  session.transport.change_speed(2);
  session.pass_time(0.25);
  EXPECT_EQ(session.transport.time().raw, 1100);
  session.pass_time(1);
  EXPECT_FALSE(session.transport.is_playing());
}

TEST_F(Viewing, AReloadKeepsThePositionAndABrokenFileKeepsTheView) {
  Session session = open(kOneJab);
  session.transport.seek(500_ms);
  write("a.yaml", std::string{kOneJab} + "\nset: {abilities.jab.damage: 30}");
  session.reload_if_changed();
  EXPECT_EQ(session.moment().state.actors[{1}].hp, 70);
  write("a.yaml", "npcs: [");
  session.reload_if_changed();
  EXPECT_TRUE(session.notice.is_error);
  EXPECT_EQ(session.moment().state.actors[{1}].hp, 70);
}

TEST_F(Viewing, WhatIsPlayedFromAnyMomentSavesAsAScenarioWithTheSameEnd) {
  for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
    Session session = open(random_scenario(seed));
    session.transport.seek({Chooser{seed}.between(0, 5000)});
    session.take_over();
    for (const Key key : {Key::left, Key::down}) {
      session.takeover()->input({.verb = Verb::hold, .key = key});
      session.pass_time(0.2);
      session.takeover()->input(
          {.verb = Verb::click, .pointer = {.at = PointsAt::world, .aim = {.point = point(5, 9)}}});
      session.pass_time(0.2);
    }
    const State played = session.moment().state;
    const fs::path path = session.free_path("-take", ".yaml");
    ASSERT_TRUE(session.save_scenario(path)) << session.notice.text << random_scenario(seed);
    Session saved{{path}, {}};
    saved.transport.seek(played.time);
    ASSERT_TRUE(saved.moment().state == played) << random_scenario(seed);
    EXPECT_THAT(saved.moment().trace.failures, IsEmpty());
    EXPECT_FALSE(session.save_scenario(path));
  }
}

TEST_F(Viewing, ATraceSavesAsAScenarioThoughItsRuleSetIsGone) {
  write("mine.yaml", "extends: break-escape\nabilities: {jab: {damage: 33}}");
  write("a.yaml", kOneJab);
  must("spar run a.yaml --rules mine.yaml --set npcs.guard.hp=50 --fight 4 --trace a.trace; rm a.yaml mine.yaml");
  ASSERT_TRUE((Session{{folder / "a.trace"}, {}}.save_scenario(folder / "b.yaml")));
  EXPECT_THAT(must("spar run b.yaml"), HasSubstr("for 33 (17 left)"));
}

TEST_F(Viewing, ATraceThatPlaysDifferentlyTodayIsShownAsRecordedAndSaysSo) {
  Trace trace = record_trace(scenario_from(kOneJab), {});
  trace.scenario = scenario_from(kOneJab, {"abilities.jab.damage=11"});
  write_trace(folder / "old.trace", trace);
  Session session{{folder / "old.trace"}, {}};
  session.finish_work();
  session.step_problem(1);
  EXPECT_EQ(session.transport.time().raw, 500);
  EXPECT_EQ(session.moment().state.actors[{1}].hp, 90);
  session.take_over();
  EXPECT_EQ(session.takeover(), nullptr);
}

}  // namespace
}  // namespace spar
