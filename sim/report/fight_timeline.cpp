#include "play/playback.hpp"
#include "report/charts.hpp"
#include "report/svg.hpp"
#include "run/narration.hpp"

namespace spar {
namespace {

// Plays only as much of a long fight as a chart has room for.
Millis play_for_chart(const Scenario& scenario, std::int64_t fight_number, Events& events) {
  constexpr std::size_t kMostDrawn = 3000;
  Fight fight{scenario.stage, opening_state(scenario.stage, static_cast<std::uint64_t>(fight_number)), &events};
  while (fight.now() < scenario.ends && fight.state.outcome == Outcome::undecided && events.size() < kMostDrawn) {
    play_until(fight, scenario.script, std::min(fight.now() + 250_ms, scenario.ends), {}, StopAt::outcome);
  }
  return fight.now();
}

std::vector<std::array<double, 2>> health_line(const Events& events, ActorId id, double hp, Millis ends) {
  std::vector<std::array<double, 2>> line{{0, hp}};
  for (const Event& event : events) {
    if (whose_health_changed(event) != id) continue;
    const auto time = static_cast<double>(event.time.raw);
    line.push_back({time, line.back()[1]});
    line.push_back({time, static_cast<double>(event.hp)});
  }
  line.push_back({static_cast<double>(ends.raw), line.back()[1]});
  return line;
}

}  // namespace

std::string fight_timeline(const Scenario& scenario, std::int64_t fight_number) {
  const Stage& stage = scenario.stage;
  Events events;
  const Millis ends = play_for_chart(scenario, fight_number, events);
  const IdRange<ActorId> shown{0, std::min<std::int32_t>(stage.actors.count(), kSeriesColours.size())};
  std::int32_t most_hp = 0;
  for (const ActorId id : shown) most_hp = std::max(most_hp, stage.actors[id].max_hp);

  const Edges plot{110, 12, 1050, 170};
  const Scale x{0, static_cast<double>(ends.raw), plot.left, plot.right};
  const Scale y{0, static_cast<double>(most_hp), plot.bottom, plot.top};
  const double bottom = plot.bottom + 14 + 22.0 * shown.last;
  Svg svg{1080, bottom + 24, "Health and attacks over the fight"};
  for (const double tick : y.ticks()) {
    svg.line({plot.left, y(tick), plot.right, y(tick)}, "#e3e3e3");
    svg.text(plot.left - 6, y(tick) + 4, tick_label(Metric::hp_left, tick) + " HP", "end");
  }
  for (const double tick : x.ticks()) {
    svg.line({x(tick), plot.top, x(tick), bottom}, "#e3e3e3");
    svg.text(x(tick), bottom + 16, tick_label(Metric::time_to_kill, tick));
  }
  for (const ActorId id : shown) {
    const std::string colour = kSeriesColours[static_cast<std::size_t>(id.raw)];
    std::vector<std::array<double, 2>> line = health_line(events, id, stage.actors[id].hp, ends);
    for (auto& point : line) point = {x(point[0]), y(point[1])};
    svg.polyline(line, colour);
    const double top = plot.bottom + 14 + 22.0 * id.raw;
    svg.text(plot.left - 6, top + 12, stage.actors[id].name, "end", 14, colour);
    for (const Event& event : events) {
      if (event.actor != id) continue;
      const double at = x(event.time.raw);
      if (event.kind == EventKind::use) {
        const Millis lands = std::min(event.time + stage.rules.abilities[{event.subject}].windup, ends);
        svg.rect({at, top + 2, x(lands.raw), top + 14}, colour + "55", event_line(stage, event));
      } else if (event.kind == EventKind::hit) {
        svg.dot(at, top + 8, colour, event_line(stage, event));
      } else if (event.kind == EventKind::knockout) {
        svg.text(at + 4, top + 12, "KO", "start", 2, colour);
      }
    }
  }
  return svg.finish();
}

}  // namespace spar
