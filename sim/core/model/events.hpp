// What happened, as ordered data. run/narration.hpp puts it into words.
#pragma once

#include <vector>

#include "core/model/state.hpp"

namespace spar {

SPAR_ENUM(EventKind, use, swing, abandoned, interrupted, hit, miss, refused, damaged, healed, hostile, knockout,
          knockback, mode, auto_mode, walk, arrived, placed, dropped, gained, lost, kicked, examined, modal_opened,
          modal_closed, character, fumbled, inspected, entered, opened, rested, revealed, hid, calmed, spared,
          confirmed, equipped, consumed, objective, saved, reloaded, sound, prompt, combo, landed, leapt, buffed,
          buff_ended, shielded, restored, stunned, invulnerable, blocked, hastened, shot, laid, summoned, vanished,
          wave, pushed, walled, rescaled);

// What a refused action was.
SPAR_ENUM(Attempt, attack, mode_switch, walk, interact, key, click, heal, give, take, open, use_item, save);

struct Event {
  EventKind kind = EventKind::use;
  ActorId actor;
  ActorId target;
  std::int32_t subject = -1;              // An id of the kind that subject_kind() gives.
  SubjectKind about = SubjectKind::none;  // The subject's kind, if it is not the usual one for this kind of event.
  std::int64_t amount = 0;                // Health gained or lost, or the milliseconds of a wait or an effect.
  Health hp = 0;                          // What is left afterwards.
  Health absorbed = 0;                    // The part of `amount` that a shield took.
  bool critical = false;
  Attempt attempt = Attempt::attack;
  Refusal reason = Refusal::none;
  Pixel pos;
  Millis time;
  std::int32_t line = 0;  // Of the script step or the policy entry that caused it.
  SPAR_FIELDS(Event, kind, actor, target, subject, about, amount, hp, absorbed, critical, attempt, reason, pos, time,
              line);
};

using Events = std::vector<Event>;

// The actor whose health is now `event.hp`, if any.
constexpr ActorId whose_health_changed(const Event& event) {
  if (event.kind == EventKind::hit) return event.target;
  const bool is_own =
      event.kind == EventKind::damaged || event.kind == EventKind::healed || event.kind == EventKind::rescaled;
  return is_own ? event.actor : ActorId{};
}

constexpr bool amount_is_health(EventKind kind) {
  return kind == EventKind::hit || kind == EventKind::damaged || kind == EventKind::healed ||
         kind == EventKind::shielded || kind == EventKind::restored || kind == EventKind::rescaled;
}

constexpr SubjectKind subject_kind(const Event& event) {
  if (event.subject < 0) return SubjectKind::none;
  if (event.about != SubjectKind::none) return event.about;
  switch (event.kind) {
    case EventKind::shot: return SubjectKind::projectile;
    case EventKind::laid: return SubjectKind::zone;
    case EventKind::mode:
    case EventKind::auto_mode: return SubjectKind::mode;
    case EventKind::dropped:
    case EventKind::kicked:
    case EventKind::rested:
    case EventKind::examined: return SubjectKind::object;
    case EventKind::gained:
    case EventKind::lost:
    case EventKind::equipped:
    case EventKind::consumed:
    case EventKind::inspected: return SubjectKind::item;
    case EventKind::modal_opened:
    case EventKind::modal_closed: return SubjectKind::modal;
    case EventKind::character: return SubjectKind::character;
    case EventKind::entered: return SubjectKind::room;
    case EventKind::opened: return SubjectKind::door;
    case EventKind::damaged:
    case EventKind::buffed:
    case EventKind::buff_ended: return SubjectKind::buff;
    case EventKind::objective: return SubjectKind::objective;
    case EventKind::sound:
    case EventKind::prompt: return SubjectKind::cue;
    case EventKind::combo: return SubjectKind::combo;
    case EventKind::refused:
      if (event.attempt == Attempt::open) return SubjectKind::door;
      if (event.attempt == Attempt::key) return SubjectKind::key;
      return event.attempt == Attempt::attack ? SubjectKind::ability : SubjectKind::item;
    default: return SubjectKind::ability;
  }
}

constexpr Topic topic_of(const Event& event) { return {subject_kind(event), event.subject}; }

}  // namespace spar
