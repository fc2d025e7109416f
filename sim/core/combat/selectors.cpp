#include "core/combat/selectors.hpp"

#include "core/formula/formulas.hpp"

namespace spar {
namespace {

Vec find_anchor(const Fight& fight, Anchor anchor, const Cause& cause) {
  switch (anchor) {
    case Anchor::target: return cause.target ? fight.state.actors[cause.target].pos : cause.place;
    case Anchor::source: return fight.state.actors[cause.source].pos;
    case Anchor::aim: return cause.aim;
    case Anchor::room: {
      const RoomId room = fight.stage.plan.room_at(cause.place);
      return room ? fight.stage.plan.rooms[room].floor.centre() : Vec{};
    }
    default: return cause.place;
  }
}

bool is_in_range(const Selector& selector, Vec centre, Length radius, Vec heading, const Actor& actor) {
  const Box body = Box::around(actor.pos, selector.reach == ReachTo::edge ? actor.box : Vec{});
  if (selector.shape == Outline::circle) return within(body.nearest_to(centre) - centre, radius);
  return within(body.nearest_to(centre) - centre, radius * 2) && turned_square_touches(centre, radius, heading, body);
}

void add_selection(Fight& fight, const Selector& selector, const Cause& cause, Watch& watch, Length radius) {
  std::vector<ActorId>& selected = fight.selected;
  const auto first = std::ssize(selected);
  const Vec centre = find_anchor(fight, selector.around, cause);
  if (selector.is_ranged) radius = value_of(fight, selector.within, cause, watch);
  const Vec heading = selector.shape == Outline::square ? heading_towards(fight, cause, cause.aim) : Vec{};
  const auto consider = [&](ActorId id) {
    const Actor& actor = fight.state.actors[id];
    const bool is_there = id == cause.self ? actor.stands() : actor.has_body();
    if (is_there && (selector.side == Allegiance::all || actor.takes_part()) &&
        (radius.raw < 0 || is_in_range(selector, centre, radius, heading, actor)) &&
        qualifies(fight, selector, cause, id, watch))
      selected.push_back(id);
  };
  if (selector.side == Allegiance::enemies) {
    for (const ActorId id : fight.opponents_of(cause.self)) consider(id);
  } else {
    for (const ActorId id : fight.state.actors.ids()) consider(id);
  }

  watch.changes |= kCensusChange;
  if (radius.raw >= 0 || selector.pick != Pick::all || selector.is_counted) watch.changes |= kPlaceChange;
  if (selector.pick == Pick::weakest || selector.pick == Pick::strongest) watch.changes |= kHealthChange;
  if (selector.pick == Pick::random || selector.shape == Outline::square) watch.changes = kAnyChange;
  if (selector.pick == Pick::all && !selector.is_counted) return;
  const std::ptrdiff_t kept = std::min<std::ptrdiff_t>(
      first + (selector.is_counted ? value_of(fight, selector.count, cause, watch) : 1), std::ssize(selected));
  std::ranges::partial_sort(selected.begin() + first, selected.begin() + kept, selected.end(), {}, [&](ActorId id) {
    return std::tuple{rank_by(selector.pick, fight, id, centre, cause.dice),
                      farness(fight.state.actors[id].pos - centre), id.raw};
  });
  selected.resize(static_cast<std::size_t>(kept));
}

Vec middle_of(Fight& fight, const Selector& selector, const Cause& cause) {
  const Selected selected{fight, selector, cause};
  if (selected.count() == 0) return cause.place;
  Vec sum;
  for (std::int32_t place = 0; place < selected.count(); ++place)
    sum = sum + fight.state.actors[selected.at(place)].pos;
  return sum / selected.count();
}

// Evenly over a disc.
Vec scattered(Length radius, ActorId id, Dice dice) {
  constexpr std::int32_t kParts = 3600;
  const auto draw = [&](std::uint64_t count) { return dice.roll(id, Purpose::spread, count).between(0, kParts); };
  return on_circle(radius * std::max(draw(0), draw(1)) / kParts, draw(2), kParts);
}

}  // namespace

SPAR_COLD Selected::Selected(Fight& fight, const Selector& selector, const Cause& cause, Watch* watch, Length radius)
    : stack_(fight.selected), first_(stack_.size()), last_(first_) {
  Watch unused;
  switch (selector.whom) {
    case Whom::self: stack_.push_back(cause.self); break;
    case Whom::source: stack_.push_back(cause.source); break;
    case Whom::target:
      if (cause.target) stack_.push_back(cause.target);
      break;
    case Whom::selection: add_selection(fight, selector, cause, watch != nullptr ? *watch : unused, radius); break;
  }
  last_ = stack_.size();
}

bool qualifies(const Fight& fight, const Selector& selector, const Cause& cause, ActorId id, Watch& watch) {
  const Actor& actor = fight.state.actors[id];
  const bool is_ally = actor.team == fight.state.actors[cause.self].team;
  if (selector.side != Allegiance::all && is_ally != (selector.side == Allegiance::allies)) return false;
  if ((selector.spares_self && id == cause.self) || (selector.spares_target && id == cause.target)) return false;
  if (selector.tag && !has_tag(fight.stage, actor, selector.tag)) return false;
  if (!selector.where) return true;
  Cause about_it = cause;
  about_it.target = id;
  return holds(fight, selector.where, about_it, watch);
}

std::int64_t rank_by(Pick pick, const Fight& fight, ActorId id, Vec centre, Dice dice) {
  const Actor& actor = fight.state.actors[id];
  switch (pick) {
    case Pick::farthest: return -farness(actor.pos - centre);
    case Pick::random: return dice.roll(id, Purpose::pick, 0).between(0, 1 << 30);
    case Pick::weakest: return actor.hp;
    case Pick::strongest: return -actor.hp;
    default: return farness(actor.pos - centre);
  }
}

SPAR_COLD Vec find_spot(Fight& fight, const Spot& spot, const Cause& cause) {
  Vec found = spot.at == Anchor::middle ? middle_of(fight, spot.of, cause) : find_anchor(fight, spot.at, cause);
  if (spot.way != Chance{kWhole})
    found = cause.place + scaled_to(found - cause.place,
                                    length_of(found - cause.place) * value_of(fight, spot.way, cause).raw / kWhole.raw);
  if (!spot.right.is_zero() || !spot.down.is_zero()) {
    Cause downwards = cause;  // One formula in both is rolled twice.
    downwards.dice = cause.dice.branch(2, 0);
    found = found + Vec{value_of(fight, spot.right, cause), value_of(fight, spot.down, downwards)};
  }
  if (!spot.ahead.is_zero())
    found = found + scaled_to(heading_towards(fight, cause, cause.aim), value_of(fight, spot.ahead, cause));
  if (!spot.within.is_zero()) found = found + scattered(value_of(fight, spot.within, cause), cause.self, cause.dice);
  return clamped_to_floor(found);
}

Vec heading_towards(const Fight& fight, const Cause& cause, Vec point) {
  return scaled_to(point == cause.place ? direction_of(fight.state.actors[cause.self].facing) : point - cause.place,
                   pixels(1));
}

}  // namespace spar
