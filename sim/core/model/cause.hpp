// What passes between the rules within one instant: causes, the results that they lead to, and signals.
#pragma once

#include "core/base/random.hpp"
#include "core/model/actor.hpp"
#include "core/model/ledger.hpp"
#include "core/model/things.hpp"

namespace spar {

// What `hit.` means in a formula.
struct HitFacts {
  Number damage;  // Before the target's defences.
  Number dealt;
  Number proc;
  bool critical = false;
  std::int32_t targets = 0;
  std::int32_t chained = 0;
  DamageTypeId type;
};

// The triggers of an ability or a thing, which hear only of its own doings.
struct OwnTriggers {
  const Triggers* triggers = nullptr;
  std::int32_t thing = 0;  // Its serial.
};

// Whose doing something is, through what, and where: all that its formulas and selectors can refer to.
struct Cause {
  ActorId self;  // The bearer of the rule, or the maker of the thing.
  ActorId target;
  ActorId source;  // Who applied the buff, or holds the shared passive; otherwise `self`.
  ActorId doer;    // Whose damage, projectiles and summons they are: a buff's source, and otherwise `self`.
  AccountId account;
  Topic topic;
  std::int32_t stacks = 1;
  Number potency = kOne;
  Millis age;  // Of the projectile or the zone.
  Vec place;
  Vec aim;
  HitFacts hit;
  Dice dice;
  std::int32_t chain = -1;  // Its last link, in Pending::links.
  OwnTriggers own;
};

// A blow is an ability's or a projectile's own damage. Only blows provoke, stagger and knock back.
// A tick comes from no direction, and no modifier changes a script's damage.
SPAR_ENUM(HitKind, blow, effect, tick, staged);

// One thing that will happen to one actor, with all of its numbers worked out.
struct Result {
  Result(ActorId to, const Cause& by) : recipient(to), cause(by) {}

  EffectKind kind = EffectKind::damage;
  HitKind hit = HitKind::effect;
  bool is_spared = false;
  bool has_waited = false;
  bool is_new = false;  // It is a buff with triggers, which the recipient does not have yet.
  ActorId recipient;
  Health amount = 0;
  Millis length;
  Millis every;
  std::int32_t count = 1;
  std::int32_t most = 0;
  Number potency;
  Vec push;
  const Effect* effect = nullptr;
  std::size_t made = 0;  // Its place among Pending::projectiles, zones or summons.
  Cause cause;
};

// Something has happened that this trigger waits for.
struct Signal {
  Signal(const Trigger& waiting, const Cause& by) : trigger(&waiting), cause(by) {}

  const Trigger* trigger;
  Cause cause;
};

struct ChainLink {
  Firing firing;
  std::int32_t before = -1;
};

// All that lands on one actor in one round, added up before any of it is applied.
struct Toll {
  Health harm = 0;
  Health harm_to_come = 0;
  Health healing = 0;
  Health lost = 0;
  Health debt = 0;  // Damage past zero, which healing must make up for until knockouts are settled.
  Vec from;
  Vec pushed;
  bool falls = false;
};

// An aura covers this actor.
struct Covered {
  ActorId bearer;
  BuffId buff;
  Number potency;
  ActorId source;
  AccountId account;
  const Aura* aura = nullptr;
};

// Empty between instants. The buffers are kept, so that a fight allocates little.
struct Pending {
  std::vector<Result> results;
  std::vector<Signal> signals;
  std::vector<Cause> fatal_hits;
  std::vector<ChainLink> links;
  std::vector<Projectile> projectiles;
  std::vector<Zone> zones;
  std::vector<std::vector<StatValue>> summons;
  std::vector<std::pair<ActorId, Status>> ended;
  std::vector<Covered> covered;
  const Aura* last_aura = nullptr;  // To have given someone its buff.
  bool has_ended_things = false;
  Table<ActorId, Toll> tolls;
  std::int32_t consequences = 0;
};

}  // namespace spar
