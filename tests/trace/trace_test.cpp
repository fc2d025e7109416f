#include "play/playback.hpp"
#include "support/scenes.hpp"
#include "trace/cursor.hpp"
#include "trace/divergence.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

constexpr std::string_view kLongChase = R"(
duration: 40s
player: {hp: 100000, policy: {dodge: 100%}}
npcs: {guard: {pos: [200, 0], hostile: true, count: 9, hp: 5000}})";

Trace stored_and_read(const Trace& trace) {
  return decode_trace(pack_archive(kTraceKind, encode(trace)), "test.trace");
}

void expect_seeking_to_equal_playing(const Scenario& scenario) {
  const Trace trace = stored_and_read(record_trace(scenario, {}));
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight));
  std::vector<State> forwards;
  for (const Event& event : trace.events) {
    play_until(fight, scenario.script, event.time);
    forwards.push_back(fight.state);
  }
  TraceCursor cursor{trace};
  for (auto state = forwards.rbegin(); state != forwards.rend(); ++state)
    ASSERT_TRUE(cursor.at(state->time) == *state) << state->time.raw;
  EXPECT_FALSE(verify_trace(trace));
}

TEST(Trace, SeekingBackwardsToEveryEventEqualsPlayingForwards) {
  for (std::uint64_t seed = 0; seed < seeds(150); ++seed) {
    SCOPED_TRACE(random_scenario(seed));
    expect_seeking_to_equal_playing(scenario_from(random_scenario(seed)));
  }
  ASSERT_GT(record_trace(scenario_from(kLongChase), {}).segments.size(), 2U);
  expect_seeking_to_equal_playing(scenario_from(kLongChase));
}

Scenario skirmish(const std::vector<std::string>& sets = {}) {
  return scenario_from(read_file(source_path("tests/fixtures/v2/scenarios/skirmish.yaml"), kMebibyte), sets);
}

TEST(Trace, ActorsAndThingsThatComeDuringAFightAreKept) {
  expect_seeking_to_equal_playing(skirmish());
  const Trace trace = stored_and_read(record_trace(skirmish(), {}));
  EXPECT_THAT(trace.failures, IsEmpty());
  EXPECT_EQ(name_of(trace.scenario.stage, last_state(trace), {5}), "wolf_1");
}

TEST(Trace, SeekingLeavesACopiedStateAlone) {
  const Trace trace = record_trace(skirmish(), {});
  TraceCursor cursor{trace};
  const State copied = cursor.at(1500_ms);
  EXPECT_EQ(cursor.at(2000_ms).saved->time.raw, 2000);
  EXPECT_EQ(copied.saved->time.raw, 1500);
}

TEST(Trace, AnEventCannotNameSomeoneWhoHasYetToJoin) {
  Trace trace = record_trace(skirmish(), {});
  trace.events.front().target = {5};
  EXPECT_THROW(stored_and_read(trace), InputError);
}

TEST(Trace, TheDeepestEffectsThatLoadCanBeStored) {
  std::string effects = "[{heal: 1, from: {of: {within: 1 + time}}}]";
  const auto yaml_with = [](const std::string& list) { return "rules: {abilities: {jab: {effects: " + list + "}}}"; };
  while (load_errors(yaml_with("[{do: " + effects + "}]")).empty()) effects.insert(0, "[{do: ").append("}]");
  ASSERT_GT(std::ranges::count(effects, '['), 20);
  const Scenario scenario = scenario_from(yaml_with(effects));
  EXPECT_TRUE(stored_and_read(record_trace(scenario, {})).scenario == scenario);
}

TEST(Trace, ADiffNamesStatsAndFormulas) {
  const Scenario usual = skirmish();
  const Scenario changed = skirmish({"passives.ring.add.power=3 * stacks"});
  const Divergence found = diff_traces(record_trace(usual, {}), record_trace(changed, {})).value_or(Divergence{});
  ASSERT_THAT(found.fields, Not(IsEmpty()));
  EXPECT_EQ(found.fields[0].field + " " + found.fields[0].second, "player.stats.power 21");
  const std::vector<Difference> setup = diff_stages(usual.stage, changed.stage);
  ASSERT_EQ(setup.size(), 1U);
  EXPECT_EQ(setup[0].second, "\"3 * stacks\"");
}

TEST(Trace, CorruptingALateMomentMakesVerifyFailThere) {
  const Scenario scenario = scenario_from(kLongChase);
  Trace trace = record_trace(scenario, {});
  const Millis late = trace.events[trace.events.size() - 3].time;
  Recorder recorder;
  run_scenario(scenario, [&](State state) {
    if (state.time == late) state.actors[{2}].hp -= 1;
    recorder.add(state);
  });
  trace.segments = recorder.finish();
  const Divergence found = verify_trace(trace).value_or(Divergence{});
  EXPECT_EQ(found.time.raw, late.raw);
  ASSERT_EQ(found.fields.size(), 1U);
  EXPECT_EQ(found.fields.front().field, "npcs.guard_2.hp");
}

TEST(Trace, ATruncatedOrDamagedFileIsRefusedAtEveryLength) {
  const std::string bytes = pack_archive(kTraceKind, encode(record_trace(scenario_from("script: [{press: Q}]"), {})));
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    std::string flipped = bytes;
    flipped[length] ^= 4;
    EXPECT_THROW(decode_trace(flipped, "t"), InputError) << length;
    EXPECT_THAT([&] { decode_trace(bytes.substr(0, length), "t"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("truncated or damaged")));
  }
}

TEST(Trace, ADiffNamesTheFirstTimeAndField) {
  const std::string_view yaml =
      "npcs: {guard: {pos: [24, 0]}}\nscript: [{mode: jab}, {at: 1s, click: guard}, {at: 2s, press: Q}]";
  const Trace usual = record_trace(scenario_from(yaml), {});
  const Divergence found =
      diff_traces(usual, record_trace(scenario_from(yaml, {"abilities.jab.damage=11"}), {})).value_or(Divergence{});
  ASSERT_EQ(found.time.raw, 1300);
  EXPECT_EQ(found.fields[0].second, "player hits guard with jab for 11 (89 left)");
  EXPECT_EQ(found.fields[1].field, "npcs.guard.hp");
  EXPECT_FALSE(diff_traces(usual, record_trace(scenario_from("# moved down a line\n" + std::string{yaml}), {})));
}

}  // namespace
}  // namespace spar
