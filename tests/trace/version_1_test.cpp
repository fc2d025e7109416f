#include "play/playback.hpp"
#include "support/scenes.hpp"
#include "trace/cursor.hpp"
#include "trace/divergence.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

Trace released_trace(const std::string& name) {
  return read_trace(source_path("tests/fixtures/v1/everything/" + name + ".trace"));
}

std::vector<std::string> fields_in(const std::vector<Difference>& differences) {
  std::vector<std::string> fields;
  for (const Difference& each : differences) fields.push_back(each.field + ": " + each.first + ", " + each.second);
  return fields;
}

TEST(Version1, AStoredScenarioBecomesWhatItsFileLoadsAsToday) {
  for (const char* const name : {"everything", "the-rest"}) {
    const Trace trace = released_trace(name);
    const Scenario loaded = scenario_from(trace.origin.text);
    EXPECT_THAT(fields_in(diff_stages(trace.scenario.stage, loaded.stage)), IsEmpty()) << name;
    EXPECT_TRUE(trace.scenario.script == loaded.script) << name;
    EXPECT_FALSE(diff_traces(record_trace(trace.scenario, {}), record_trace(loaded, {}))) << name;
  }
}

// This is what taking over in the viewer does.
TEST(Version1, AFightGoesOnFromAStoredStateAsItWasRecorded) {
  for (const char* const name : {"everything", "the-rest"}) {
    const Trace trace = released_trace(name);
    const Stage& stage = trace.scenario.stage;
    const Millis same_until = verify_trace(trace).value_or(Divergence{trace.ends}).time - 1_ms;
    TraceCursor cursor{trace};
    for (Millis time; time < same_until; time += 130_ms) {
      Fight fight = start_fight(stage, cursor.at(time));
      play_until(fight, trace.scenario.script, std::min(time + 700_ms, same_until));
      ASSERT_THAT(fields_in(diff_readings({stage, cursor.at(fight.now())}, {stage, fight.state})), IsEmpty())
          << name << " from " << time.raw;
    }
  }
}

TEST(Version1, AFailingTraceKeepsItsFailureAndItsMismatches) {
  const Trace trace = released_trace("failing");
  ASSERT_EQ(trace.failures.size(), 1U);
  EXPECT_EQ(trace.failures.front().path, "npcs.dummy.hp");
  ASSERT_THAT(trace.mismatches, Not(IsEmpty()));
  EXPECT_EQ(trace.mismatches.front().expected.find("hearts")->rect.x, 354);
}

TEST(Version1, FramesAreHeldToTheHashesThatWereRecorded) {
  Trace trace = released_trace("the-rest");
  ASSERT_GT(trace.segments.size(), 1U);
  trace.segments.front().hash ^= 1U;
  EXPECT_THROW(TraceCursor{trace}.at(trace.segments[1].begins - 1_ms), DecodeError);
}

TEST(Version1, VerifyNamesAStatePathThatWentDifferently) {
  Trace trace = released_trace("the-rest");
  trace.scenario.stage.archetypes[{0}].hp = Shared{number(90)};
  const Divergence found = verify_trace(trace).value_or(Divergence{kNever});
  EXPECT_EQ(found.time.raw, 0);
  EXPECT_THAT(fields_in(found.fields), ::testing::Contains("player.hp: 100, 90"));
}

}  // namespace
}  // namespace spar
