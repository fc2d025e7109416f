#include "core/combat/auras.hpp"

#include "core/combat/selectors.hpp"
#include "core/combat/statuses.hpp"
#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"

namespace spar {
namespace {

void add_covered(Fight& fight, const Aura& aura, Cause cause, Watch& watch) {
  cause.dice = fight.state.dice;
  const Number potency = value_of(fight, aura.potency, cause, watch);
  const Selected selected{fight, aura.to, cause, &watch};
  for (std::int32_t place = 0; place < selected.count(); ++place) {
    count_consequence(fight, aura.where, fight.pending.covered.size());
    fight.pending.covered.push_back({selected.at(place), aura.buff, potency, cause.self, cause.account, &aura});
  }
}

// Of several sources, the strongest counts, and then another's before the bearer's own.
void find_covered(Fight& fight, Watch& watch) {
  std::vector<Covered>& covered = fight.pending.covered;
  covered.clear();
  for (const ActorId id : fight.state.actors.ids()) {
    if (!fight.state.actors[id].stands()) continue;
    for (const Status& status : fight.state.actors[id].statuses) {
      if (!status.counts_at(fight.now())) continue;
      for (const Aura& aura : traits_of(fight.stage.rules, status).auras)
        add_covered(fight, aura, cause_of(fight, id, status), watch);
    }
  }
  std::ranges::stable_sort(covered, {}, [](const Covered& each) {
    return std::tuple{each.bearer.raw, each.buff.raw, -each.potency.raw, each.source == each.bearer};
  });
  const auto key = [](const Covered& each) { return std::pair{each.bearer.raw, each.buff.raw}; };
  covered.erase(std::ranges::unique(covered, {}, key).begin(), covered.end());
}

void hold_covered(Fight& fight, Watch& watch) {
  find_covered(fight, watch);
  std::span<const Covered> rest = fight.pending.covered;
  for (const ActorId id : fight.state.actors.ids()) {
    const std::span<const Covered> own{
        rest.begin(), std::ranges::find_if(rest, [id](const Covered& each) { return each.bearer != id; })};
    rest = rest.subspan(own.size());
    bool has_left_one = false;
    for (Status& status : fight.state.actors[id].statuses) {
      if (!status.in_aura || std::ranges::count(own, BuffId{status.index}, &Covered::buff) > 0) continue;
      status.in_aura = false;
      has_left_one = true;
    }
    if (has_left_one) drop_unheld_buffs(fight, id);
    for (const Covered& each : own) {
      Cause cause = cause_of(fight, each.source, id);
      cause.account = each.account;
      if (hold_buff(fight, id, each.buff, &Status::in_aura, cause, each.potency)) fight.pending.last_aura = each.aura;
    }
  }
}

// A sliver of a gap counts, since a body that is stopped by another comes to rest at its edge.
bool are_touching(const Actor& a, const Actor& b) {
  return Box::around(a.pos, a.box + point(1, 1) / 8).overlaps(Box::around(b.pos, b.box));
}

void notice_touches_of(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  std::vector<ActorId>& before = fight.selected;
  const auto first = std::ssize(before);
  before.insert(before.end(), actor.touching.begin(), actor.touching.end());
  actor.touching.clear();
  for (const ActorId other : fight.opponents_of(id)) {
    const Actor& body = fight.state.actors[other];
    if (!are_touching(actor, body) || !body.is_in_the_fight()) continue;
    actor.touching.push_back(other);
    if (std::find(before.begin() + first, before.end(), other) == before.end())
      raise(fight, SignalKind::touch, id, other);
  }
  before.resize(static_cast<std::size_t>(first));
}

}  // namespace

SPAR_COLD Watch spread_auras(Fight& fight) {
  Watch watch{.changes = kCensusChange | kStatusChange};
  hold_covered(fight, watch);
  return watch;
}

SPAR_COLD Watch notice_touches(Fight& fight) {
  Watch watch{.changes = kCensusChange};
  for (const ActorId id : fight.state.actors.ids()) {
    Actor& actor = fight.state.actors[id];
    if (actor.hears.has(SignalKind::touch) && actor.has_started && actor.stands() && actor.takes_part()) {
      watch.changes |= kPlaceChange;
      notice_touches_of(fight, id);
    } else {
      actor.touching.clear();
    }
  }
  return watch;
}

void blame_restless_aura(const Fight& fight) {
  const Aura* const aura = fight.pending.last_aura;
  (aura != nullptr ? aura->where : Where{})
      .blame("at " + std::to_string(fight.now().raw) + "ms, this aura turns itself on and off without end",
             "do not let whom it covers depend on what its buff changes");
}

}  // namespace spar
