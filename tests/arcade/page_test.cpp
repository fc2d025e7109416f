#include <set>

#include "page/visit.hpp"
#include "roster/roster_loader.hpp"
#include "run/narration.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

Visit visit_to_clockwork() {
  RuleLibrary library;
  return Visit{std::make_shared<const Roster>(
      load_roster(source_path("scenarios/arcade/clockwork.yaml").string(), {}, library))};
}

TEST(Page, UnderRandomClicksAtAnyWidthNothingLeavesItSidewaysAndIdsAreUnique) {
  Visit visit = visit_to_clockwork();
  Chooser choose{7};
  for (int round = 0; round < 400; ++round) {
    if (choose.one_in(10)) visit.resize({choose.between(320, 2000), choose.between(240, 1200)});
    visit.set_time(visit.state().time + Millis{choose.between(0, 400)});
    visit.scroll_by(choose.between(-300, 300));
    const Page page = visit.page();
    std::set<std::string> ids;
    for (const Element& element : page.hud.elements) {
      ASSERT_TRUE(element.rect.x >= 0 && element.rect.right() <= page.hud.viewport.x && element.rect.width > 0)
          << element.id;
      ASSERT_TRUE(ids.insert(element.id).second) << element.id;
    }
    const int count = static_cast<int>(page.controls.size());
    visit.point_at(
        page.controls[static_cast<std::size_t>(choose.between(visit.state().lineup.game ? count - 7 : 0, count - 1))]
            .rect.centre());
    visit.click();
  }
  EXPECT_THAT(visit.arcade().career().matches, Not(IsEmpty()));
}

TEST(Page, IdleCharactersNowAndThenDoSomething) {
  Visit visit = visit_to_clockwork();
  std::map<std::string, int> moods;
  for (Millis time; time < 120'000_ms; time += 500_ms) {
    visit.set_time(time);
    ++moods[visit.page().hud.find("card.heavy.face")->value];
  }
  EXPECT_EQ(moods.size(), 4U);
  EXPECT_GT(moods["floating"], 200);
}

TEST(Page, TheMatchThatIsWatchedIsTheOneThatWasScored) {
  RuleLibrary library;
  Visit visit{std::make_shared<const Roster>(load_roster(std::nullopt, {}, library))};
  for (int match = 0; match < 6; ++match) {
    ASSERT_TRUE(visit.perform({ActKind::play, {0}, {{0}, {2}}}));
    const Scenario scenario = visit.setups_to_watch().front().build(library);
    const State end = run_scenario(scenario).state;
    const Health own = end.actors[kPlayer].hp * 100 / end.actors[kPlayer].max_hp;
    const Health other = end.actors[{1}].hp * 100 / end.actors[{1}].max_hp;
    EXPECT_EQ(visit.arcade().career().matches.back().showings.front().score,
              (end.outcome == Outcome::win ? 500 : 0) + own * 3 + 100 - other);
  }
}

TEST(Page, TheMatchThatIsWatchedNamesItsFightersByTheirCharacters) {
  RuleLibrary library;
  const auto roster = std::make_shared<const Roster>(load_roster(std::nullopt, {}, library));
  Visit visit{roster};
  ASSERT_TRUE(visit.perform({ActKind::play,
                             roster->games.find("duel"),
                             {roster->contenders.find("zephyr"), roster->contenders.find("sable")}}));
  const Stage stage = visit.setups_to_watch().front().build(library).stage;
  const Event miss{.kind = EventKind::miss, .actor = kPlayer, .target = {1}, .subject = 0};
  EXPECT_THAT(narrate(stage, opening_state(stage), miss, Naming::labels), StartsWith("Zéphyr misses Sable with"));
  EXPECT_THAT(narrate(stage, opening_state(stage), miss), StartsWith("player misses rival with"));
}

}  // namespace
}  // namespace spar
