#include "run/json.hpp"
#include "spar/spar.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

using Library = Project;

TEST_F(Library, ItPlaysAsTheCommandDoesAndACopyGoesOnByItself) {
  const std::string file = source_path("scenarios/balance/three-guards.yaml");
  const Json run = Json::parse(must("spar run " + file + " --fight 7 --seed 3 --set abilities.jab.windup=250 --json"));
  Simulation fight = Simulation::from_file(file, {.set = {"abilities.jab.windup=250"}, .seed = 3});
  fight.play();
  fight.restart(7);
  EXPECT_FALSE(fight.play_until(2000));
  Simulation copy = fight;
  copy.play();
  EXPECT_EQ(fight.value("time"), "2000");
  EXPECT_EQ(copy.hash(), run["hash"].get<std::string>());
  EXPECT_EQ(Json::parse(copy.state_json()), run["state"]);
  EXPECT_EQ(Json::parse(copy.events_json()), run["events"]);
}

TEST_F(Library, EachFightWaitsForItself) {
  write("wait.yaml",
        "player: {mode: jab, policy: average}\nnpcs: {guard: {pos: [24, 0], passive: true}}\n"
        "script: [{wait_until: target.hp < 80, within: 9s}, {after: 1ms, damage: {who: guard, amount: 100}}]");
  Simulation fight = Simulation::from_file((folder / "wait.yaml").string());
  fight.restart(3);
  fight.play();
  EXPECT_EQ(fight.hash(), Json::parse(must("spar run wait.yaml --fight 3 --json"))["hash"].get<std::string>());
}

TEST_F(Library, BadInputIsAnErrorWithItsPlace) {
  EXPECT_THAT([] { Simulation::from_text("player: {hp: lots}"); },
              ::testing::ThrowsMessage<Error>(HasSubstr("scenario:1:14: error")));
  EXPECT_THAT([] { std::ignore = Simulation::from_text("{}").value("player.hq"); },
              ::testing::ThrowsMessage<Error>(HasSubstr("player.hp")));
}

}  // namespace
}  // namespace spar
