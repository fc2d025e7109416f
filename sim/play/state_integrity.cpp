#include <limits>

#include "core/model/queries.hpp"
#include "play/integrity.hpp"
#include "play/value_checks.hpp"

namespace spar {
namespace {

bool is_no_longer_than(Vec offset, Length length) {
  return magnitude(offset.x) <= length && magnitude(offset.y) <= length;
}

// Lengths are rounded outwards, so both leave some room.
bool is_move(Vec offset) { return is_no_longer_than(offset, kLongestReach + pixels(1)); }
bool is_heading(Vec heading) { return is_no_longer_than(heading, pixels(2)); }

// Counts and totals leave room to be added to.
template <class T>
bool is_countable(T count) {
  constexpr T kMost = std::numeric_limits<T>::max() / 2;
  return is_between(count, -kMost, kMost);
}

struct StateChecks : ValueChecks {
  using ValueChecks::allow;

  StateChecks(const Stage& played_on, const State& state)
      : ValueChecks{played_on, state.actors.count(), state.slots.count(), state.ledger.accounts.count()},
        health(played_on.rules.decimals) {}

  static bool allow(std::int32_t count) { return is_countable(count); }
  static bool allow(std::int64_t count) { return is_countable(count); }
  static bool allow(const StatValue& value) { return static_cast<bool>(value.stat); }
  static bool allow(const HeldItem& held) { return static_cast<bool>(held.item); }
  static bool allow(const Account& account) { return account.owner && account.topic.id >= 0; }
  static bool allow(const Lunge& lunge) { return is_move(lunge.step); }
  static bool allow(const Shove& shove) { return shove.steps > 0 && is_move(shove.left); }
  static bool allow(const Drift& drift) { return is_move(drift.step); }
  static bool allow(const Course& course) { return course.trip != Trip::click || !course.stops.empty(); }
  static bool allow(const Stagger& stagger) { return is_wait(stagger.length); }
  static bool allow(const LastPress& press) { return is_distance(press.range); }
  static bool allow(const Zone& zone) { return zone.rules && is_wait(zone.every); }
  static bool allow(const Thing& thing) {
    return thing.maker && is_heading(thing.heading) && is_distance(thing.radius);
  }

  static bool allow(const Action& action) {
    return action.slot ? is_between(action.repeat, 0, kUses.high) : action == Action{};
  }
  static bool allow(const Motion& motion) {
    return is_distance(motion.stride) && is_distance(motion.reach) && is_move(motion.step) &&
           (motion.gait != Gait::chasing || motion.quarry);
  }
  static bool allow(const Projectile& shot) {
    return shot.rules && is_between(shot.stride, {}, stride_at(kSpeeds.high)) && is_distance(shot.orbit) &&
           is_heading(shot.turn) && is_distance(shot.chain_within);
  }
  // They are all zero until the first press.
  static bool allow(const Measures& it) {
    return std::ranges::all_of(
               std::array{it.cooldown, it.windup, it.telegraph, it.recovery, it.interval, it.stagger.limit}, is_wait) &&
           std::ranges::all_of(std::array{it.leeway, it.radius, it.width, it.knockback}, is_distance) &&
           is_between(it.repeats, 0, kUses.high) && is_between(it.angle, 0, kAngles.high);
  }

  [[nodiscard]] bool is_health(Health amount) const { return is_between(amount, 0, health.most()); }
  [[nodiscard]] bool allow(const Ward& ward) const { return ward.bearer && ward.account && is_health(ward.left); }

  [[nodiscard]] bool allow(const SideTime& side) const {
    return side.buffed.empty() || side.buffed.size() == stage.rules.buffs.size();
  }
  [[nodiscard]] bool allow(const Pool& pool) const {
    return is_health(pool.level) && is_health(pool.max) && pool.refills_from >= 0_ms && is_wait(pool.delay) &&
           is_wait(pool.every) && pool.point == health.point();
  }
  [[nodiscard]] bool allow(const Slot& slot) const {
    return slot.account && is_wait(slot.period) && is_in(slot.charges, kUses) && is_distance(slot.range) &&
           is_health(slot.cost) && (slot.deals_instead == -1 || is_points(slot.deals_instead));
  }
  [[nodiscard]] bool allow(const WaveProgress& waves) const {
    return waves.come >= 0 && waves.come + (waves.next_due != kNever ? 1 : 0) <= std::ssize(stage.waves);
  }

