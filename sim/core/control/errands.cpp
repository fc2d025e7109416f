#include "core/control/errands.hpp"

#include "core/adventure/doors.hpp"
#include "core/adventure/inventory.hpp"
#include "core/combat/targets.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

class ReachableRooms {
 public:
  explicit ReachableRooms(Fight& fight)
      : fight_(fight),
        is_reached_(fight.door_survey.rooms_reached(fight.stage.plan, fight.state.doors, fight.state.room)) {}

  [[nodiscard]] bool are_all() const { return is_reached_.empty(); }
  [[nodiscard]] bool hold(Vec spot) const { return are_all() || is_reached_[fight_.stage.plan.room_at(spot)] != 0; }

 private:
  const Fight& fight_;
  const Table<RoomId, std::uint8_t>& is_reached_;
};

bool is_wanted_key(const Fight& fight, ObjectId object) {
  const ItemId item = fight.stage.objects[object].item;
  if (!item || fight.state.objects[object].presence != Presence::on_floor) return false;
  return fight.state.doors.ids().any([&](DoorId id) {
    const DoorSpec& door = fight.stage.plan.doors[id];
    return !fight.state.doors[id].is_open && !fight.state.doors[id].opens_at_once &&
           (door.key == item || fight.stage.rules.locks[door.lock].pick == item);
  });
}

// A chase that is under way looks for its way at each think, and so does this.
bool has_way_to(Fight& fight, ActorId foe) {
  const bool is_under_way =
      fight.state.actors[kPlayer].motion.quarry == foe && fight.now().raw % kThinkInterval.raw != 0;
  return is_under_way || fight.stage.plan.is_open_floor() || end_of_chase(fight, kPlayer, foe);
}

ItemId remedy(const Fight& fight) {
  const Actor& player = fight.state.actors[kPlayer];
  const bool is_low = player.hp * kWhole.raw < player.max_hp * fight.stage.player().policy.heal_below.raw;
  if (!is_low || !fight.stage.rules.inventory.usable) return {};
  for (const HeldItem& held : fight.state.inventory) {
    if (fight.stage.rules.items[held.item].heals > 0) return held.item;
  }
  return {};
}

}  // namespace

SPAR_PHASE ActorId nearest_reachable_foe(Fight& fight, Watch& watch) {
  const ReachableRooms rooms{fight};
  if (!rooms.are_all()) watch.changes |= kPlaceChange;
  const Table<ActorId, Walker>& walkers = fight.state.walkers;
  const std::span shunned = walkers.empty() ? std::span<const ActorId>{} : std::span{walkers[kPlayer].holdup.shunned};
  std::vector<const Actor*> passed_over;
  const auto counts = [&](const Actor& npc) {
    return rooms.hold(npc.pos) && std::ranges::count(passed_over, &npc) == 0;
  };
  // If bodies bar the way to every foe, it tries again where it failed longest ago.
  auto retried = shunned.end();
  while (const ActorId foe = nearest_foe(fight, kPlayer, counts)) {
    if (within(fight.state.actors[foe].pos - fight.state.actors[kPlayer].pos, longest_range_of(fight, kPlayer)))
      return foe;
    if (has_way_to(fight, foe)) {
      const auto failure = std::ranges::find(shunned, foe);
      if (failure == shunned.end()) return foe;
      retried = std::min(retried, failure);
    }
    watch.changes |= kPlaceChange;
    passed_over.push_back(&fight.state.actors[foe]);
  }
  return retried != shunned.end() ? *retried : ActorId{};
}

SPAR_COLD void fetch_key(Fight& fight) {
  const ReachableRooms rooms{fight};
  Actor& player = fight.state.actors[kPlayer];
  for (const ObjectId id : fight.stage.objects.ids()) {
    if (!is_wanted_key(fight, id) || !rooms.hold(fight.state.objects[id].pos)) continue;
    const std::optional<Vec> spot =
        spot_beside(fight, kPlayer, fight.state.objects[id].pos, fight.stage.objects[id].box);
    if (spot && (is_walking_to(player, *spot) || *spot == player.pos ||
                 walk_to(fight, kPlayer, *spot, fight.state.actors[kPlayer].walk_speed)))
      return;
  }
  stop(player);
}

Errand errand_at_hand(const Fight& fight, Watch& watch) {
  if (fight.stage.player().policy.heal_below.raw > 0) watch.changes |= kHealthChange;
  if (const ItemId item = remedy(fight)) return {ErrandKind::use_item, item.raw};
  const Actor& player = fight.state.actors[kPlayer];
  const InteractionRules& rules = fight.stage.rules.interaction;
  if (fight.state.doors.empty()) return {};

  Length leeway = pixels(64);
  const auto is_at_hand = [&](Vec spot, Length reach) {
    leeway = std::min(leeway, longer_side(spot - player.pos) - reach);
    return within(spot - player.pos, reach);
  };
  for (const ObjectId id : fight.stage.objects.ids()) {
    if (is_wanted_key(fight, id) && is_at_hand(fight.state.objects[id].pos, rules.reach))
      return {ErrandKind::pick_up, id.raw};
  }
  DoorId first;
  const Vec around{rules.door_reach + pixels(64), rules.door_reach + pixels(64)};
  fight.door_spots.for_each_in({player.pos - around, player.pos + around}, [&](const Box& spot, std::int32_t number) {
    const Door& door = fight.state.doors[{number}];
    if (!player.motion.is_routed || door.is_open || !door.opens_at_once || !is_at_hand(spot.low, rules.door_reach))
      return;
    const Box passage = fight.stage.plan.doors[{number}].passage.widened_for(player.box);
    if ((!first || number < first.raw) && line_crosses(player.pos, player.motion.via, passage)) first = {number};
  });
  if (first) return {ErrandKind::open_door, first.raw};
  watch_gap(watch, fight.now(), leeway, longest_step(player));
  return {};
}

SPAR_COLD void run_errand(Fight& fight, Errand errand) {
  if (errand.kind == ErrandKind::use_item) use_item(fight, {errand.subject});
  if (errand.kind == ErrandKind::pick_up) pick_up(fight, {errand.subject});
  if (errand.kind == ErrandKind::open_door) use_door(fight, {errand.subject});
}

}  // namespace spar
