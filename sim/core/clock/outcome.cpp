#include "core/clock/outcome.hpp"

#include "core/combat/joining.hpp"

namespace spar {
namespace {

struct Foes {
  bool has_been_any = false;
  bool any_stands = false;
};

Foes count_foes(const Fight& fight) {
  Foes foes;
  for (const ActorId id : fight.opponents_of(kPlayer)) {
    const Actor& foe = fight.state.actors[id];
    if (!foe.takes_part()) continue;
    foes.has_been_any = true;
    // One that can never be hit, such as a turret, does not hold the fight up.
    foes.any_stands = foes.any_stands || (!foe.ko && !fight.stage.kit_of(foe).traits.grants.has(Grant::untargetable));
  }
  return foes;
}

bool is_any_foe_awaited(const Fight& fight) {
  return fight.is_awaited && std::ranges::any_of(fight.opponents_of(kPlayer), [&](ActorId id) {
           const Actor& foe = fight.state.actors[id];
           return foe.hidden && !foe.ko && (foe.hostile || foe.controller == Controller::passive) &&
                  fight.is_awaited(id);
         });
}

}  // namespace

SPAR_COLD void settle_outcome(Fight& fight) {
  State& state = fight.state;
  fight.agenda.outcome = false;
  if (state.outcome != Outcome::undecided) return;
  const Foes foes = count_foes(fight);
  const bool has_more_waves = state.waves.come < std::ssize(fight.stage.waves);
  const bool is_cleared = foes.has_been_any && !foes.any_stands && !has_more_waves && !is_any_foe_awaited(fight);
  if (is_lost(fight.stage.rules, state)) {
    state.outcome = is_cleared ? Outcome::draw : Outcome::loss;
  } else if (is_cleared) {
    state.outcome = Outcome::win;
  } else if (has_more_waves && !foes.any_stands && state.waves.next_due == kNever) {
    state.waves.next_due = fight.now() + fight.stage.waves[static_cast<std::size_t>(state.waves.come)].after;
    while (state.waves.next_due <= fight.now()) bring_in_wave(fight);
    schedule(fight.agenda.timers, state.waves.next_due);
  }
  if (state.outcome != Outcome::undecided) state.decided_at = fight.now();
}

SPAR_COLD void bring_in_wave(Fight& fight) {
  State& state = fight.state;
  const Wave& wave = fight.stage.waves[static_cast<std::size_t>(state.waves.come++)];
  fight.record({.kind = EventKind::wave, .actor = kPlayer, .amount = state.waves.come});
  for (const Entrant& entrant : wave.entrants) {
    const ActorId id = add_actor(fight, entrant, wave.where);
    state.actors[id].pos = scattered_start(fight.stage, state, id, entrant);
  }
  state.waves.next_due = set_time_of_next_wave(fight.stage, state);
  fight.agenda.outcome = true;
  fight.announce(kCensusChange);
}

Millis set_time_of_next_wave(const Stage& stage, const State& state) {
  return state.waves.come < std::ssize(stage.waves) ? stage.waves[static_cast<std::size_t>(state.waves.come)].at
                                                    : kNever;
}

}  // namespace spar
