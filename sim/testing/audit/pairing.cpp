#include "audit/pairing.hpp"

#include <set>

namespace spar {
namespace {

// Further apart than this, two events are not taken for one that came early or late.
constexpr Millis kFarApart = 1000_ms;

using Happenings = std::vector<const Happening*>;

struct Sides {
  Happenings game;
  Happenings model;
};

// Walks both sides in time order, and returns what is left over. With `prefers_nearer`, an event is passed over if
// the next one is a better match; without, as many are paired as can be.
Sides pair_in_order(const Sides& sides, Millis widest, bool prefers_nearer, std::vector<EventPair>& pairs) {
  Sides left;
  auto game = sides.game.begin();
  auto model = sides.model.begin();
  while (game != sides.game.end() && model != sides.model.end()) {
    const bool game_is_first = (*game)->time < (*model)->time;
    auto& first = game_is_first ? game : model;
    const Millis second = std::max((*game)->time, (*model)->time);
    const Millis gap = second - (*first)->time;
    const bool has_next = first + 1 != (game_is_first ? sides.game : sides.model).end();
    if (gap > widest || (prefers_nearer && has_next && gap_between(first[1]->time, second) < gap)) {
      (game_is_first ? left.game : left.model).push_back(*first++);
    } else {
      pairs.push_back({*game++, *model++});
    }
  }
  left.game.insert(left.game.end(), game, sides.game.end());
  left.model.insert(left.model.end(), model, sides.model.end());
  return left;
}

// Pairs only events that have the same key.
template <class Key>
Sides pair_alike(const Sides& sides, const Key& key, Millis widest, bool prefers_nearer,
                 std::vector<EventPair>& pairs) {
  std::map<decltype(key(Happening{})), Sides> groups;
  for (const Happening* const event : sides.game) groups[key(*event)].game.push_back(event);
  for (const Happening* const event : sides.model) groups[key(*event)].model.push_back(event);
  Sides left;
  for (const auto& [name, group] : groups) {
    const Sides rest = pair_in_order(group, widest, prefers_nearer, pairs);
    left.game.insert(left.game.end(), rest.game.begin(), rest.game.end());
    left.model.insert(left.model.end(), rest.model.begin(), rest.model.end());
  }
  std::ranges::sort(left.game);  // Each side is one array, in time order.
  std::ranges::sort(left.model);
  return left;
}

}  // namespace

std::vector<EventPair> pair_events(const Log& log, const std::vector<Happening>& model, Millis within) {
  Sides sides;
  std::set<std::string> kinds{"hit", "knockout"};
  for (const Happening& event : log.events) {
    kinds.insert(event.kind);
    sides.game.push_back(&event);
  }
  for (const Happening& event : model) {
    if (kinds.contains(event.kind)) sides.model.push_back(&event);
  }
  const auto roughly = [](const Happening& event) {
    return std::tuple{event.kind, event.actor, event.kind == "hit" ? event.target : ""};
  };
  const auto closely = [&](const Happening& event) { return std::pair{roughly(event), event.detail("ability")}; };
  std::vector<EventPair> pairs;
  sides = pair_alike(sides, closely, within, false, pairs);
  sides = pair_alike(sides, roughly, within, false, pairs);
  sides = pair_alike(sides, roughly, within + kFarApart, true, pairs);
  for (const Happening* const event : sides.game) pairs.push_back({.game = event});
  for (const Happening* const event : sides.model) {
    if (event->time + within <= log.ends) pairs.push_back({.model = event});  // The game may have been about to.
  }
  std::ranges::sort(pairs, {}, [](const EventPair& pair) {
    return std::tuple{pair.time(), pair.game == nullptr, pair.game != nullptr ? pair.game : pair.model};
  });
  return pairs;
}

}  // namespace spar
