#include "audit/audit.hpp"

#include <fmt/format.h>

#include <set>

#include "audit/pairing.hpp"
#include "text/numbers.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

// Such as "player's hit on guard with jab".
std::string called(const Happening& event) {
  const std::string ability = event.detail("ability");
  std::string words = event.actor + "'s " + event.kind;
  if (!event.target.empty()) words += " on " + event.target;
  if (!ability.empty()) words += (event.kind == "use" || event.kind == "swing" ? " of " : " with ") + ability;
  return words;
}

void compare_details(const EventPair& pair, bool compares_hp, std::vector<Departure>& found) {
  const Happening& game = *pair.game;
  const auto compare = [&](const std::string& aspect, const std::string& in_game, const std::string& in_model) {
    if (in_game != in_model)
      found.push_back({game.time, game.line, aspect + called(game), in_game, in_model.empty() ? "none" : in_model});
  };
  if (!game.target.empty()) compare("the target of ", game.target, pair.model->target);
  const std::size_t before = found.size();
  for (const auto& [key, value] : game.details) {
    if (key != "hp")
      compare(key == "critical" ? "`critical` in " : "the " + key + " of ", value, pair.model->detail(key));
  }
  if (compares_hp && found.size() == before && game.details.contains("hp"))
    compare("the health left after ", game.detail("hp"), pair.model->detail("hp"));
}

void compare_events(const std::vector<EventPair>& pairs, Millis within, std::vector<Departure>& found) {
  std::set<std::string> astray;  // Once someone's health has departed, all that is said of it later would too.
  for (const EventPair& pair : pairs) {
    const Happening& event = pair.game != nullptr ? *pair.game : *pair.model;
    const std::string& hurt = event.kind == "hit" ? event.target : event.actor;
    const std::size_t before = found.size();
    const auto when = [](const Happening* side) {
      return side != nullptr ? "at " + format_time(side->time) : "missing";
    };
    const bool is_paired = pair.game != nullptr && pair.model != nullptr;
    if (!is_paired || gap_between(pair.game->time, pair.model->time) > within)
      found.push_back({pair.time(), event.line, called(event), when(pair.game), when(pair.model)});
    if (is_paired) compare_details(pair, !astray.contains(hurt), found);
    if (found.size() > before && event.details.contains("hp")) astray.insert(hurt);
  }
}

std::string place_text(Vec pos) {
  const auto tenths = [](Length length) {
    return format_decimal(rounded_quotient(length.raw * 10, kOnePixel) * 100'000);
  };
  return fmt::format("[{}, {}]", tenths(pos.x), tenths(pos.y));
}

}  // namespace

Audit audit(const StagedLog& played, Tolerance within, RuleLibrary& library) {
  Audit result{follow(played.setup.build(library), played.log, within)};
  compare_events(pair_events(played.log, result.followed.events, within.time), within.time, result.departures);
  for (const auto& [logged, model, agrees] : result.followed.positions) {
    if (agrees) continue;
    result.departures.push_back({logged->time, logged->line, logged->actor + "'s position", place_text(logged->pos),
                                 model ? place_text(*model) : "missing"});
  }
  std::ranges::stable_sort(result.departures, {}, &Departure::time);
  return result;
}

Trace trace_of(const Audit& audit, const StagedLog& played, RuleLibrary& library) {
  Origin origin = origin_of(played.setup.document, played.setup.options, library);
  origin.file = played.log.source->name;  // The steps' lines are the log's.
  origin.text = played.log.source->text;
  Trace trace = record_trace(audit.followed.scenario, std::move(origin));
  trace.is_audit = true;
  for (const Departure& departure : audit.departures) {
    const auto later = std::ranges::upper_bound(trace.events, departure.time, {}, &Event::time);
    trace.failures.push_back({departure.time, departure.line, departure.what, departure.game, departure.model,
                              static_cast<std::int32_t>(later - trace.events.begin())});
  }
  for (const LoggedPosition& logged : played.log.positions)
    trace.ghosts.push_back({logged.time, logged.actor, logged.pos});
  return trace;
}

}  // namespace spar
