// What holds of every rule set, tried on random ones.
#include <fmt/format.h>

#include <map>

#include "play/paths.hpp"
#include "search/fuzz.hpp"
#include "support/random_kits.hpp"
#include "support/scenes.hpp"
#include "trace/state_diff.hpp"

namespace spar {
namespace {

void expect_reference_agrees(const std::string& yaml) {
  const Scenario scenario = scenario_from(yaml);
  const Stage& stage = scenario.stage;
  Events fast_events;
  Fight fast = start_fight(stage, opening_state(stage), &fast_events);
  Events reference_events;
  Fight reference = start_fight(stage, opening_state(stage), &reference_events, Pace::reference);
  for (Millis time; time <= scenario.ends; time += 125_ms) {
    play_until(fast, scenario.script, time);
    play_until(reference, scenario.script, time);
    if (fast.state == reference.state && fast_events == reference_events) continue;
    std::string fields;
    for (const Difference& each : diff_states(stage, fast.state, reference.state))
      fields += each.field + " is " + each.first + ", not " + each.second + "\n";
    FAIL() << "by " << time.raw << " ms\n" << fields << yaml;
  }
}

// The paths whose values do not hang on the order of a file, by name.
std::map<std::string, std::string> outcome_of(const std::string& yaml) {
  const Scenario scenario = scenario_from(yaml);
  const State end = run_scenario(scenario).state;
  std::map<std::string, std::string> values;
  for (Reading& reading : read_all_paths({scenario.stage, end})) {
    if (reading.path.ends_with(".duration")) continue;  // The HUD shows the last of an ability's buffs.
    if (reading.path.ends_with(".buffs")) std::ranges::sort(reading.value.items, {}, &Value::text);
    values[reading.path] = to_text(reading.value);
  }
  return values;
}

TEST(Reference, AgreesWithTheFastClockOnRandomScenarios) {
  for (std::uint64_t seed = 0; seed < seeds(100) && !HasFailure(); ++seed)
    expect_reference_agrees(random_scenario(seed));
}

TEST(Reference, AgreesWithTheFastClockOnRandomChases) {
  for (std::uint64_t seed = 0; seed < seeds(100) && !HasFailure(); ++seed) expect_reference_agrees(random_chase(seed));
}

TEST(Reference, AgreesWhenAQuarryIsPulledIntoReach) {
  for (int distance = 150; distance < 170; ++distance) {
    expect_reference_agrees(
        "set: {abilities.jab: {area: self, windup: 0, effects: [{push: 100, over: 100, to: self, towards: {right: "
        "1}}]}}\n"
        "duration: 500\nplayer: {mode: jab}\nscript: [{at: 200, use: jab}]\nnpcs: {guard: {hostile: true, pos: [" +
        std::to_string(distance) + ", 0]}}");
  }
}

// Cells that are as small as the bodies put them in ranks, so that many foes are equally near.
TEST(Reference, AgreesWhenArmiesMeet) {
  for (std::uint64_t seed = 0; seed < seeds(4) && !HasFailure(); ++seed) {
    Chooser choose{seed};
    const std::string aggro = choose.pick({"60", "150", "900"});
    expect_reference_agrees(fmt::format(R"(
seed: {0}
duration: 500
set: {{behaviour.aggro: {1}, passives.loud: {{grants: [taunting]}}}}
npcs:
  ally: {{team: player, pos: [-100, 0], count: 60, spread: {2}}}
  foe: {{hostile: true, pos: [130, 30], count: 60, spread: {2}}}
  herald: {{team: wild, pos: [0, 150], count: 3, passives: {{loud: {3}}}}}
)",
                                        seed, aggro, seed % 2 == 0 ? 20 : 30, seed % 4 / 2));
  }
}

TEST(Reference, AgreesWithTheFastClockInFrames) {
  for (std::uint64_t seed = 0; seed < seeds(100) && !HasFailure(); ++seed) {
    Chooser choose{seed};
    std::string movement = "  movement.frame_rate: " + std::to_string(choose.between(20, 240)) + "\n";
    for (const char* const values : {"pushing: true", "pushing: true, paths: {grid: 16}", "knockback_lasts: true",
                                     "turning_restarts: true, walking_slows: 30%"}) {
      if (choose.one_in(3)) movement = "  movement: {" + std::string{values} + ", frame_rate: 45}\n";
    }
    std::string yaml = random_scenario(seed);
    expect_reference_agrees(yaml.insert(yaml.find("set:\n") + 5, movement));
  }
}

TEST(Reference, AgreesWithTheFastClockOnRandomKits) {
  for (std::uint64_t seed = 0; seed < seeds(12) && !HasFailure(); ++seed) expect_reference_agrees(random_battle(seed));
}

TEST(RandomKits, KeepEveryInvariantAndTheAccountsAddUp) {
  for (std::uint64_t seed = 0; seed < seeds(40); ++seed) {
    const std::optional<Violation> violation = violation_in(scenario_from(random_battle(seed)));
    ASSERT_FALSE(violation) << violation.value_or(Violation{}).what << " at "
                            << violation.value_or(Violation{}).time.raw << " ms in\n"
                            << random_battle(seed);
  }
}

TEST(RandomKits, MirrorFightersWithNoDiceAlwaysDraw) {
  std::uint64_t knockouts = 0;
  for (std::uint64_t seed = 0; seed < seeds(200); ++seed) {
    const std::string yaml = random_mirror_match(seed, {.has_dice = false, .has_summons = false});
    const State end = run_scenario(scenario_from(yaml)).state;
    ASSERT_EQ(end.actors[kPlayer].hp, end.actors[{1}].hp) << yaml;
    ASSERT_EQ(end.outcome, end.actors[kPlayer].ko ? Outcome::draw : Outcome::undecided) << yaml;
    knockouts += end.actors[kPlayer].ko ? 1U : 0U;
  }
  EXPECT_GT(knockouts, seeds(200) / 5);
}

void expect_order_changes_nothing(std::uint64_t seed, bool has_dice) {
  const std::string first = random_battle(seed, {.has_dice = has_dice});
  const std::string second = random_battle(seed, {.has_dice = has_dice, .order = seed + 1});
  ASSERT_NE(first, second);
  std::map<std::string, std::string> other = outcome_of(second);
  for (const auto& [path, value] : outcome_of(first))
    ASSERT_EQ(other[path], value) << path << " in\n" << first << "---\n" << second;
}

TEST(RandomKits, TheOrderOfDefinitionsChangesNoOutcome) {
  for (std::uint64_t seed = 0; seed < seeds(100) && !HasFailure(); ++seed)
    expect_order_changes_nothing(seed, seed % 2 == 1);
}

TEST(RandomKits, NorDoesItWhereTwoTriggersAreAlikeOrAStanceMeetsAStun) {
  expect_order_changes_nothing(120, false);
  expect_order_changes_nothing(306, false);
}

}  // namespace
}  // namespace spar
