// How a batch's fights go over time.
#include "play/playback.hpp"
#include "play/waits.hpp"
#include "report/charts.hpp"
#include "report/html.hpp"
#include "report/line_chart.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::int32_t kBandSteps = 60;

// What each fight had at one time. One that is over stays as it ended.
struct Moment {
  Millis time;
  std::vector<double> health;
  std::vector<double> enemies;
  std::int64_t standing = 0;
};

// Of those whose fall would lose the fight.
double health_at_stake(const Stage& stage, const State& state) {
  Health left = 0;
  for (const ActorId id : stage.rules.knockout.loses == Loser::team ? state.actors.ids() : IdRange<ActorId>{0, 1}) {
    const Actor& actor = state.actors[id];
    left += actor.team == kHomeTeam && actor.stands() && !actor.owner ? actor.hp : 0;
  }
  return static_cast<double>(left) / static_cast<double>(HealthScale{stage.rules.decimals}.point());
}

std::vector<Moment> moments_of(const Scenario& scenario, std::int64_t fights, Millis longest) {
  std::vector<Moment> moments;
  for (std::int64_t step = 0; step <= kBandSteps; ++step)
    moments.push_back({Millis{static_cast<std::int32_t>(longest.raw * step / kBandSteps)}});
  const Stage& stage = scenario.stage;
  const State opening = opening_state(stage);
  Fight fight = start_fight(stage, opening);
  for (std::int64_t number = 0; number < fights; ++number) {
    fight.resume(opening);
    deal_fight(stage, fight.state, static_cast<std::uint64_t>(number));
    const TimedScript timed = timed_script(scenario, static_cast<std::uint64_t>(number));
    for (Moment& moment : moments) {
      if (fight.state.outcome == Outcome::undecided) play_until(fight, timed.script, moment.time, {}, StopAt::outcome);
      moment.health.push_back(health_at_stake(stage, fight.state));
      moment.enemies.push_back(standing_foes_of(fight.state, kHomeTeam));
      moment.standing += is_lost(stage.rules, fight.state) ? 0 : 1;
    }
  }
  return moments;
}

Estimate middle_four_fifths(std::vector<double> values) {
  std::ranges::sort(values);
  return {values[(values.size() - 1) / 2], values[values.size() / 10], values[values.size() - 1 - values.size() / 10]};
}

}  // namespace

std::string fight_bands(const Scenario& scenario, const Totals& totals) {
  constexpr std::int64_t kMostReplayed = 200;
  const std::int64_t fights = std::min(totals.fights, kMostReplayed);
  const std::int64_t longest = totals.yields.largest[Yields::kLength];
  if (fights < 1 || longest < 1 || longest > scenario.ends.raw) return "";
  std::array<std::vector<ChartPoint>, 3> lines;
  for (const Moment& moment : moments_of(scenario, fights, Millis{static_cast<std::int32_t>(longest)})) {
    const auto time = static_cast<double>(moment.time.raw);
    lines[0].push_back({time, middle_four_fifths(moment.health)});
    lines[1].push_back({time, middle_four_fifths(moment.enemies)});
    lines[2].push_back({time, wilson_estimate(moment.standing, fights)});
  }
  const auto drawn = [](const std::vector<ChartPoint>& line, Metric unit, const char* title) {
    return captioned(title, line_chart(line, {.x = Metric::time_to_kill, .y = unit, .width = 350}, title));
  };
  const bool is_teams = scenario.stage.rules.knockout.loses == Loser::team;
  return chart_grid(drawn(lines[0], Metric::hp_left, is_teams ? "The team's health" : "The player's health") +
                        drawn(lines[1], Metric::hp_left, "Enemies standing") +
                        drawn(lines[2], Metric::win_rate, "Share still standing"),
                    Columns::three) +
         hint(fmt::format("From the first {}. Health and enemies show the median, and a band that holds four fights in "
                          "five. A fight that is over stays as it ended.",
                          counted(fights, "fight")));
}

}  // namespace spar
