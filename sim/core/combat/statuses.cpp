#include "core/combat/statuses.hpp"

#include "core/combat/effects.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"

namespace spar {
namespace {

auto key_of(const Status& status) { return std::pair{status.kind, status.index}; }

Status* find_status(Actor& actor, StatusKind kind, std::int32_t index) {
  const auto found = std::ranges::lower_bound(actor.statuses, std::pair{kind, index}, {}, key_of);
  return found != actor.statuses.end() && key_of(*found) == std::pair{kind, index} ? &*found : nullptr;
}

Status& add_status(Fight& fight, ActorId bearer, const Status& status) {
  std::vector<Status>& statuses = fight.state.actors[bearer].statuses;
  if (status.kind == StatusKind::buff) fight.count_uptime();
  return *statuses.insert(std::ranges::upper_bound(statuses, key_of(status), {}, key_of), status);
}

Status& add_buff(Fight& fight, ActorId bearer, BuffId buff, Millis every) {
  const Buff& rules = fight.stage.rules.buffs[buff];
  const Millis now = fight.now();
  return add_status(fight, bearer,
                    {.index = buff.raw,
                     .began = now,
                     .ends = now,
                     .ticks = rules.tick.empty() && !rules.fades ? kNever : now + every,
                     .every = every});
}

Millis next_change_of(const Fight& fight, const Status& status) {
  const bool is_held_on = status.ends <= fight.now() && status.counts_at(fight.now());
  return is_held_on ? status.ticks : std::min(status.ticks, status.ends);
}

void announce_buff(Fight& fight, ActorId bearer, const Status& status) {
  schedule(fight.agenda.statuses, next_change_of(fight, status));
  fight.record({.kind = EventKind::buffed,
                .actor = bearer,
                .subject = status.index,
                .amount = std::max(status.ends - fight.now(), 0_ms).raw});
}

// Someone who has yet to start hears `start` from all of their statuses then.
void signal_start(Fight& fight, ActorId bearer, const Status& buff) {
  const Triggers& triggers = traits_of(fight.stage.rules, buff).triggers;
  if (!triggers.empty() && fight.state.actors[bearer].has_started)
    raise_among(fight, triggers, SignalKind::start, cause_of(fight, bearer, buff));
}

// `on_removed` sees each, once the list is in order again.
template <class Goes, class OnRemoved>
void remove_statuses(Fight& fight, ActorId bearer, const Goes& goes, const OnRemoved& on_removed) {
  std::vector<Status>& statuses = fight.state.actors[bearer].statuses;
  for (std::size_t place = 0; place < statuses.size() && !statuses[place].is_lasting();) {
    const Status status = statuses[place];
    if (!goes(status)) {
      ++place;
      continue;
    }
    fight.count_uptime();
    statuses.erase(statuses.begin() + static_cast<std::ptrdiff_t>(place));
    stop_timers(fight.state.actors[bearer], traits_of(fight.stage.rules, status).triggers);
    fight.mark_stale(bearer);
    if (status.kind != StatusKind::buff) continue;
    fight.record({.kind = EventKind::buff_ended, .actor = bearer, .subject = status.index});
    on_removed(status);
  }
}

template <class Goes>
void remove_statuses(Fight& fight, ActorId bearer, const Goes& goes) {
  remove_statuses(fight, bearer, goes, [](const Status& /*removed*/) {});
}

// Of applications in one instant, the most potent counts, and then another's before the bearer's own. So their order
// decides nothing.
auto claim_of(ActorId bearer, Number potency, ActorId source) {
  return std::tuple{potency, source != bearer, -source.raw};
}

// With `separate` stacking and no room for another, the one that would end first starts over.
Status* buff_to_renew(Actor& actor, const Buff& rules, const Result& result) {
  Status* const first = find_status(actor, StatusKind::buff, result.effect->buff.raw);
  if (rules.stacking != Stacking::separate || first == nullptr) return first;
  const std::span<Status> all{first,
                              static_cast<std::size_t>(std::ranges::count(actor.statuses, key_of(*first), key_of))};
  if (std::ssize(all) < result.most) return nullptr;
  return &*std::ranges::min_element(all, {}, [&](const Status& each) {
    return std::pair{each.ends, claim_of(result.recipient, each.potency, each.source)};
  });
}

// The ticks keep their beat, so applying it again neither loses one nor adds one.
Status& apply_once(Fight& fight, const Buff& rules, const Result& result) {
  Actor& actor = fight.state.actors[result.recipient];
  if (actor.statuses.size() >= kMostStatuses)
    result.effect->where.blame("this buff takes an actor over the limit of 5,000 statuses", "lower its `max_stacks`");
  Status* const known = buff_to_renew(actor, rules, result);
  Status& status = known != nullptr ? *known : add_buff(fight, result.recipient, result.effect->buff, result.every);
  const Millis now = fight.now();
  const auto all_but_time = [&] {
    return std::tuple{status.stacks,      status.potency, status.source.raw,
                      status.account.raw, status.fade,    status.counts_at(now)};
  };
  const auto before = all_but_time();
  const bool is_renewed_twice = status.stacks > 0 && status.renewed == now;
  if (!is_renewed_twice || claim_of(result.recipient, result.potency, result.cause.doer) >=
                               claim_of(result.recipient, status.potency, status.source)) {
    status.potency = result.potency;
    status.source = result.cause.doer;
    status.account = result.cause.account;
  }
  status.renewed = now;
  status.fade = kOne;
  status.stacks = std::min(status.stacks + 1, rules.stacking == Stacking::stack ? result.most : 1);
  const Millis from = rules.stacking == Stacking::extend ? std::max(status.ends, now) : now;
  status.ends = std::max(status.ends, std::min(from + result.length, kLongestRun * 2));
  // Most applications only renew it, which changes no stat. Separate ones are put in order again.
  if (all_but_time() != before || rules.stacking == Stacking::separate) fight.mark_stale(result.recipient);
  if (rules.traits.grants.raw != 0) fight.wake(result.recipient);
  fight.announce(kRenewal);
  return status;
}

}  // namespace

void signal_buff(Fight& fight, Result& result) {
  raise(fight, SignalKind::buffed, result.recipient, result.cause.doer, result.cause);
  const BuffId buff = result.effect->buff;
  if (fight.stage.rules.buffs[buff].traits.triggers.empty()) return;
  result.is_new = find_status(fight.state.actors[result.recipient], StatusKind::buff, buff.raw) == nullptr;
}

void signal_new_buffs(Fight& fight) {
  std::vector<std::pair<std::int64_t, std::int32_t>>& fresh = fight.candidates;
  fresh.clear();
  for (const Result& result : fight.pending.results) {
    if (result.is_new) fresh.emplace_back(result.recipient.raw, result.effect->buff.raw);
  }
  std::ranges::sort(fresh);
  fresh.erase(std::ranges::unique(fresh).begin(), fresh.end());
  for (const auto& [id, buff] : fresh) {
    const ActorId bearer{static_cast<std::int32_t>(id)};
    const Status* strongest = nullptr;
    for (const Status& status : fight.state.actors[bearer].statuses) {
      if (key_of(status) != std::pair{StatusKind::buff, buff}) continue;
      if (strongest == nullptr ||
          claim_of(bearer, status.potency, status.source) > claim_of(bearer, strongest->potency, strongest->source))
        strongest = &status;
    }
    if (strongest != nullptr) signal_start(fight, bearer, *strongest);
  }
}

SPAR_COLD void apply_buff(Fight& fight, const Result& result) {
  const Buff& rules = fight.stage.rules.buffs[result.effect->buff];
  const std::int32_t times = rules.stacking == Stacking::extend ? result.count : std::min(result.count, result.most);
  for (std::int32_t left = times; left > 0; --left) {
    const Status& status = apply_once(fight, rules, result);
    if (left == 1) announce_buff(fight, result.recipient, status);
  }
  if (rules.stacking != Stacking::separate) return;
  // The first of them rings their timers, so those of one instant are put in a fair order.
  auto same = std::ranges::equal_range(fight.state.actors[result.recipient].statuses,
                                       std::pair{StatusKind::buff, result.effect->buff.raw}, {}, key_of);
  std::ranges::stable_sort(same, {}, [&](const Status& each) {
    return std::tuple{each.renewed, each.ends, claim_of(result.recipient, each.potency, each.source)};
  });
}

SPAR_COLD void apply_for(Fight& fight, ActorId bearer, StatusKind kind, Millis length) {
  if (length == 0_ms) return;
  // NOLINTNEXTLINE(misc-const-correctness): it is changed through `status`.
  Status* const known = find_status(fight.state.actors[bearer], kind, 0);
  Status& status =
      known != nullptr
          ? *known
          : add_status(fight, bearer, {.kind = kind, .stacks = 1, .began = fight.now(), .ends = fight.now()});
  status.ends = std::max(status.ends, fight.now() + length);
  schedule(fight.agenda.statuses, status.ends);
  fight.mark_stale(bearer);
}

void give_lasting(Fight& fight, ActorId bearer, StatusKind kind, std::int32_t index, std::int32_t stacks,
                  ActorId source) {
  // NOLINTNEXTLINE(misc-const-correctness): it is changed through `status`.
  Status* const known = find_status(fight.state.actors[bearer], kind, index);
  Status& status = known != nullptr ? *known : add_status(fight, bearer, {.kind = kind, .index = index});
  if (stacks <= status.stacks) return;
  status.stacks = stacks;
  status.source = source;
  const Traits& traits = traits_of(fight.stage.rules, status);
  if (!status.account && !(traits.triggers.empty() && traits.auras.empty()))
    status.account = fight.state.ledger.accounts.add({.owner = bearer, .topic = topic_of(status)});
  fight.mark_stale(bearer);
}

SPAR_COLD bool hold_buff(Fight& fight, ActorId bearer, BuffId buff, bool Status::* flag, const Cause& cause,
                         Number potency) {
  Status* known = find_status(fight.state.actors[bearer], StatusKind::buff, buff.raw);
  if (known != nullptr && known->*flag && known->source == cause.doer && known->potency == potency) return false;
  const bool is_new = known == nullptr;
  if (is_new) {
    raise(fight, SignalKind::buffed, bearer, cause.doer, cause);
    const Status coming{.index = buff.raw, .source = cause.doer, .stacks = 1, .potency = potency};
    known = &add_buff(fight, bearer, buff,
                      value_of(fight, fight.stage.rules.buffs[buff].every, cause_of(fight, bearer, coming)));
    known->stacks = 1;
    known->renewed = fight.now();
  }
  known->*flag = true;
  known->source = cause.doer;
  known->account = cause.account;
  known->potency = potency;
  if (is_new) signal_start(fight, bearer, *known);
  if (is_new) announce_buff(fight, bearer, *known);
  fight.mark_stale(bearer);
  return true;
}

void drop_unheld_buffs(Fight& fight, ActorId bearer) {
  // One whose timer ends at this very instant is left for its last tick.
  remove_statuses(fight, bearer, [&](const Status& status) {
    return !status.counts_at(fight.now()) && (status.ends < fight.now() || status.ends == status.began);
  });
  schedule(fight.agenda.statuses, fight.now());
  fight.mark_stale(bearer);
}

SPAR_COLD void remove_buffs(Fight& fight, ActorId bearer, BuffId buff) {
  remove_statuses(fight, bearer, [buff](const Status& status) {
    return status.kind == StatusKind::buff && (!buff || status.index == buff.raw);
  });
}

void lapse_statuses(Fight& fight) {
  for (const ActorId id : fight.state.actors.ids()) {
    for (Status& status : fight.state.actors[id].statuses) {
      if (status.is_lasting()) break;
      const bool fades =
          status.ticks <= fight.now() && fight.stage.rules.buffs[{status.index}].fades && fight.now() < status.ends;
      if (fades) status.fade = quotient(to_number(status.ends - fight.now()), to_number(status.ends - status.renewed));
      if (fades || !status.counts_at(fight.now())) fight.mark_stale(id);
    }
  }
}

void tick_statuses(Fight& fight) {
  for (const ActorId id : fight.state.actors.ids()) {
    for (Status& status : fight.state.actors[id].statuses) {
      if (status.is_lasting()) break;
      if (status.ticks > fight.now()) continue;
      SPAR_ASSERT(status.ticks == fight.now());
      status.ticks += status.every;
      resolve_ticks(fight, fight.stage.rules.buffs[{status.index}].tick, cause_of(fight, id, status));
    }
  }
}

void end_statuses(Fight& fight) {
  std::vector<std::pair<ActorId, Status>>& ended = fight.pending.ended;
  for (const ActorId id : fight.state.actors.ids()) {
    remove_statuses(
        fight, id, [&](const Status& status) { return !status.counts_at(fight.now()); },
        [&](const Status& status) { ended.emplace_back(id, status); });
  }
  catch_up(fight);
  for (const auto& [bearer, status] : ended) {
    const Buff& rules = fight.stage.rules.buffs[{status.index}];
    const Cause cause = cause_of(fight, bearer, status);
    resolve_ticks(fight, rules.on_end, cause);
    raise_among(fight, rules.traits.triggers, SignalKind::expire, cause);
  }
  ended.clear();
}

Millis next_status_change(const Fight& fight, const Actor& actor) {
  Millis next = kNever;
  for (const Status& status : actor.statuses) {
    if (status.is_lasting()) break;
    schedule(next, next_change_of(fight, status));
  }
  return next;
}

}  // namespace spar
