#include "core/combat/pushes.hpp"

#include "core/combat/triggers.hpp"
#include "core/motion/dashes.hpp"
#include "core/motion/movement.hpp"

namespace spar {
namespace {

// Someone in mid-leap lands as far off as they were moved.
void carry_lunge(Actor& actor, Vec to) {
  if (actor.lunge.kind == LungeKind::none) return;
  actor.lunge.goal = clamped_to_floor(actor.lunge.goal + to - actor.pos);
}

SPAR_COLD void step_shoved(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  const ActorId source = std::ranges::min(actor.shoves, {}, [id](const Shove& each) {
                           return std::pair{each.source == id, each.source.raw};
                         }).source;
  Vec step;
  for (Shove& shove : actor.shoves) {
    const Vec share = shove.left / shove.steps--;
    shove.left = shove.left - share;
    step = step + share;
  }
  std::erase_if(actor.shoves, [](const Shove& shove) { return shove.steps == 0; });
  if (!within(step, kLongestReach)) step = scaled_to(step, kLongestReach);
  const std::optional<Contact> wall = first_solid(fight, actor.pos, step, actor.box);
  const Vec to = wall ? wall->at : actor.pos + step;
  carry_lunge(actor, to);
  move_to(fight, id, to);
  if (!wall) return;
  actor.shoves.clear();
  fight.record({.kind = EventKind::walled, .actor = id, .pos = whole_pixels(actor.pos)});
  raise(fight, SignalKind::wall, id, source);
}

// The knockback itself stands for the frame that has just passed.
void keep_sliding(Fight& fight, ActorId id, Vec push) {
  const Actor& actor = fight.state.actors[id];
  fight.state.walkers[id].drift = steers_at_thinks(actor) ? Drift{push, align_up(latest_frame(fight), kThinkInterval)}
                                                          : Drift{.ends = next_frame(fight)};
  schedule_step(fight);
}

}  // namespace

SPAR_COLD void knock_back(Fight& fight, ActorId id, Vec push) {
  Actor& actor = fight.state.actors[id];
  if (actor.grants.has(Grant::immovable)) return;
  const MovementRules& rules = fight.stage.rules.movement;
  const Vec cap{rules.knockback_cap, rules.knockback_cap};
  push = Box{-cap, cap}.nearest_to(push);
  Toll& toll = fight.pending.tolls[id];
  toll.pushed = toll.pushed + push;
  if (rules.knockback_lasts) keep_sliding(fight, id, Box{-cap, cap}.nearest_to(toll.pushed));
  const Vec to = fight.terrain_of(id).furthest_towards(toll.from, clamped_to_floor(toll.from + toll.pushed));
  carry_lunge(actor, to);
  displace(fight, id, to, EventKind::knockback);
}

void start_shove(Fight& fight, const Result& result) {
  Actor& actor = fight.state.actors[result.recipient];
  if (actor.grants.has(Grant::immovable) || result.push == Vec{}) return;
  if (actor.shoves.size() >= kMostStatuses)
    result.effect->where.blame("this takes an actor over the limit of 5,000 pushes at once");
  actor.shoves.push_back({result.cause.doer, result.push, std::max(result.length.raw / kStepInterval.raw, 1)});
  fight.announce_pace(actor);
  schedule(fight.agenda.step, align_up(fight.now(), kStepInterval));  // One from a tick moves in that very instant.
  fight.record({.kind = EventKind::pushed,
                .actor = result.recipient,
                .target = result.cause.doer,
                .pos = whole_pixels(clamped_to_floor(actor.pos + result.push))});
}

bool step_shoves(Fight& fight) {
  bool any_goes_on = false;
  for (const auto [id, coasts_until] : fight.traffic.movers) {
    if (fight.state.actors[id].shoves.empty()) continue;
    step_shoved(fight, id);
    any_goes_on = any_goes_on || !fight.state.actors[id].shoves.empty();
  }
  return any_goes_on;
}

}  // namespace spar
