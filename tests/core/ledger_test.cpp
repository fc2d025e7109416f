#include "core/model/ledger.hpp"

#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Ledger, WardsAreSpentOldestFirstAndHealingCountsWhatWasGained) {
  const Ledger ledger = run_scenario(scenario_from(R"(
rules:
  abilities:
    first: {area: self, effects: [{shield: 30}]}
    second: {area: self, effects: [{shield: 20}]}
    mend: {area: self, effects: [{heal: 50}]}
  kits: {player: {abilities: [first, second, mend], shield: {max: 10}}}
player: {hp: 100}
script:
  - {at: 0s, damage: {who: player, amount: 25}}
  - {at: 1s, use: second}
  - {at: 2s, use: first}
  - {at: 3s, damage: {who: player, amount: 27}}
  - {at: 4s, use: mend})"))
                            .state.ledger;
  using ::testing::Field;
  EXPECT_THAT(ledger.accounts,
              ElementsAre(Field(&Account::shielded, 7), Field(&Account::shielded, 20), Field(&Account::healed, 15)));
}

TEST(Ledger, UptimeCountsFoesWhileTheyStand) {
  const Scenario scenario = scenario_from(R"(
rules:
  abilities: {torch: {area: single, range: 50, effects: [{buff: burn, to: target}]}}
  buffs: {burn: {duration: 3s}}
  kits: {player: {abilities: [torch]}}
npcs:
  near: {pos: [24, 0], passive: true}
  far: {pos: [900, 0], passive: true}
  late: {pos: [900, 90], passive: true, hidden: true}
  clerk: {pos: [5000, 0]}
duration: 10s
script:
  - {at: 1s, use: torch}
  - {at: 2s, damage: {who: far, amount: 1000}}
  - {at: 6s, reveal: late})");
  State state = run_scenario(scenario).state;
  count_uptime(scenario.stage, state, state.ledger.uptime);
  EXPECT_EQ(state.ledger.uptime.foes.standing, 10'000 + 2000 + 4000);
  EXPECT_THAT(state.ledger.uptime.foes.buffed, ElementsAre(3000));
}

}  // namespace
}  // namespace spar
