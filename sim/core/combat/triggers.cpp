#include "core/combat/triggers.hpp"

#include "core/combat/effects.hpp"
#include "core/combat/things.hpp"
#include "core/formula/formulas.hpp"
#include "core/model/witness.hpp"

namespace spar {
namespace {

TriggerMemory& memory_of(std::vector<TriggerMemory>& memories, const Trigger& trigger) {
  const auto known = std::ranges::find(memories, trigger.stream, &TriggerMemory::stream);
  return known != memories.end() ? *known : memories.emplace_back(TriggerMemory{.stream = trigger.stream});
}

Cause& queue(Fight& fight, const Trigger& trigger, const Cause& cause) {
  count_consequence(fight, trigger.where);
  return fight.pending.signals.emplace_back(trigger, cause).cause;
}

void start_timer(Fight& fight, const Trigger& trigger, TriggerMemory& memory, const Cause& cause) {
  memory.due = fight.now() + value_of(fight, trigger.every, cause);
  schedule(fight.agenda.statuses, memory.due);
}

// Each knockout needs a new victim, so those cannot go round for ever. A thing is a new bearer each time.
bool counts_in_chain(const Signal& signal) {
  const SignalKind event = signal.trigger->event;
  return event != SignalKind::kill && event != SignalKind::knockout && event != SignalKind::ally_knockout &&
         event != SignalKind::every && signal.cause.own.thing == 0;
}

bool has_fired_in_chain(const Pending& pending, const Signal& signal) {
  for (std::int32_t place = signal.cause.chain; place >= 0;) {
    const ChainLink& link = pending.links[static_cast<std::size_t>(place)];
    if (link.firing == Firing{signal.cause.self, signal.trigger->stream}) return true;
    place = link.before;
  }
  return false;
}

// Tells chains apart by the triggers in them, as the bearer sees them, and then by whose those are.
std::pair<std::uint64_t, std::uint64_t> mark_of_chain(const Pending& pending, const Cause& cause) {
  std::uint64_t mark = 0;
  std::uint64_t bearers = 0;
  for (std::int32_t place = cause.chain; place >= 0;) {
    const ChainLink& link = pending.links[static_cast<std::size_t>(place)];
    mark = scramble(mark + link.firing.stream + (link.firing.bearer == cause.self ? 1 : 0));
    bearers = scramble(bearers + kGoldenRatio + static_cast<std::uint64_t>(link.firing.bearer.raw));
    place = link.before;
  }
  return {mark, bearers};
}

// Where a trigger lets only some of a round's signals through, the largest hit goes first, and then another's doing.
void put_in_fair_order(Pending& pending) {
  std::vector<Signal>& signals = pending.signals;
  const auto is_choosy = [](const Signal& signal) {
    const Trigger& trigger = *signal.trigger;
    return !trigger.cooldown.is_zero() || trigger.nth != Count{1} || trigger.chance != Chance{kWhole};
  };
  if (std::ranges::count_if(signals, is_choosy) < 2) return;
  std::ranges::stable_sort(signals, {}, [&](const Signal& signal) {
    const Cause& cause = signal.cause;
    return std::tuple{cause.self.raw,     -cause.hit.damage,
                      -cause.hit.dealt,   cause.target == cause.self,
                      cause.target.raw,   cause.source == cause.self,
                      cause.source.raw,   -cause.hit.proc,
                      -cause.hit.targets, mark_of_chain(pending, cause)};
  });
}

bool passes_filters(Fight& fight, const Trigger& trigger, Cause& cause) {
  if (!holds(fight, trigger.when, cause)) return false;
  const std::int32_t nth = value_of(fight, trigger.nth, cause);
  TriggerMemory unkept;
  TriggerMemory* memory = &unkept;
  if (nth > 1 || !trigger.cooldown.is_zero()) {
    memory = &memory_of(cause.own.thing != 0 ? thing_numbered(fight, cause.own.thing).triggers
                                             : fight.state.actors[cause.self].triggers,
                        trigger);
  }
  if (fight.now() < memory->ready_at || ++memory->count < nth) return false;
  memory->count = 0;
  if (trigger.chance != Chance{kWhole}) {
    cause.dice = next_dice(fight, cause.self, trigger.stream);
    if (!cause.dice.roll(cause.self, Purpose::chance, 0).under(value_of(fight, trigger.chance, cause))) return false;
  }
  memory->ready_at = fight.now() + value_of(fight, trigger.cooldown, cause);
  return true;
}

}  // namespace

Cause cause_of(const Fight& fight, ActorId bearer, const Status& status) {
  const bool is_buff = status.kind == StatusKind::buff;
  Cause cause = cause_of(fight, bearer, is_buff ? status.source : ActorId{});
  if (status.source) cause.source = status.source;
  if (is_buff) cause.doer = cause.source;
  cause.account = status.account;
  cause.topic = topic_of(status);
  cause.stacks = status.stacks;
  cause.potency = status.potency;
  return cause;
}

SPAR_PHASE void queue_signals(Fight& fight, SignalKind kind, ActorId bearer, ActorId other, const Cause* from) {
  for (const Status& status : fight.state.actors[bearer].statuses) {
    for (const Trigger& trigger : traits_of(fight.stage.rules, status).triggers) {
      if (trigger.event != kind || !status.counts_at(fight.now())) continue;
      Cause& cause = queue(fight, trigger, cause_of(fight, bearer, status));
      cause.target = other;
      if (other && other != bearer) cause.aim = fight.state.actors[other].pos;
      if (from != nullptr) {
        if (kind == SignalKind::use) cause.aim = from->aim;
        cause.hit = from->hit;
        cause.chain = from->chain;
      }
      if (fight.witness != nullptr) fight.witness->on_signal(fight, from);
    }
  }
}

SPAR_COLD void raise_among(Fight& fight, const Triggers& triggers, SignalKind kind, const Cause& cause) {
  for (const Trigger& trigger : triggers) {
    if (trigger.event != kind) continue;
    queue(fight, trigger, cause);
    if (fight.witness != nullptr) fight.witness->on_signal(fight, &cause);
  }
}

SPAR_COLD void fire_triggers(Fight& fight) {
  Pending& pending = fight.pending;
  put_in_fair_order(pending);
  for (Signal& signal : pending.signals) {
    const Trigger& trigger = *signal.trigger;
    Cause& cause = signal.cause;
    if (fight.witness != nullptr) fight.witness->on_turn_of(fight, &signal);
    if ((counts_in_chain(signal) && has_fired_in_chain(pending, signal)) || !passes_filters(fight, trigger, cause))
      continue;
    if (counts_in_chain(signal)) {
      pending.links.push_back({{cause.self, trigger.stream}, cause.chain});
      cause.chain = static_cast<std::int32_t>(pending.links.size()) - 1;
    }
    if (cause.topic.kind == SubjectKind::passive || cause.topic.kind == SubjectKind::kit)
      ++fight.state.ledger.accounts[cause.account].uses;
    cause.own = {.thing = cause.own.thing};  // What a trigger does is not its ability's or its projectile's own hit.
    resolve_effects(fight, trigger.effects, cause);
  }
  if (fight.witness != nullptr) fight.witness->on_turn_of(fight, nullptr);
  pending.signals.clear();
}

void start_timers(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  for (const Status& status : actor.statuses) {
    for (const Trigger& trigger : traits_of(fight.stage.rules, status).triggers) {
      if (trigger.event != SignalKind::every || !actor.stands()) continue;
      TriggerMemory& memory = memory_of(actor.triggers, trigger);
      if (memory.due == kNever) start_timer(fight, trigger, memory, cause_of(fight, id, status));
    }
  }
}

void stop_timers(Actor& actor, const Triggers& triggers) {
  for (const Trigger& trigger : triggers) {
    if (trigger.event == SignalKind::every) memory_of(actor.triggers, trigger).due = kNever;
  }
}

void ring_timers(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  if (next_timer(actor.triggers) > fight.now()) return;
  for (const Status& status : actor.statuses) {
    const Triggers& triggers = traits_of(fight.stage.rules, status).triggers;
    if (!actor.stands()) {
      stop_timers(actor, triggers);
    } else if (!triggers.empty()) {
      run_timers(fight, triggers, actor.triggers, cause_of(fight, id, status));
    }
  }
}

void run_timers(Fight& fight, const Triggers& triggers, std::vector<TriggerMemory>& memories, const Cause& cause) {
  for (const Trigger& trigger : triggers) {
    if (trigger.event != SignalKind::every) continue;
    TriggerMemory& memory = memory_of(memories, trigger);
    if (memory.due <= fight.now()) queue(fight, trigger, cause);
    if (memory.due <= fight.now() || memory.due == kNever) start_timer(fight, trigger, memory, cause);
  }
}

Millis next_timer(const std::vector<TriggerMemory>& memories) {
  Millis next = kNever;
  for (const TriggerMemory& memory : memories) schedule(next, memory.due);
  return next;
}

Dice next_dice(Fight& fight, ActorId id, std::uint64_t stream) {
  std::vector<DrawCount>& draws = fight.state.actors[id].draws;
  auto draw = std::ranges::lower_bound(draws, stream, {}, &DrawCount::stream);
  if (draw == draws.end() || draw->stream != stream) draw = draws.insert(draw, {stream});
  return fight.state.dice.branch(stream + static_cast<std::uint64_t>(id.raw), draw->count++);
}

void count_consequence(Fight& fight, const Where& where, std::size_t so_far) {
  if (so_far < kMostConsequences) return;
  where.blame("at " + std::to_string(fight.now().raw) +
                  "ms, this runs away: triggers and their effects are over the limit of 200,000 in one instant",
              "give a trigger a `cooldown` or a `chance`, or its damage `proc: 0`");
}

}  // namespace spar
