// Statuses: all that an actor can have on it, from a stun to an item.
#pragma once

#include "core/model/effect.hpp"

namespace spar {

// What a status can give its bearer. docs/architecture.md shows how to add one.
SPAR_ENUM(Grant, stunned, invulnerable, silenced, rooted, undying, taunting, immovable, phasing, untargetable);

SPAR_ENUM(Layer, add, increase, multiply);

struct Modifier {
  StatId stat;
  Layer layer = Layer::add;
  AnyNumber value;
  bool is_per_stack = false;
  SPAR_FIELDS(Modifier, stat, layer, value, is_per_stack);
};

// Whoever the selector covers has the buff.
struct Aura {
  BuffId buff;
  Selector to;
  AnyNumber potency{kOne};
  Where where;
  SPAR_FIELDS(Aura, buff, to, potency, where);
};

// Of a hit from within `angle` either side of the facing, only a share passes.
struct Guard {
  Formula<kAngles> angle{90};
  Chance passes;
  SPAR_FIELDS(Guard, angle, passes);
};

// What a buff, a passive or a kit does for its bearer.
struct Traits {
  std::vector<Modifier> modifiers;
  Flags<Grant> grants;
  Triggers triggers;
  std::vector<Aura> auras;
  Shared<Guard> guard;
  SPAR_FIELDS(Traits, modifiers, grants, triggers, auras, guard);
};

SPAR_ENUM(Stacking, refresh, extend, stack, separate);

struct Buff {
  std::string name;
  Traits traits;
  Interval duration{1000_ms};
  Stacking stacking = Stacking::refresh;
  Formula<kStacks> max_stacks{1};
  Interval every{1000_ms};
  std::vector<Effect> tick;
  std::vector<Effect> on_end;
  bool fades = false;  // Its modifiers shrink with each tick.
  bool trail = false;
  SPAR_FIELDS(Buff, name, traits, duration, stacking, max_stacks, every, tick, on_end, fades, trail);
};

// An item, a talent or a class bonus.
struct Passive {
  std::string name;
  Traits traits;
  bool is_shared = false;  // Its holder's whole team has it.
  SPAR_FIELDS(Passive, name, traits, is_shared);
};

struct PassiveStacks {
  PassiveId passive;
  std::int32_t stacks = 1;
  SPAR_FIELDS(PassiveStacks, passive, stacks);
};

// Those that can end come first.
SPAR_ENUM(StatusKind, stun, invulnerability, buff, passive, kit);

struct Status {
  StatusKind kind = StatusKind::buff;
  std::int32_t index = 0;  // A BuffId, a PassiveId or a KitId.
  ActorId source;          // Of its latest application, as is the account on which its doings go.
  AccountId account;
  std::int32_t stacks = 0;
  Number potency = kOne;
  Millis began;
  Millis renewed;
  Millis ends = kNever;
  Millis ticks = kNever;
  Millis every;
  Number fade = kOne;    // The share of its modifiers that is left.
  bool in_aura = false;  // Either of these keeps it on past its end.
  bool is_stance = false;
  SPAR_FIELDS(Status, kind, index, source, account, stacks, potency, began, renewed, ends, ticks, every, fade, in_aura,
              is_stance);

  [[nodiscard]] bool is_lasting() const { return kind == StatusKind::passive || kind == StatusKind::kit; }
  [[nodiscard]] bool counts_at(Millis now) const { return now < ends || in_aura || is_stance; }
};

// What one bearer's copy of a trigger remembers.
struct TriggerMemory {
  std::uint64_t stream = 0;
  Millis due = kNever;  // For one with `every`.
  Millis ready_at;
  std::int32_t count = 0;  // Towards its `nth`.
  SPAR_FIELDS(TriggerMemory, stream, due, ready_at, count);
};

}  // namespace spar
