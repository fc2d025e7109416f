#include "core/adventure/doors.hpp"

#include "core/adventure/guidance.hpp"
#include "core/adventure/inventory.hpp"
#include "core/adventure/modals.hpp"

namespace spar {
namespace {

void open_door(Fight& fight, DoorId door) {
  fight.state.doors[door].is_open = true;
  fight.door_survey.forget();
  fight.announce(kSceneChange);
  fight.record({.kind = EventKind::opened, .actor = kPlayer, .subject = door.raw});
  notice(fight, Occasion::open, door.raw);
}

void refuse_door(Fight& fight, DoorId door, Refusal reason) {
  fight.refuse({.actor = kPlayer, .subject = door.raw, .attempt = Attempt::open, .reason = reason});
}

bool is_out_of_tries(const Fight& fight, DoorId door) {
  return fight.state.doors[door].wrong_tries >= fight.stage.rules.locks[fight.stage.plan.doors[door].lock].tries;
}

}  // namespace

void try_keys(Fight& fight) {
  const auto holds = [&](ItemId item) { return item && inventory_index(fight.state, item) >= 0; };
  for (const DoorId door : fight.state.doors.ids()) {
    const DoorSpec& spec = fight.stage.plan.doors[door];
    fight.state.doors[door].opens_at_once =
        !spec.lock || holds(spec.key) || holds(fight.stage.rules.locks[spec.lock].pick);
  }
  fight.door_survey.forget();
  fight.wake(kPlayer);
}

SPAR_COLD void use_door(Fight& fight, DoorId door) {
  if (fight.state.doors[door].is_open) return;
  if (fight.state.doors[door].opens_at_once) {
    open_door(fight, door);
    return;
  }
  const LockKind kind = fight.stage.rules.locks[fight.stage.plan.doors[door].lock].kind;
  if (kind == LockKind::key) {
    refuse_door(fight, door, Refusal::locked);
  } else if (kind == LockKind::code && is_out_of_tries(fight, door)) {
    refuse_door(fight, door, Refusal::locked_out);
  } else {
    open_modal(fight, kind == LockKind::code ? Modal::lock : Modal::minigame);
    fight.state.ui.lock = {.door = door};
  }
  notice(fight, Occasion::locked, door.raw);
}

void enter_code(Fight& fight, std::string_view code) {
  const DoorId door = fight.state.ui.lock.door;
  if (fight.state.ui.modal != Modal::lock) {
    refuse_door(fight, {}, Refusal::absent);
    return;
  }
  if (code == fight.stage.plan.doors[door].code) {
    close_modal(fight);
    open_door(fight, door);
    return;
  }
  ++fight.state.doors[door].wrong_tries;
  fight.door_survey.forget();
  refuse_door(fight, door, Refusal::wrong_code);
  if (is_out_of_tries(fight, door)) close_modal(fight);
}

void start_minigame(Fight& fight, bool succeeds, Millis takes) {
  if (fight.state.ui.modal != Modal::minigame) {
    refuse_door(fight, {}, Refusal::absent);
    return;
  }
  fight.state.ui.lock.succeeds = succeeds;
  fight.state.ui.lock.ends = fight.now() + takes;
  takes == 0_ms ? end_minigame(fight) : schedule(fight.agenda.timers, fight.state.ui.lock.ends);
}

SPAR_COLD void end_minigame(Fight& fight) {
  const LockAttempt attempt = fight.state.ui.lock;
  close_modal(fight);
  attempt.succeeds ? open_door(fight, attempt.door) : refuse_door(fight, attempt.door, Refusal::failed);
}

}  // namespace spar
