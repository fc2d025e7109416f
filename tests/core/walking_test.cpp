// Over random levels: whoever has a way gets there, in a time that fits its length.
#include <fmt/format.h>

#include "core/space/collision.hpp"
#include "play/playback.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

// Four rooms in a square, joined by three or four doors, with furniture, and bystanders who often stand by a door.
class Level {
 public:
  explicit Level(std::uint64_t seed, int most_bystanders = 6) : choose_(seed) {
    yaml_ = R"(rooms:
  a: {rect: [0, 0, 200, 160]}
  b: {rect: [200, 0, 200, 160]}
  c: {rect: [0, 160, 200, 160]}
  d: {rect: [200, 160, 200, 160]}
  away: {rect: [2000, 0, 200, 160]}
doors:
)";
    add_door("a, b", {200, choose_.between(30, 130)});
    add_door("a, c", {choose_.between(30, 170), 160});
    add_door("b, d", {choose_.between(230, 370), 160});
    if (choose_.one_in(2)) add_door("c, d", {200, choose_.between(190, 290)});
    yaml_ += "objects:\n";
    for (int piece = choose_.between(1, 5); piece > 0; --piece) {
      const Vec size{pixels(choose_.between(8, 90)), pixels(choose_.between(8, 40))};
      yaml_ += fmt::format("  f{}: {{kind: furniture, pos: {}, box: {}}}\n", piece, spot(size), text_of(size));
    }
    yaml_ += "npcs:\n";
    for (int bystander = choose_.between(0, most_bystanders); bystander > 0; --bystander)
      add_npc("pos: " + spot(kBody, choose_.one_in(3) ? std::nullopt : std::optional{choose_.pick(doors_)}));
  }

  int between(int low, int high) { return choose_.between(low, high); }
  void add_npc(const std::string& keys) { yaml_ += fmt::format("  n{}: {{{}}}\n", ++npcs_, keys); }
  [[nodiscard]] std::string with_player(const std::string& keys) const { return yaml_ + "player: {" + keys + "}\n"; }

  // On a room's floor, clear of all that has been placed, and perhaps near a door.
  std::string spot(Vec size = kBody, std::optional<Pixel> near = std::nullopt) {
    for (int spread = 30;; ++spread) {
      const Pixel at = near ? Pixel{near->x + between(-spread, spread), near->y + between(-spread, spread)}
                            : Pixel{between(0, 400), between(0, 320)};
      const Box box = Box::around(point(at.x, at.y), size);
      const Vec corner = point(at.x < 200 ? 8 : 208, at.y < 160 ? 8 : 168);
      const Box floor{corner, corner + point(184, 144)};
      if (floor.nearest_to(box.low) != box.low || floor.nearest_to(box.high) != box.high ||
          std::ranges::any_of(taken_, [&](const Box& each) { return each.overlaps(box); }))
        continue;
      taken_.push_back(box);
      return text_of(box.centre());
    }
  }

 private:
  static constexpr Vec kBody = point(20, 10);

  static std::string text_of(Vec vec) { return fmt::format("[{}, {}]", whole_pixels(vec.x), whole_pixels(vec.y)); }

  void add_door(const char* rooms, Pixel pos) {
    doors_.push_back(pos);
    yaml_ += fmt::format("  door{}: {{between: [{}], pos: [{}, {}], width: {}, open: true}}\n", doors_.size(), rooms,
                         pos.x, pos.y, choose_.pick<int>({24, 32, 32, 44}));
  }

  Chooser choose_;
  std::string yaml_;
  std::vector<Pixel> doors_;
  std::vector<Box> taken_;
  int npcs_ = 0;
};

struct Journey {
  ActorId who;
  Vec goal;
  Length near_enough;
  Length way;  // From its start.
};

// By steps of 4 px along the axes, round the solids and whoever stands still. It knows nothing of the navigator.
std::optional<Length> flooded_way(const Fight& fight, const Journey& journey, Vec from) {
  FloorPlan plan = fight.stage.plan;
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& body = fight.state.actors[id];
    if (id != journey.who && body.has_body() && body.motion.gait == Gait::still)
      plan.solids.push_back(Box::around(body.pos, body.box));
  }
  const Terrain terrain{plan, fight.state.doors, fight.state.actors[journey.who].box};
  std::array<std::array<bool, 101>, 81> is_seen{};
  std::vector<std::pair<Vec, Length>> open{{from, {}}};
  for (std::size_t next = 0; next < open.size(); ++next) {
    const auto [at, length] = open[next];
    if (within(at - journey.goal, journey.near_enough)) return length;
    for (const Vec to : {at + point(4, 0), at - point(4, 0), at + point(0, 4), at - point(0, 4)}) {
      bool& seen = is_seen.at(static_cast<std::size_t>(whole_pixels(to.y) / 4))
                       .at(static_cast<std::size_t>(whole_pixels(to.x) / 4));
      if (!std::exchange(seen, true) && !terrain.blocks(to)) open.emplace_back(to, length + pixels(4));
    }
  }
  return std::nullopt;
}

