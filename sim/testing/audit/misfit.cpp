#include "audit/misfit.hpp"

#include "audit/pairing.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

constexpr std::int64_t kUnpaired = 1000;

// Each kind of error costs more as it grows, but never over `most`: then a few events that the model cannot explain
// do not outweigh the many that it can.
std::int64_t cost_of(std::int64_t error, std::int64_t half_at, std::int64_t most) {
  return most * error / (error + half_at);
}

std::int64_t cost_of_number(const EventPair& pair, const std::string& key, std::int64_t most) {
  const std::string game = pair.game->detail(key);
  const std::string model = pair.model->detail(key);
  if (game.empty() || game == model) return 0;
  if (model.empty()) return most;
  const std::int64_t in_game = parse_decimal(game).millionths;
  return cost_of(std::abs(in_game - parse_decimal(model).millionths), std::abs(in_game) / 2 + kMillion, most);
}

// A blow is timed from its own `use`, so that one who starts late does not seem to have a longer windup.
Millis error_in_time(const EventPair& pair) {
  const Happening& game = *pair.game;
  const Happening& model = *pair.model;
  if (game.began == kNever || model.began == kNever) return gap_between(game.time, model.time);
  return gap_between(game.time - game.began, model.time - model.began);
}

std::int64_t cost_of_pair(const EventPair& pair) {
  if (pair.game == nullptr || pair.model == nullptr) return kUnpaired;
  const bool is_another =
      pair.game->details.contains("ability") && pair.game->detail("ability") != pair.model->detail("ability");
  return cost_of(error_in_time(pair).raw, 100, 900) + cost_of_number(pair, "amount", 700) +
         cost_of_number(pair, "hp", 100) + (is_another ? 300 : 0);
}

// A wrong windup can happen to mend another fault, say by interrupting a blow that the game never dealt. So how far
// each ability's typical blow is out, beyond a frame, weighs as much as all of the log's events together.
std::int64_t cost_of_typical_blows(const std::vector<EventPair>& pairs, const Log& log) {
  constexpr Millis kFrame = 17_ms;
  std::map<std::pair<std::string, std::string>, std::vector<std::int64_t>> blows;
  for (const EventPair& pair : pairs) {
    if (pair.game == nullptr || (pair.game->kind != "hit" && pair.game->kind != "swing")) continue;
    std::vector<std::int64_t>& costs = blows[{pair.game->kind, pair.game->detail("ability")}];
    if (pair.model == nullptr) continue;
    const Millis error = std::max(error_in_time(pair) - kFrame, 0_ms);
    costs.push_back(cost_of(error.raw, 100, kUnpaired / 2) + cost_of_number(pair, "amount", kUnpaired / 2));
  }
  std::int64_t total = 0;
  for (auto& [name, costs] : blows) {
    std::ranges::sort(costs);
    total += costs.empty() ? kUnpaired : costs[costs.size() / 2];
  }
  return total * std::ssize(log.events);
}

}  // namespace

std::int64_t misfit(const Followed& followed, const Log& log, Millis within) {
  const std::vector<EventPair> pairs = pair_events(log, followed.events, within);
  std::int64_t total = cost_of_typical_blows(pairs, log);
  for (const EventPair& pair : pairs) total += cost_of_pair(pair);
  constexpr std::int64_t kMostForPosition = 100;  // A log has many more of these than events.
  for (const auto& [logged, model, agrees] : followed.positions)
    total += model ? cost_of(gap_between(*model, logged->pos).raw, pixels(4).raw, kMostForPosition) : kMostForPosition;
  return total;
}

}  // namespace spar
