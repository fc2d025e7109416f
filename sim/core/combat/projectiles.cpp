#include "core/combat/projectiles.hpp"

#include "core/combat/effects.hpp"
#include "core/combat/hits.hpp"
#include "core/combat/selectors.hpp"
#include "core/combat/things.hpp"
#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/bodies.hpp"
#include "core/motion/dashes.hpp"

namespace spar {
namespace {

class Flight {
 public:
  Flight(Fight& fight, Projectile& projectile)
      : fight_(fight),
        shot_(projectile),
        thing_(projectile.thing),
        rules_(fight.stage.rules.projectiles[projectile.rules]),
        size_{thing_.radius * 2, thing_.radius * 2} {}

  void take_step() {
    const Vec from = thing_.pos;
    const Vec step = steer();
    const bool meets_walls = !rules_.passes_walls && shot_.orbit.raw == 0;
    const std::optional<Contact> wall = meets_walls ? first_solid(fight_, from, step, size_) : std::nullopt;
    // A hit leaves it on a body's very edge, which is not yet to have left.
    std::erase_if(shot_.inside, [&](ActorId id) { return !box_of(id).widened_for(point(1, 1) / 8).encloses(from); });
    find_bodies(from, step, wall ? wall->share : Contact::kWholeStep);
    bool flies_on = true;
    for (auto met = fight_.candidates.begin(); flies_on && met != fight_.candidates.end(); ++met) {
      thing_.pos = from + Vec{step.x * met->first, step.y * met->first} / Contact::kWholeStep;
      flies_on = strike({met->second});
    }
    if (flies_on) thing_.pos = clamped_to_floor(wall ? wall->at : from + step);
    if (flies_on && wall) meet_wall(*wall);
    if (thing_.is_over || fight_.now() < thing_.ends) return;
    raise_own(fight_, SignalKind::expire, cause_of(fight_, shot_));
    end_thing(fight_, thing_);
  }

 private:
  [[nodiscard]] Box box_of(ActorId id) const {
    const Actor& actor = fight_.state.actors[id];
    return Box::around(actor.pos, actor.box).widened_for(size_);
  }

  [[nodiscard]] bool has_hit(ActorId id) const { return std::ranges::find(thing_.touched, id) != thing_.touched.end(); }

  [[nodiscard]] bool may_hit(ActorId id) const {
    return !(rules_.hits_again ? std::ranges::count(shot_.inside, id) > 0 : has_hit(id)) && is_prey(id);
  }

  [[nodiscard]] bool is_prey(ActorId id) const {
    if (!fight_.state.actors[id].has_body() || id == thing_.maker) return false;
    const Cause cause{.self = thing_.maker, .source = thing_.maker, .potency = thing_.potency};
    Watch unused;
    return qualifies(fight_, rules_.hits, cause, id, unused);
  }

  // Homing and chains pass bystanders over.
  template <class Counts>
  [[nodiscard]] ActorId next_victim(Pick pick, Vec centre, const Counts& counts) const {
    ActorId best;
    std::int64_t best_rank = 0;
    const auto consider = [&](ActorId id) {
      if (!fight_.state.actors[id].takes_part() || !counts(id) || !is_prey(id)) return;
      const std::int64_t rank = rank_by(pick, fight_, id, centre, thing_.dice);
      if (best && rank >= best_rank) return;
      best = id;
      best_rank = rank;
    };
    if (rules_.hits.side == Allegiance::enemies) {
      for (const ActorId id : fight_.opponents_of(thing_.maker)) consider(id);
    } else {
      for (const ActorId id : fight_.state.actors.ids()) consider(id);
    }
    return best;
  }

  void head_along(Vec way) {
    if (way != Vec{}) thing_.heading = scaled_to(way, pixels(1));
  }

  void home_in() {
    const ActorId prey = next_victim(Pick::nearest, thing_.pos, [&](ActorId id) {
      return (rules_.hits_again || !has_hit(id)) && within(fight_.state.actors[id].pos - thing_.pos, kLongestReach);
    });
    if (!prey) return;
    const Vec wanted = scaled_to(fight_.state.actors[prey].pos - thing_.pos, pixels(1));
    const Vec seen = turned_by(wanted, {thing_.heading.x, -thing_.heading.y});
    const bool is_within_turn =
        seen.x.raw > 0 && shot_.turn.x.raw > 0 ? magnitude(seen.y) <= shot_.turn.y : seen.x >= shot_.turn.x;
    head_along(is_within_turn
                   ? wanted
                   : turned_by(thing_.heading, {shot_.turn.x, seen.y.raw < 0 ? -shot_.turn.y : shot_.turn.y}));
  }