class Walking : public ::testing::Test {
 protected:
  // `goal_of` gives each traveller's journey, and none for anyone else. An attack counts as arriving.
  template <class GoalOf>
  void expect_all_arrive(const std::string& yaml, const GoalOf& goal_of) {
    const Scenario scenario = scenario_from(yaml);
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage));
    const State start = fight.state;
    std::vector<Journey> journeys;
    for (const ActorId id : start.actors.ids()) {
      if (const std::optional<Journey> journey = goal_of(fight, id)) journeys.push_back(*journey);
    }
    // Each other traveller can hold one up for a second, and so can each of a few bystanders.
    const Millis grace = 3000_ms + 1000_ms * static_cast<std::int32_t>(journeys.size());
    // Detours are rare in other random scenarios, so some of these hold the fast clock to the reference as well.
    std::optional<Fight> reference;
    if (levels_++ % 10 == 0) reference.emplace(start_fight(scenario.stage, start, nullptr, Pace::reference));
    while (!journeys.empty() && !HasFailure()) {
      advance(fight, fight.now() + 250_ms);
      if (reference) advance(*reference, fight.now());
      ASSERT_TRUE(!reference || reference->state == fight.state) << "by " << fight.now().raw << " ms in\n" << yaml;
      std::erase_if(journeys, [&](Journey& journey) { return is_over(fight, journey, start, grace, yaml); });
    }
  }

  std::uint64_t arrivals_ = 0;

 private:
  bool is_over(const Fight& fight, Journey& journey, const State& start, Millis grace, const std::string& yaml) {
    const Actor& actor = fight.state.actors[journey.who];
    const bool dwells = actor.patrol.dwells_until != kNever && within(actor.pos - journey.goal, pixels(32));
    if (actor.uses > 0 || dwells) {
      ++arrivals_;
      return true;
    }
    // The slowest walks 100 px/s. It may go most of one way before it finds that barred and takes another.
    const auto is_late = [&] { return fight.now() > grace + Millis{whole_pixels(journey.way) * 10 * 2}; };
    if (!is_late()) return false;
    const std::optional<Length> left = flooded_way(fight, journey, actor.pos);
    if (!left) return true;
    if (journey.way.raw == 0)
      journey.way = std::max(*left, flooded_way(fight, journey, start.actors[journey.who].pos).value_or(*left));
    EXPECT_FALSE(is_late()) << name_of(fight.stage, fight.state, journey.who) << " is at " << whole_pixels(actor.pos.x)
                            << ", " << whole_pixels(actor.pos.y) << " at " << fight.now().raw << " ms in\n"
                            << yaml;
    return false;
  }

  int levels_ = 0;
};

TEST_F(Walking, PatrolsReachTheirWaypoints) {
  for (std::uint64_t seed = 0; seed < seeds(60) && !HasFailure(); ++seed) {
    Level level{seed};
    for (int patrol = level.between(2, 8); patrol > 0; --patrol) {
      const std::string from = level.spot();
      level.add_npc("pos: " + from + ", patrol: [{pos: " + level.spot() + ", dwell: 1h}]");
    }
    expect_all_arrive(level.with_player("room: away"), [](const Fight& fight, ActorId id) {
      const std::vector<Waypoint>& waypoints = fight.archetype_of(id).patrol.waypoints;
      return waypoints.empty() ? std::nullopt : std::optional{Journey{id, waypoints.front().pos, pixels(3)}};
    });
  }
  EXPECT_GT(arrivals_, seeds(150));
}

TEST_F(Walking, ChasersReachThePlayerWhileThereIsRoom) {
  for (std::uint64_t seed = 0; seed < seeds(60) && !HasFailure(); ++seed) {
    Level level{seed};
    for (int chaser = level.between(2, 12); chaser > 0; --chaser)
      level.add_npc("hostile: true, aggro: 999, pos: " + level.spot());
    expect_all_arrive(level.with_player("hp: 99999, pos: " + level.spot()), [](const Fight& fight, ActorId id) {
      const Journey journey{id, fight.state.actors[kPlayer].pos, pixels(31)};
      return fight.state.actors[id].hostile ? std::optional{journey} : std::nullopt;
    });
  }
  EXPECT_GT(arrivals_, seeds(150));
}

TEST_F(Walking, APolicyGetsToWhereItCanHit) {
  for (std::uint64_t seed = 0; seed < seeds(150) && !HasFailure(); ++seed) {
    Level level{seed};
    level.add_npc("passive: true, pos: " + level.spot());
    const std::string rules = seed % 3 == 0 ? "rules: break-escape-shipped\n" : "";
    expect_all_arrive(rules + level.with_player("policy: expert, pos: " + level.spot()),
                      [](const Fight& fight, ActorId id) {
                        const Journey journey{id, fight.state.actors.back().pos, fight.state.slots[{0}].range};
                        return id == kPlayer ? std::optional{journey} : std::nullopt;
                      });
  }
  EXPECT_GT(arrivals_, seeds(90));
}

// With nobody else to push, following the grid as loosely as the game does gets there too.
TEST_F(Walking, AChaserOnAPathGridReachesThePlayer) {
  for (std::uint64_t seed = 0; seed < seeds(100) && !HasFailure(); ++seed) {
    Level level{seed, 0};
    level.add_npc("hostile: true, aggro: 999, pos: " + level.spot());
    expect_all_arrive("rules: break-escape-shipped\n" + level.with_player("pos: " + level.spot()),
                      [](const Fight& fight, ActorId id) {
                        const Journey journey{id, fight.state.actors[kPlayer].pos, pixels(24)};
                        return fight.state.actors[id].hostile ? std::optional{journey} : std::nullopt;
                      });
  }
  EXPECT_GT(arrivals_, seeds(60));
}

}  // namespace
}  // namespace spar
