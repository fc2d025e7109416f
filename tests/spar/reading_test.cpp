// The lists and the errors of the C interface.
#include <cmath>
#include <thread>

#include "spar/driven.hpp"

namespace spar {
namespace {

TEST(CLists, ActorsSayWhereTheyAreAndWhatTheyDo) {
  const Driven sim{R"(
set: {decimals: 1}
player: {mode: jab, pos: [0.5, 0]}
npcs: {dummy: {pos: [24, 0], passive: true, hp: 12.5}}
)"};
  sim.take("{at: 100ms, click: dummy}");
  std::vector<spar_actor> actors = rows_of(spar_actors(sim));
  ASSERT_EQ(actors.size(), 2);
  EXPECT_STREQ(actors[0].ability, "jab");
  EXPECT_STREQ(actors[0].animation, "lead-jab_east");
  EXPECT_STREQ(actors[0].facing, "right");
  EXPECT_EQ(std::tuple(actors[0].x, actors[0].began, actors[0].lands), std::tuple(0.5, 100, 400));
  spar_play_until(sim, 400);
  actors = rows_of(spar_actors(sim));
  EXPECT_STREQ(actors[1].name, "dummy");
  EXPECT_STREQ(actors[1].team, "enemies");
  EXPECT_STREQ(actors[1].ability, "");
  EXPECT_EQ(std::tuple(actors[1].hp, actors[1].ko, actors[1].lands), std::tuple(2.5, 0, -1));
}

TEST(CLists, EachEventIsGivenOnceAndOutlivesOtherCalls) {
  const Driven sim{kJabAtADummy};
  sim.take("[{click: dummy}, {at: 100ms, click: dummy}]");
  EXPECT_STREQ(rows_of(spar_events(sim)).back().reason, "busy");
  EXPECT_THAT(rows_of(spar_events(sim)), IsEmpty());
  spar_play_until(sim, 300);
  const spar_event& hit = *spar_events(sim)[1];  // The dummy has turned hostile first.
  sim.take("{repeat: 200, steps: [{click: dummy}]}");
  spar_actors(sim);
  EXPECT_EQ(std::tuple(hit.time, hit.actor, hit.target, hit.amount, hit.hp), std::tuple(300, 0, 1, 10.0, 90.0));
  EXPECT_STREQ(hit.kind, "hit");
  EXPECT_STREQ(hit.subject, "jab");
}

TEST(CLists, ThingsAreWhereTheyHaveComeTo) {
  const Driven sim{R"(
rules:
  projectiles: {arrow: {speed: 200, radius: 3, lasts: 2s}}
  zones: {pool: {radius: 60, lasts: 1s, follows: true}}
  abilities: {poke: {area: self, effects: [{shoot: arrow}, {zone: pool}]}}
  kits: {player: {abilities: [poke]}}
player: {facing: right}
)"};
  sim.take("[{use: poke}, {at: 500ms, place: {who: player, pos: [0, 40]}}]");
  const std::vector<spar_thing> things = rows_of(spar_things(sim));
  ASSERT_EQ(things.size(), 2);
  EXPECT_STREQ(things[0].kind, "zone");
  EXPECT_EQ(std::tuple(things[0].y, things[0].radius, things[0].ends), std::tuple(40.0, 60.0, 1000));
  EXPECT_STREQ(things[1].name, "arrow");
  EXPECT_EQ(std::tuple(things[1].x, things[1].heading_x, things[1].maker), std::tuple(100.0, 1.0, 0));
  EXPECT_NE(things[0].id, things[1].id);
}

TEST(CLists, TheHudFollowsTheFightAndCanBeClicked) {
  const Driven sim{kJabAtADummy};
  sim.take("damage: {who: player, amount: 50}");
  std::vector<std::string> hearts;
  spar_element toggle{};
  for (const spar_element& element : rows_of(spar_hud(sim))) {
    if (element.parent == std::string{"hearts"}) hearts.emplace_back(element.value);
    if (element.id == std::string{"mode"}) toggle = element;
  }
  EXPECT_THAT(hearts, ElementsAre("full", "full", "half", "empty", "empty"));
  spar_pointer(sim, SPAR_CLICK, SPAR_ON_SCREEN, toggle.x + 1, toggle.y + 1);
  EXPECT_EQ(sim.value("player.mode"), "cross");
}

TEST(CErrors, EveryCallRefusesANull) {
  const Driven sim{"{}"};
  for (const int result :
       {spar_step(nullptr, "face: up"), spar_step(sim, nullptr), spar_play_until(nullptr, 1), spar_key(nullptr, "W", 1),
        spar_key(sim, nullptr, 1), spar_pointer(nullptr, 0, -1, 0, 0), static_cast<int>(spar_time(nullptr))})
    EXPECT_EQ(result, -1);
  const auto expect_null = [](const auto*... results) {
    EXPECT_THAT((std::array{(results == nullptr)...}), testing::Each(true));
  };
  expect_null(spar_open(nullptr, nullptr), spar_copy(nullptr), spar_actors(nullptr), spar_things(nullptr),
              spar_events(nullptr), spar_hud(nullptr), spar_save(nullptr), spar_hash(nullptr),
              spar_value(nullptr, "time"));
  expect_null(spar_value(sim, nullptr));
  spar_close(nullptr);
  EXPECT_STREQ(spar_error(), "spar: error: `path` is NULL");
}

TEST(CErrors, EachNamesItsCauseAndPlace) {
  const auto error_of = [](auto /*result*/) { return std::string{spar_error()}; };
  EXPECT_THAT(error_of(spar_open("player: {hp: lots}", "")), HasSubstr("scenario:1:14: error"));
  EXPECT_THAT(error_of(spar_open("{}", R"({"sede": 1})")), HasSubstr("options:1:2: error"));
  EXPECT_THAT(error_of(spar_open("{}", "{")), HasSubstr("not valid JSON"));
  const Driven sim{kJabAtADummy};
  EXPECT_THAT(sim.value("player.hq"), HasSubstr("player.hp"));
  EXPECT_THAT(sim.value("npcs.*.hp"), HasSubstr("unknown state path"));
  EXPECT_THAT(sim.refusal(""), HasSubstr("no verb"));
  EXPECT_THAT(error_of(spar_key(sim, "Spcae", 1)), HasSubstr("Space"));
  EXPECT_THAT(error_of(spar_pointer(sim, 6, 1, 0, 0)), HasSubstr("6 is no pointer action"));
  EXPECT_THAT(error_of(spar_pointer(sim, SPAR_CLICK, 2, 0, 0)), HasSubstr("no actor 2"));
  EXPECT_THAT(error_of(spar_pointer(sim, SPAR_CLICK, SPAR_IN_WORLD, NAN, 0)), HasSubstr("nan"));
}

TEST(CErrors, EachThreadHasItsOwn) {
  spar_copy(nullptr);
  std::thread{[] {
    EXPECT_STREQ(spar_error(), "");
    spar_open(nullptr, nullptr);
  }}.join();
  EXPECT_STREQ(spar_error(), "spar: error: `sim` is NULL");
}

}  // namespace
}  // namespace spar
