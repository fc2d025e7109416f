// What happened, as ordered data. play/narration.hpp puts it into words.
#pragma once

#include <vector>

#include "core/state.hpp"

namespace spar {

// The comments say what `subject` holds.
SPAR_ENUM(EventKind,
          use,           // AbilityId
          swing,         // AbilityId
          abandoned,     // AbilityId
          interrupted,   // AbilityId
          hit,           // AbilityId
          miss,          // AbilityId; with a target, the dice missed
          refused,       // AbilityId, if `attempt` is an attack
          damaged,       //
          healed,        //
          hostile,       //
          knockout,      //
          knockback,     //
          mode,          // ModeId
          auto_mode,     // ModeId
          walk,          //
          arrived,       //
          placed,        //
          dropped,       // ObjectId
          gained,        // ItemId
          lost,          // ItemId
          kicked,        // ObjectId
          examined,      // ObjectId, unless there is a target
          modal_opened,  // Modal
          modal_closed,  // Modal
          character,     // CharacterId
          fumbled,       // AbilityId
          inspected      // ItemId
);

SPAR_ENUM(Attempt, attack, mode_switch, walk, interact, key, click, heal, give, take);

struct Event {
  EventKind kind = EventKind::use;
  ActorId actor;
  ActorId target;
  std::int32_t subject = -1;
  std::int32_t amount = 0;  // Health gained or lost, or the milliseconds left of a refusal's wait.
  std::int32_t hp = 0;      // What is left afterwards.
  bool critical = false;
  Attempt attempt = Attempt::attack;
  Refusal reason = Refusal::none;
  Pixel pos;
  Millis time;
  std::int32_t line = 0;  // Of the script step or the policy entry that caused it.
  SPAR_FIELDS(Event, kind, actor, target, subject, amount, hp, critical, attempt, reason, pos, time, line);
};

using Events = std::vector<Event>;

}  // namespace spar
