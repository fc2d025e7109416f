#include "core/control/foe_finder.hpp"

namespace spar {
namespace {

constexpr Length Vec::* other_axis(Length Vec::* axis) { return axis == &Vec::x ? &Vec::y : &Vec::x; }

template <class Foe>
void sort_into_tree(std::span<Foe> foes, Length Vec::* axis = &Vec::x) {
  if (foes.size() < 2) return;
  const std::size_t middle = foes.size() / 2;
  std::ranges::nth_element(foes, foes.begin() + static_cast<std::ptrdiff_t>(middle), {},
                           [axis](const Foe& foe) { return foe.pos.*axis; });
  sort_into_tree(foes.first(middle), other_axis(axis));
  sort_into_tree(foes.subspan(middle + 1), other_axis(axis));
}

}  // namespace

class FoeFinder::Search {
 public:
  Search(Vec from, Length reach) : from_(from), reach_(reach), best_(farness({reach + pixels(1), {}}), -1) {}

  // No foe in the list is nearer than `gap` on either axis.
  void look_among(std::span<const Foe> foes, Length Vec::* axis = &Vec::x, Vec gap = {}) {
    if (foes.empty() || farness(gap) > best_.first) return;
    const std::size_t middle = foes.size() / 2;
    const Vec way = foes[middle].pos - from_;
    if (within(way, reach_)) best_ = std::min(best_, {farness(way), foes[middle].id.raw});

    const std::span before = foes.first(middle);
    const std::span after = foes.subspan(middle + 1);
    const bool is_before = (way.*axis).raw > 0;
    look_among(is_before ? before : after, other_axis(axis), gap);
    gap.*axis = way.*axis;
    look_among(is_before ? after : before, other_axis(axis), gap);
  }

  [[nodiscard]] ActorId found() const { return {best_.second}; }

 private:
  Vec from_;
  Length reach_;
  std::pair<std::int64_t, std::int32_t> best_;  // Its farness and its id.
};

SPAR_COLD ActorId FoeFinder::search_army(Fight& fight, ActorId id, Length reach) {
  const Army& army = army_against(fight, id);
  Search search{fight.state.actors[id].pos, reach};
  search.look_among(army.taunting);
  if (!search.found()) search.look_among(army.others);
  return search.found();
}

const FoeFinder::Army& FoeFinder::army_against(Fight& fight, ActorId id) {
  const TeamId team = fight.state.actors[id].team;
  if (const auto known = std::ranges::find(armies_, team, &Army::against); known != armies_.end()) return *known;
  Army& army = armies_.emplace_back(Army{.against = team});
  for (const ActorId other : prey_of(fight, id)) {
    const Actor& foe = fight.state.actors[other];
    (foe.grants.has(Grant::taunting) ? army.taunting : army.others).push_back({foe.pos, other});
  }
  sort_into_tree(std::span{army.taunting});
  sort_into_tree(std::span{army.others});
  return army;
}

}  // namespace spar
