// The rule set `snkrx` against the census of the game, and against the stats that were read from it.
#include <fmt/format.h>

#include <set>

#include "support/scenes.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::string_view kPinned = "pos: [0, 0], facing: right, speed: 0, policy: auto";

// `passives` are the leader's.
std::string stage_for(const Node& party, const std::string& passives) {
  std::string yaml = "rules: snkrx\nrooms: {arena: {rect: [-200, -116, 400, 232], walls: [8, 8, 8, 8]}}\n";
  for (int place = 1; const NodePtr& member : party.items) {
    const std::vector<std::string_view> parts = split(member->text, ':');
    const std::string hero =
        fmt::format("kit: {}, stats: {{level: {}}}, {}", parts.front(), parts.size() > 1 ? parts.back() : "1", kPinned);
    yaml += place == 1 ? fmt::format("player: {{{}, passives: {{{}}}}}\nnpcs:\n", hero, passives)
                       : fmt::format("  ally{}: {{{}, team: player}}\n", place, hero);
    ++place;
  }
  return yaml;
}

class Snkrx : public ::testing::Test {
 protected:
  ::testing::AssertionResult passes(const Document& document) {
    const Scenario scenario = build_scenario(document, {}, library_);
    const spar::Run run = run_scenario(scenario);
    return ::testing::AssertionResult{run.checks > 0 && run.failures.empty()}
           << report_failures(scenario.stage, run, "cases.yaml");
  }

  ::testing::AssertionResult passes(const Node& fight, const std::string& passives) {
    Document document = parse_document("stage.yaml", stage_for(*fight.find("party")->value, passives));
    document.root = merged(document.root, without_keys(fight, {"party"}));
    return passes(document);
  }

  // Returns the rows of this kind that have no case.
  std::set<std::string> play_cases(const std::string& kind) {
    const Document cases = read_document(source_path("tests/fixtures/snkrx/cases.yaml"));
    std::set<std::string> without_case;
    for (const std::vector<std::string>& row : csv_fixture("snkrx/census.csv")) {
      if (row[0] != kind) continue;
      const std::string& name = row[1];
      const Entry* const found = cases.root->find(kind)->value->find(name);
      if (found == nullptr) {
        without_case.insert(name);
      } else if (kind == "item") {
        EXPECT_TRUE(passes(*found->value, name + ": 3")) << name;
        EXPECT_FALSE(passes(*found->value, "")) << "the case of " << name << " passes without it";
      } else {
        EXPECT_TRUE(passes(*found->value, "")) << name;
      }
    }
    return without_case;
  }

 private:
  RuleLibrary library_;
};

TEST_F(Snkrx, EveryHeroWorksButTheOneWhoActsInTheShop) { EXPECT_THAT(play_cases("hero"), ElementsAre("merchant")); }

TEST_F(Snkrx, EveryClassWorks) { EXPECT_THAT(play_cases("class"), IsEmpty()); }

TEST_F(Snkrx, EveryItemWorksThatTheGameHasCodeFor) {
  EXPECT_THAT(play_cases("item"), ElementsAre("psychosense", "warping_shots"));
}

TEST_F(Snkrx, EveryEnemyAndBossWorks) {
  EXPECT_THAT(play_cases("enemy"), IsEmpty());
  EXPECT_THAT(play_cases("boss"), IsEmpty());
}

TEST_F(Snkrx, EveryHeroHasTheStatsThatWereReadFromTheGame) {
  const std::vector<std::vector<std::string>> rows = csv_fixture("snkrx/heroes.csv");
  ASSERT_EQ(rows.size(), 109U);
  for (const std::vector<std::string>& row : std::span{rows}.subspan(1)) {
    const double attack_speed = 1 / std::stod(row[8]);
    EXPECT_TRUE(passes(parse_document(
        "stats.yaml",
        fmt::format("rules: snkrx\nplayer: {{kit: {}, stats: {{level: {}}}}}\nscript: [{{at: 500ms, expect: "
                    "{{player.max_hp: {}, player.stats.damage: {}, player.stats.attack_speed: {:.3f}..{:.3f}}}}}]",
                    row[0], row[1], row[6], row[7], attack_speed - 0.001, attack_speed + 0.001))))
        << row[0] << " at level " << row[1];
  }
}

}  // namespace
}  // namespace spar