  // An orbit's heading points from its maker out to it.
  Vec steer() {
    if (shot_.orbit.raw > 0) {
      head_along(turned_by(thing_.heading, shot_.turn));
      const Vec way = fight_.state.actors[thing_.maker].pos + scaled_to(thing_.heading, shot_.orbit) - thing_.pos;
      if (within(way, kLongestReach)) return way;
      thing_.pos = clamped_to_floor(thing_.pos + way);
      return {};
    }
    if (!rules_.curve.is_zero()) {
      const Number degrees = value_of(fight_, rules_.curve, cause_of(fight_, shot_)) * kStepInterval.raw / 1000;
      head_along(turned_by(thing_.heading, heading_at(degrees)));
    }
    if (shot_.turn != Vec{}) home_in();
    return Vec{thing_.heading.x * shot_.stride.raw, thing_.heading.y * shot_.stride.raw} / kOnePixel;
  }

  // Into `fight.candidates`, in the order in which they are met.
  void find_bodies(Vec from, Vec step, std::int64_t last_share) {
    std::vector<std::pair<std::int64_t, std::int32_t>>& met = fight_.candidates;
    met.clear();
    for_each_near(fight_, Box::spanning(from, from + step).widened_for(size_), [&](ActorId id) {
      const std::optional<Contact> contact = first_contact(from, step, box_of(id));
      if (contact && contact->share <= last_share && may_hit(id)) met.emplace_back(contact->share, id.raw);
    });
    std::ranges::sort(met);
    met.erase(std::ranges::unique(met).begin(), met.end());
  }

  // False if it goes no further in this step.
  bool strike(ActorId target) {
    if (!has_hit(target)) thing_.touched.push_back(target);
    if (rules_.hits_again) shot_.inside.push_back(target);
    Cause cause = cause_of(fight_, shot_);
    cause.target = target;
    cause.hit.targets = 1;
    raise_own(fight_, SignalKind::touch, cause);
    const Hit hit{.kind = HitKind::blow,
                  .target = target,
                  .damage = rules_.damage,
                  .knockback = value_of(fight_, rules_.knockback, cause)};
    if (rules_.damage.low.is_zero() && !rules_.damage.is_rolled) {
      resolve_effects(fight_, rules_.effects, cause);
    } else if (resolve_hit(fight_, hit, cause) && !fight_.pending.results.back().is_spared) {
      resolve_effects(fight_, rules_.effects, Cause{fight_.pending.results.back().cause});
    }
    if (chain_on_from(target)) return false;
    if (shot_.pierce-- <= 0) end_thing(fight_, thing_);
    return !thing_.is_over;
  }

  bool chain_on_from(ActorId hit) {
    if (shot_.chained >= shot_.chains) return false;
    const bool is_to_edge = rules_.chain_reach == ReachTo::edge;
    const Vec centre = is_to_edge ? thing_.pos : fight_.state.actors[hit].pos;
    const auto is_near = [&](ActorId id) {
      const Actor& actor = fight_.state.actors[id];
      return within(Box::around(actor.pos, is_to_edge ? actor.box : Vec{}).nearest_to(centre) - centre,
                    shot_.chain_within);
    };
    ActorId next = next_victim(rules_.chain_pick, centre, [&](ActorId id) { return !has_hit(id) && is_near(id); });
    // A random turn can be to the body that it is in, and then it flies on through. Any other pick would always be
    // that.
    if (!next && rules_.hits_again) {
      next = next_victim(rules_.chain_pick, centre,
                         [&](ActorId id) { return (id != hit || rules_.chain_pick == Pick::random) && is_near(id); });
    }
    if (!next) return false;
    ++shot_.chained;
    head_along(fight_.state.actors[next].pos - thing_.pos);
    return true;
  }

  void meet_wall(const Contact& wall) {
    raise_own(fight_, SignalKind::wall, cause_of(fight_, shot_));
    if (shot_.bounces-- <= 0) {
      end_thing(fight_, thing_);
      return;
    }
    Length& across = wall.meets_side ? thing_.heading.x : thing_.heading.y;
    across = -across;
  }

  Fight& fight_;
  Projectile& shot_;
  Thing& thing_;
  const ProjectileRules& rules_;
  Vec size_;
};

}  // namespace

SPAR_COLD void fly_projectiles(Fight& fight) {
  muster_crowd(fight);
  for (Projectile& projectile : fight.state.projectiles) {
    if (!projectile.thing.is_over && projectile.thing.began < fight.now()) Flight{fight, projectile}.take_step();
  }
}

}  // namespace spar
