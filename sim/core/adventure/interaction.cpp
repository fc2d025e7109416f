#include "core/adventure/interaction.hpp"

#include <optional>

#include "core/adventure/doors.hpp"
#include "core/adventure/guidance.hpp"
#include "core/adventure/inventory.hpp"
#include "core/adventure/modals.hpp"
#include "core/adventure/modes.hpp"
#include "core/adventure/walking.hpp"
#include "core/combat/buttons.hpp"
#include "core/motion/movement.hpp"

namespace spar {
namespace {

bool names_something(const Aim& aim) { return aim.actor || aim.object || aim.door; }

bool is_absent(const State& state, const Aim& aim) {
  return (aim.actor && state.actors[aim.actor].hidden) ||
         (aim.object && state.objects[aim.object].presence != Presence::on_floor);
}

bool has_punch_mode(const Fight& fight) {
  const ModeId mode = fight.state.actors[kPlayer].modes.mode;
  return mode && fight.stage.rules.modes[mode].ability;
}

bool is_standing_hostile(const State& state, const Aim& aim) {
  return aim.actor && state.actors[aim.actor].hostile && !state.actors[aim.actor].ko;
}

bool is_chair(const Stage& stage, const Aim& aim) {
  return aim.object && stage.objects[aim.object].kind == ObjectKind::chair;
}

// The ability that an automatic attack throws, if the player has it.
SlotId auto_attack_slot(const Fight& fight) {
  const Rules& rules = fight.stage.rules;
  const ModeId mode = rules.interaction.auto_mode;
  const SlotId slot = mode ? find_slot(fight.state, kPlayer, rules.modes[mode].ability) : SlotId{};
  return slot && fight.state.slots[slot].mode == mode ? slot : SlotId{};
}

Length reach_for(const Fight& fight, const Aim& aim) {
  if (aim.door) return fight.stage.rules.interaction.door_reach;
  const SlotId slot = auto_attack_slot(fight);
  const bool is_attacked = slot && (is_chair(fight.stage, aim) || is_standing_hostile(fight.state, aim));
  return is_attacked ? fight.state.slots[slot].range : fight.stage.rules.interaction.reach;
}

// Calls visit(aim, box) for each standing NPC, each object on the floor, then each closed door.
template <class Visit>
void for_each_usable(const Fight& fight, const Visit& visit) {
  for (const ActorId id : fight.state.npcs()) {
    if (fight.state.actors[id].has_body()) visit(Aim{.actor = id}, fight.state.actors[id].box);
  }
  for (const ObjectId id : fight.stage.objects.ids()) {
    if (!is_absent(fight.state, {.object = id})) visit(Aim{.object = id}, fight.stage.objects[id].box);
  }
  for (const DoorId id : fight.state.doors.ids()) {
    if (!fight.state.doors[id].is_open) visit(Aim{.door = id}, fight.stage.plan.doors[id].passage.size());
  }
}

// Of the boxes that hold the point, the one whose centre is nearest.
Aim whatever_is_at(const Fight& fight, Vec spot) {
  Aim best{.point = spot};
  for_each_usable(fight, [&](const Aim& aim, Vec box) {
    const Vec offset = position_of(fight, aim) - spot;
    if (!box_holds_origin(offset, box)) return;
    if (!names_something(best) || farness(offset) < farness(position_of(fight, best) - spot)) best = aim;
  });
  return best;
}

std::optional<Aim> best_in_reach(const Fight& fight) {
  const Actor& player = fight.state.actors[kPlayer];
  std::optional<Aim> best;
  Vec best_offset;
  for_each_usable(fight, [&](const Aim& aim, Vec /*box*/) {
    const Vec offset = position_of(fight, aim) - player.pos;
    if (!within(offset, reach_for(fight, aim))) return;
    if (best && nearer_to_facing(best_offset, offset, player.facing)) return;
    if (best && !nearer_to_facing(offset, best_offset, player.facing) && farness(offset) >= farness(best_offset))
      return;
    best = aim;
    best_offset = offset;
  });
  return best;
}

void use_target(Fight& fight, const Aim& aim) {
  const Stage& stage = fight.stage;
  const bool is_hostile = is_standing_hostile(fight.state, aim);
  const SlotId auto_attack = auto_attack_slot(fight);
  face(fight.state.actors[kPlayer], position_of(fight, aim));

  if (aim.door) {
    use_door(fight, aim.door);
  } else if (auto_attack && (is_chair(stage, aim) || (is_hostile && stage.rules.interaction.auto_on_hostiles))) {
    borrow_mode(fight, kPlayer, stage.rules.interaction.auto_mode);
    try_press(fight, kPlayer, auto_attack, {.target = aim.actor, .aim = position_of(fight, aim)});
  } else if (aim.actor && !is_hostile && !fight.state.actors[aim.actor].ko) {
    open_modal(fight, Modal::chat, aim.actor);
    notice(fight, Occasion::talk, aim.actor.raw);
  } else if (aim.object && stage.objects[aim.object].kind == ObjectKind::item) {
    pick_up(fight, aim.object);
  } else {
    fight.record({.kind = EventKind::examined, .actor = kPlayer, .target = aim.actor, .subject = aim.object.raw});
  }
}

// Unlike attacking, no rule lets a knocked-out player do these.
bool can_get_about(Fight& fight, Attempt attempt, const Aim& aim = {}) {
  Refusal reason = fight.state.actors[kPlayer].ko ? Refusal::knocked_out : why_unable(fight, kPlayer);
  if (reason == Refusal::none && is_absent(fight.state, aim)) reason = Refusal::absent;
  return reason == Refusal::none || fight.refuse({.actor = kPlayer, .attempt = attempt, .reason = reason});
}

void press_towards(Fight& fight, SlotId slot, Key button, const std::optional<Aim>& aim) {
  if (!slot) return;
  const bool can_aim = aim && why_unable(fight, kPlayer) == Refusal::none && !is_absent(fight.state, *aim);
  if (can_aim) face(fight.state.actors[kPlayer], position_of(fight, *aim));
  button_down(fight, kPlayer, slot, button,
              can_aim ? Press{.target = aim->actor, .aim = position_of(fight, *aim)} : Press{});
}

// Short of the target on the last straight stretch to it, or as near as the solids allow.
std::optional<Vec> spot_short_of(Fight& fight, const Aim& aim) {
  const Vec target = position_of(fight, aim);
  const Length gap = fight.stage.rules.interaction.stop_short;
  const Vec from = fight.state.actors[kPlayer].pos;
  if (within(target - from, gap)) return from;
  Vec size = aim.object ? fight.stage.objects[aim.object].box : point(0, 0);
  if (aim.door) size = fight.stage.plan.doors[aim.door].passage.size() + point(64, 64);
  const std::optional<Vec> beside = spot_beside(
      fight, kPlayer, aim.door ? fight.stage.plan.doors[aim.door].passage.centre() : target, size + Vec{gap, gap});
  if (!beside) return std::nullopt;
  const Vec turn = last_turn(fight, kPlayer, *beside);
  const Length left = std::max(gap - length_of(*beside - target), Length{});
  return within(turn - *beside, left)
             ? turn
             : fight.terrain_of(kPlayer).furthest_towards(*beside, *beside + scaled_to(turn - *beside, left));
}

}  // namespace

Vec position_of(const Fight& fight, const Aim& aim) {
  const State& state = fight.state;
  if (aim.door) return fight.stage.plan.doors[aim.door].pos;
  if (aim.actor) return state.actors[aim.actor].pos;
  return aim.object ? state.objects[aim.object].pos : aim.point;
}

bool press_bound_abilities(Fight& fight, Key key, const std::optional<Aim>& aim) {
  bool is_bound = false;
  for (const SlotId slot : fight.state.actors[kPlayer].slots) {
    if (std::ranges::count(fight.ability_in(slot).keys, key) == 0) continue;
    press_towards(fight, slot, key, aim);
    is_bound = true;
  }
  return is_bound;
}

void click_world(Fight& fight, Aim aim) {
  const Actor& player = fight.state.actors[kPlayer];
  if (press_bound_abilities(fight, Key::left_click, aim)) return;
  if (has_punch_mode(fight)) {
    press_towards(fight, punch_slot(fight, kPlayer), Key::left_click, aim);
    return;
  }
  if (!can_get_about(fight, Attempt::click, aim)) return;
  if (!names_something(aim)) aim = whatever_is_at(fight, aim.point);
  if (names_something(aim) && within(position_of(fight, aim) - player.pos, reach_for(fight, aim))) {
    use_target(fight, aim);
  } else {
    move_player_to(fight, aim);
  }
}

void press_interact(Fight& fight, Key key) {
  if (has_punch_mode(fight)) {
    press_towards(fight, punch_slot(fight, kPlayer), key, std::nullopt);
  } else if (can_get_about(fight, Attempt::interact)) {
    if (const std::optional<Aim> aim = best_in_reach(fight)) {
      use_target(fight, *aim);
    } else {
      fight.refuse({.actor = kPlayer, .attempt = Attempt::interact, .reason = Refusal::no_target});
    }
  }
}

void move_player_to(Fight& fight, Aim aim) {
  if (!can_get_about(fight, Attempt::walk, aim)) return;
  const std::optional<Vec> goal = names_something(aim) ? spot_short_of(fight, aim) : aim.point;
  if (goal && walk_to_click(fight, *goal)) {
    fight.record({.kind = EventKind::walk, .actor = kPlayer, .pos = whole_pixels(*goal)});
  } else {
    fight.refuse({.actor = kPlayer, .attempt = Attempt::walk, .reason = Refusal::unreachable});
  }
}

void turn_player(Fight& fight, Facing facing) {
  if (const Refusal reason = why_unable(fight, kPlayer); reason != Refusal::none) {
    fight.refuse({.actor = kPlayer, .attempt = Attempt::walk, .reason = reason});
  } else {
    fight.state.actors[kPlayer].facing = facing;
  }
}

}  // namespace spar
