#include "play/playback.hpp"
#include "play/waits.hpp"
#include "report/charts.hpp"
#include "report/svg.hpp"
#include "run/narration.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

struct Played {
  State state;
  bool is_over = false;
};

// Hands over the events a little at a time, for as long as `take` returns true, since a long fight has very many.
template <class Take>
Played play_in_slices(const Scenario& scenario, std::int64_t fight_number, const Take& take) {
  Events events;
  Fight fight =
      start_fight(scenario.stage, opening_state(scenario.stage, static_cast<std::uint64_t>(fight_number)), &events);
  const TimedScript timed = timed_script(scenario, static_cast<std::uint64_t>(fight_number));
  const auto is_over = [&] { return fight.now() >= timed.ends || fight.state.outcome != Outcome::undecided; };
  for (bool wants_more = true; wants_more && !is_over(); events.clear()) {
    play_until(fight, timed.script, std::min(fight.now() + 250_ms, timed.ends), {}, StopAt::outcome);
    wants_more = take(events, fight.state);
  }
  return {fight.state, is_over()};
}

// The player, whoever knocked them out, and then those who dealt and took the most damage.
std::vector<ActorId> actors_who_matter(const Scenario& scenario, std::int64_t fight_number) {
  Table<ActorId, std::int64_t> damage;
  ActorId killer;
  play_in_slices(scenario, fight_number, [&](const Events& events, const State& state) {
    damage.resize(state.actors.size());
    for (const Event& event : events) {
      if (event.kind != EventKind::hit && event.kind != EventKind::damaged) continue;
      const ActorId victim = whose_health_changed(event);
      const ActorId source = event.kind == EventKind::hit ? event.actor : event.target;
      damage[victim] += event.amount;
      if (source) damage[source] += event.amount;
      if (victim == kPlayer && event.hp == 0 && !killer) killer = source;
    }
    return true;
  });
  std::vector<ActorId> actors;
  for (const ActorId id : damage.ids()) actors.push_back(id);
  if (actors.size() <= kSeriesColours.size()) return actors;
  std::ranges::stable_sort(actors, {},
                           [&](ActorId id) { return std::tuple{id != kPlayer, id != killer, -damage[id]}; });
  actors.resize(kSeriesColours.size());
  return actors;
}

// Someone who joins is first seen up to one slice later.
struct FirstSeen {
  Millis time = kNever;
  Health hp = 0;
  Health max_hp = 0;
};

std::vector<std::array<double, 2>> health_line(const Events& events, ActorId id, FirstSeen first, Millis ends) {
  std::vector<std::array<double, 2>> line{{static_cast<double>(first.time.raw), static_cast<double>(first.hp)}};
  for (const Event& event : events) {
    if (whose_health_changed(event) != id || event.time < first.time) continue;
    const auto time = static_cast<double>(event.time.raw);
    line.push_back({time, line.back()[1]});
    line.push_back({time, static_cast<double>(event.hp)});
  }
  line.push_back({static_cast<double>(ends.raw), line.back()[1]});
  return line;
}

std::string what_is_left_out(std::int64_t actors, const Played& played) {
  std::vector<std::string> notes;
  if (actors > 0) notes.push_back(counted(actors, "actor") + " left out, who dealt and took less damage.");
  if (!played.is_over) notes.push_back("Only the first " + format_time(played.state.time) + " of the fight is drawn.");
  return joined(notes, " ");
}

}  // namespace

std::string fight_timeline(const Scenario& scenario, std::int64_t fight_number) {
  constexpr std::size_t kMostDrawn = 3000;
  const Stage& stage = scenario.stage;
  std::vector<ActorId> shown = actors_who_matter(scenario, fight_number);
  Events events;
  Table<ActorId, FirstSeen> seen;
  const auto notice_newcomers = [&](const State& state) {
    for (const ActorId id : IdRange<ActorId>{seen.count(), state.actors.count()})
      seen.add({std::max(state.time, 0_ms), state.actors[id].hp, state.actors[id].max_hp});
  };
  notice_newcomers(opening_state(stage));
  const Played played = play_in_slices(scenario, fight_number, [&](const Events& more, const State& state) {
    notice_newcomers(state);
    std::ranges::copy_if(more, std::back_inserter(events), [&](const Event& event) {
      return std::ranges::count(shown, event.actor) + std::ranges::count(shown, whose_health_changed(event)) > 0;
    });
    return events.size() < kMostDrawn;
  });
  const State& end = played.state;
  const Millis ends = end.time;
  std::erase_if(shown, [&](ActorId id) { return !seen.holds(id); });
  const auto point = static_cast<double>(HealthScale{stage.rules.decimals}.point());
  Health most_hp = 0;
  for (const ActorId id : shown) most_hp = std::max({most_hp, seen[id].max_hp, end.actors[id].max_hp});
  const Edges plot{110, 12, 1050, 170};
  const Scale x{0, static_cast<double>(ends.raw), plot.left, plot.right};
  const Scale y{0, static_cast<double>(most_hp) / point, plot.bottom, plot.top};
  const double bottom = plot.bottom + 14 + 22.0 * static_cast<double>(shown.size());
  const std::string note = what_is_left_out(end.actors.count() - std::ssize(shown), played);
  Svg svg{1080, bottom + (note.empty() ? 24 : 44), "Health and attacks over the fight"};
  if (!note.empty()) svg.text(plot.left, bottom + 38, note, "start", 160);
  for (const double tick : y.ticks()) {
    svg.line({plot.left, y(tick), plot.right, y(tick)}, "#e3e3e3");
    svg.text(plot.left - 6, y(tick) + 4, tick_label(Metric::hp_left, tick) + " HP", "end");
  }
  for (const double tick : x.ticks()) {
    svg.line({x(tick), plot.top, x(tick), bottom}, "#e3e3e3");
    svg.text(x(tick), bottom + 16, tick_label(Metric::time_to_kill, tick));
  }
  for (std::size_t row = 0; row < shown.size(); ++row) {
    const ActorId id = shown[row];
    const std::string colour = kSeriesColours[row];
    std::vector<std::array<double, 2>> line = health_line(events, id, seen[id], ends);
    for (auto& corner : line) corner = {x(corner[0]), y(corner[1] / point)};
    svg.polyline(line, colour);
    const double top = plot.bottom + 14 + 22.0 * static_cast<double>(row);
    svg.text(plot.left - 6, top + 12, name_of(stage, end, id), "end", 14, colour);
    for (const Event& event : events) {
      if (event.actor != id) continue;
      const double at = x(event.time.raw);
      if (event.kind == EventKind::use) {
        const Millis lands = std::min(event.time + stage.rules.abilities[{event.subject}].windup.fixed, ends);
        svg.rect({at, top + 2, x(lands.raw), top + 14}, colour + "55", event_line(stage, end, event));
      } else if (event.kind == EventKind::hit) {
        svg.dot(at, top + 8, colour, event_line(stage, end, event));
      } else if (event.kind == EventKind::knockout) {
        svg.text(at + 4, top + 12, "KO", "start", 2, colour);
      }
    }
  }
  return svg.finish();
}

}  // namespace spar
