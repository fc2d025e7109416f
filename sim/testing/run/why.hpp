// Why an attack did not land, and why an NPC is not attacking. It is worked out from states, so no fight pays for it.
#pragma once

#include <optional>
#include <string>

#include "core/model/fight.hpp"

namespace spar {

SPAR_ENUM(WhyKind, out_of_range, outside_cone, outside_area, no_target, target_gone, avoided, invulnerable, knocked_out,
          hidden, passive, friendly, no_foe, beyond_aggro, unarmed, unready, holding_back, approaching, immobile,
          held_up, spared, untargetable, only_triggers, reacting, no_priority, touching, walled_off, under_way);

// Each kind uses the few fields that it needs.
struct Why {
  WhyKind kind = WhyKind::no_target;
  ActorId actor;             // Who attacked, or does not.
  ActorId other;             // The foe in question.
  Length reach;              // The attack's range or radius, or the NPC's aggro distance.
  Length lacking;            // How much more it would have taken, rounded up to whole pixels.
  std::int32_t angle = 0;    // The cone's degrees to either side.
  std::int32_t degrees = 0;  // How many more it would have taken.
  Refusal refusal = Refusal::none;
  Millis left = kNever;  // Of the invulnerability, the refusal or the attack under way.
  Topic by;              // That attack, or the status that is behind it all.
};

constexpr bool can_be_explained(const Event& event) {
  return event.kind == EventKind::miss || event.kind == EventKind::blocked || event.kind == EventKind::abandoned;
}

// How much more reach it would take, rounded up to whole pixels.
Length shortfall(Vec offset, Length reach);

// The states are those on either side of the event, and the nearer to it the better. None for other events.
std::optional<Why> why_missed(const Stage& stage, const State& before, const State& after, const Event& event);

// At the impact of an attack with an area. None if that hits the other, or was never going to.
std::optional<Why> why_outside(const Stage& stage, const State& state, ActorId attacker, AbilityId used, ActorId other);

// None if it is attacking, or is about to.
std::optional<Why> why_idle(const Stage& stage, const State& state, ActorId id);

// The same, but it also looks for a way to the foe, which is too slow to do for a whole crowd.
std::optional<Why> why_idle(Fight& copy, ActorId id);

// None unless it has an attack that has yet to land.
std::optional<Why> why_not_yet(const State& state, ActorId id);

// The buff, passive or kit that gives the actor this flag, if one does.
Topic source_of(const Rules& rules, const Actor& actor, Grant grant);
// Such as "the passive whetstone".
std::string called(const Stage& stage, Topic topic);
// Such as ", by the passive cloak".
std::string by_text(const Stage& stage, Topic source);

// Such as "guard is 7 px beyond the reach of 50 px". The state is for the names.
std::string to_text(const Stage& stage, const State& state, const Why& why);

}  // namespace spar