  [[nodiscard]] bool allow(const Status& status) const {
    if (!is_between(status.stacks, 0, kStacks.high) || !is_wait(status.every)) return false;
    if (status.kind == StatusKind::buff) return allow(topic_of(status));
    if (status.ticks != kNever) return false;
    return !status.is_lasting() ||
           (allow(topic_of(status)) && (status.account || traits_of(stage.rules, status).triggers.empty()));
  }

  [[nodiscard]] bool allow(const Actor& actor) const {
    if (!actor.name.archetype || !actor.team) return false;
    const Archetype& archetype = stage.archetype_of(actor);
    const Kit& kit = stage.kit_of(actor);
    const auto is_priority = [&](std::int32_t place) {
      return place >= -1 && place < std::ssize(archetype.policy.priorities);
    };
    const auto is_own = [&](const PendingPress& press) { return actor.slots.holds(press.slot); };
    const auto key_of = [](const Status& status) { return std::pair{status.kind, status.index}; };
    return actor.box == kit.box && actor.controller == archetype.controller && actor.max_hp > 0 &&
           is_health(actor.max_hp) && is_between(actor.hp, 0, actor.max_hp) && actor.damage_taken >= 0 &&
           is_between(actor.pace, {}, kOne + kLargestBonus) &&
           (!actor.action.slot || actor.slots.holds(actor.action.slot)) &&
           (!actor.buffered.slot || is_own(actor.buffered)) && std::ranges::all_of(actor.held, is_own) &&
           has_mode(kit, actor.modes.mode) && has_mode(kit, actor.modes.chosen) &&
           has_mode(kit, actor.modes.shown_before) && is_priority(actor.policy.chance) &&
           is_priority(actor.policy.held) && actor.patrol.waypoint >= 0 &&
           actor.patrol.waypoint < std::max<std::ptrdiff_t>(std::ssize(archetype.patrol.waypoints), 1) &&
           std::ranges::is_sorted(actor.statuses, {}, key_of);
  }

  [[nodiscard]] bool allow(const Interface& ui) const {
    const bool is_about_someone = ui.modal == Modal::chat || ui.modal == Modal::confirm;
    const bool is_about_a_lock = ui.modal == Modal::lock || ui.modal == Modal::minigame || ui.lock.ends != kNever;
    return is_viewport(ui.viewport) && (!is_about_someone || ui.modal_about) &&
           (ui.lock.door ? static_cast<bool>(stage.plan.doors[ui.lock.door].lock) : !is_about_a_lock);
  }

