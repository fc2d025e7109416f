#include "core/clock/opening.hpp"

#include "core/adventure/hooks.hpp"
#include "core/clock/outcome.hpp"
#include "core/combat/joining.hpp"
#include "core/combat/stats.hpp"

namespace spar {

State opening_state(const Stage& stage, std::uint64_t fight) {
  Fight opening = start_fight(stage, {.time = 0_ms});
  for (const Entrant& entrant : stage.cast) add_actor(opening, entrant, {});
  set_the_scene(opening);
  catch_up(opening);
  State& state = opening.state;
  state.waves.next_due = set_time_of_next_wave(stage, state);
  state.time = State{}.time;
  deal_fight(stage, state, fight);
  return std::move(state);
}

void deal_fight(const Stage& stage, State& opening, std::uint64_t fight) {
  opening.dice = dice_for(stage.seed, fight);
  for (const ActorId id : stage.cast.ids())
    opening.actors[id].pos = scattered_start(stage, opening, id, stage.cast[id]);
}

Fight start_fight(const Stage& stage, State from, Events* log, Pace pace) {
  return {stage, std::move(from), log, hooks_for(stage), pace};
}

}  // namespace spar
