// Statuses coming and going. stats.hpp works out what they add up to.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Before a round is applied, and after it: `buffed`, and then `start` for each buff that is new to its bearer.
void signal_buff(Fight& fight, Result& result);
void signal_new_buffs(Fight& fight);

// A buff, with the result's stacks, length and potency.
void apply_buff(Fight& fight, const Result& result);
// A stun or invulnerability, which a second one can only lengthen.
void apply_for(Fight& fight, ActorId bearer, StatusKind kind, Millis length);
// A passive, or a kit's own traits. Of two gifts of a passive, the larger stands.
void give_lasting(Fight& fight, ActorId bearer, StatusKind kind, std::int32_t index, std::int32_t stacks,
                  ActorId source);

// Keeps a buff on for as long as the flag stays set. False if that changed nothing.
bool hold_buff(Fight& fight, ActorId bearer, BuffId buff, bool Status::* flag, const Cause& cause, Number potency);
// Removes the buffs that were only there while they were held.
void drop_unheld_buffs(Fight& fight, ActorId bearer);

// With no buff named, all of them. Nothing that waits for their end happens.
void remove_buffs(Fight& fight, ActorId bearer, BuffId buff = {});

// The three steps of an instant for statuses. One that ends now stops counting, ticks for the last time, and goes.
void lapse_statuses(Fight& fight);
void tick_statuses(Fight& fight);
void end_statuses(Fight& fight);
// When one of the actor's next ticks or ends.
Millis next_status_change(const Fight& fight, const Actor& actor);

}  // namespace spar