  HealthScale health;
};

// Of what a state and a saved game both have.
template <class World>
void check_world(const Stage& stage, const World& world) {
  require(is_between(world.actors.count(), stage.cast.count(), kMostActors + 1) &&
              world.objects.size() == stage.objects.size() && world.doors.size() == stage.plan.doors.size() &&
              (world.objectives.empty() || world.objectives.size() == stage.objectives.size()),
          "a state's size");
  for (const ActorId id : stage.cast.ids()) require(world.actors[id].name == stage.cast[id].name, "the cast");
  for (const DoorId id : world.doors.ids())
    require(world.doors[id].opens_at_once || stage.plan.doors[id].lock, "a door");
}

void check_slots(const Kit& kit, const State& state, IdRange<SlotId> own) {
  for (auto ability = kit.abilities.begin(); const SlotId id : own) {
    const Slot& slot = state.slots[id];
    SlotId other = slot.next_in_group;
    for (std::int32_t hops = own.count(); other != id && own.holds(other) && hops > 0; --hops)
      other = state.slots[other].next_in_group;
    require(slot.ability == *ability++ && other == id && (!slot.mode || has_mode(kit, slot.mode)) &&
                (!slot.deals_as || own.holds(slot.deals_as)),
            "a slot");
  }
}

bool has_nothing_overdue(const Actor& actor, Millis now) {
  return std::min({actor.action.lands, actor.action.telegraph_ends, actor.calms_at}) > now &&
         std::ranges::all_of(actor.statuses, [now](const Status& status) { return status.ticks > now; });
}

// Each actor's slots, stats and counts of priorities follow those of the actor before it.
void check_rows_of_actors(const Stage& stage, const State& state) {
  const Table<StatId, Stat>& stats = stage.rules.stats;
  require(state.stats.size() == state.actors.size() * stats.size(), "the list of stats");
  std::int32_t slots = 0;
  std::ptrdiff_t priorities = 0;
  for (const ActorId id : state.actors.ids()) {
    const Actor& actor = state.actors[id];
    const Kit& kit = stage.kit_of(actor);
    require(actor.slots.first == slots && actor.slots.count() == std::ssize(kit.abilities) &&
                actor.slots.last <= state.slots.count() && actor.policy.first_tally == priorities &&
                actor.owner.raw < id.raw,
            "an actor");
    require(has_nothing_overdue(actor, state.time), "an actor's timer");
    check_slots(kit, state, actor.slots);
    for (const StatId stat : stats.ids())
      require(is_between(stat_of(stage, state, id, stat), stats[stat].min, stats[stat].max), "a stat");
    slots = actor.slots.last;
    priorities += std::ssize(stage.archetype_of(actor).policy.priorities);
  }
  require(slots == state.slots.count() && priorities == std::ssize(state.ledger.priority_uses), "the list of slots");
}

template <class Row>
void check_serials(const std::vector<Row>& rows, std::int32_t made) {
  for (std::int32_t last = 0; const Row& row : rows) {
    require(row.thing.serial > last && row.thing.serial <= made, "the order of its projectiles and zones");
    last = row.thing.serial;
  }
}

void check_saved_game(const Stage& stage, const State& state, const SavedGame& saved) {
  check_world(stage, saved);
  require(is_between(saved.time, 0_ms, state.time) && saved.actors.size() <= state.actors.size(), "the saved game");
  for (const ActorId id : saved.actors.ids()) require(saved.actors[id].name == state.actors[id].name, "the saved game");
}

bool needs_subject(EventKind kind) {
  return kind == EventKind::use || kind == EventKind::landed || kind == EventKind::shot || kind == EventKind::laid;
}

bool needs_target(EventKind kind) { return kind == EventKind::hit || kind == EventKind::summoned; }

bool is_about_any_source(EventKind kind) {
  return kind == EventKind::hit || kind == EventKind::damaged || kind == EventKind::miss || kind == EventKind::blocked;
}

}  // namespace

void check_integrity(const Stage& stage, const State& state) {
  check_values(state, StateChecks{stage, state}, "state");
  require(is_between(state.time, State{}.time, kLongestRun) && state.things_made >= 0 &&
              state.projectiles.size() + state.zones.size() <= kMostThings &&
              (state.summoned.empty() || state.summoned.size() == stage.summons.size()),
          "a state");
  require(stage.rules.movement.frame_rate > 0 ? state.walkers.size() == state.actors.size()
                                              : state.walkers.size() <= state.actors.size(),
          "the list of walkers");
  check_world(stage, state);
  check_rows_of_actors(stage, state);
  check_serials(state.projectiles, state.things_made);
  check_serials(state.zones, state.things_made);
  if (state.saved) check_saved_game(stage, state, *state.saved);
}

void check_integrity(const Stage& stage, const State& state, const Event& event) {
  const StateChecks checks{stage, state};
  check_values(event, checks, "event");
  require(event.actor && checks.allow(topic_of(event)) && (event.subject >= 0 || !needs_subject(event.kind)) &&
              (event.target || !needs_target(event.kind)) &&
              (event.about == SubjectKind::none || is_about_any_source(event.kind)) && checks.is_health(event.hp) &&
              is_between(event.time, 0_ms, kLongestRun),
          "an event");
}

}  // namespace spar
