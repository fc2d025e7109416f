#include "balance/stuck.hpp"

#include <fmt/format.h>

#include "core/clock/opening.hpp"
#include "core/combat/targets.hpp"
#include "core/motion/detours.hpp"
#include "core/motion/steering.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

std::string called(const Stage& stage, const State& state, ActorId id) {
  return id == kPlayer ? "the player" : ticked(name_of(stage, state, id));
}

std::string stuck_at(const Stage& stage, const State& state, ActorId id) {
  const Pixel pos = whole_pixels(state.actors[id].pos);
  const RoomId room = stage.plan.room_at(state.actors[id].pos);
  return fmt::format("{} is stuck at [{}, {}]{}", called(stage, state, id), pos.x, pos.y,
                     room ? " in " + ticked(stage.plan.rooms[room].name) : "");
}

// Its nearest foe, if it seeks any and solids keep it from them all.
ActorId foe_out_of_reach(Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  const bool has_policy = actor.controller == Controller::policy && !actor.policy.is_dismissed;
  if (actor.motion.gait != Gait::still || (!has_policy && actor.controller != Controller::behaviour)) return {};
  const auto is_sought = [&](const Actor& foe) {
    return has_policy || within(foe.pos - actor.pos, fight.archetype_of(id).aggro - Length{1});
  };
  for (const ActorId other : fight.opponents_of(id)) {
    const Actor& foe = fight.state.actors[other];
    if (is_fair_game(fight, other) && is_sought(foe) &&
        (within(foe.pos - actor.pos, longest_range_of(fight, id)) || end_of_chase(fight, id, other)))
      return {};
  }
  return nearest_foe(fight, id, is_sought);
}

}  // namespace

std::string who_is_stuck(const Stage& stage, const State& state) {
  std::optional<Fight> fight;
  if (!stage.plan.is_open_floor()) fight.emplace(start_fight(stage, state));
  for (const ActorId id : state.actors.ids()) {
    if (!state.actors[id].stands() || !state.actors[id].fights()) continue;
    if (const ActorId body = barred_by(state, id))
      return stuck_at(stage, state, id) + ", behind " + called(stage, state, body);
    if (const ActorId foe = fight ? foe_out_of_reach(*fight, id) : ActorId{})
      return stuck_at(stage, state, id) + ", with no way to " + called(stage, state, foe);
  }
  return "";
}

void StuckFights::merge(const StuckFights& more) {
  if (more.count > 0 && (count == 0 || more.first < first)) {
    first = more.first;
    who = more.who;
  }
  count += more.count;
}

}  // namespace spar
