#include "play/integrity.hpp"

#include "core/formula/condition.hpp"
#include "hud/layout.hpp"
#include "play/paths.hpp"

namespace spar {
namespace {

template <class T>
bool is_between(T value, T low, T high) {
  return value >= low && value <= high;
}

template <class IdType, class Row>
bool is_none_or_in(IdType id, const Table<IdType, Row>& table) {
  return id == IdType{} || table.holds(id);
}

// What every value of a type must satisfy, wherever it stands. `Limits` has an overload for each such type.
template <class T, class Limits>
void check_all(const T& value, const Limits& limits) {
  if constexpr (requires { limits.allow(value); }) require(limits.allow(value), "a value");
  if constexpr (Record<T>) {
    for_each_field(value, value, [&](std::string_view /*name*/, const auto& field, const auto& /*same*/) {
      check_all(field, limits);
    });
  } else if constexpr (requires { value.begin(); } && !std::is_same_v<T, std::string>) {
    for (const auto& element : value) check_all(element, limits);
  }
}

bool is_wait(Millis time) { return is_between(time, 0_ms, 3'600'000_ms); }
bool is_interval(Millis time) { return is_wait(time) && time > 0_ms; }
bool is_amount(std::int32_t amount) { return is_between(amount, 0, kMostHealth); }
bool is_reach(Length length) { return is_between(length, {}, kLongestReach); }
bool is_damage(Range<std::int32_t> damage) {
  return damage.low >= 0 && is_between(damage.high, damage.low, kMostHealth);
}
bool is_box(Vec size) { return is_reach(size.x) && is_reach(size.y); }
bool is_viewport(Pixel size) {
  return is_between(size.x, kSmallestViewport.x, 16'384) && is_between(size.y, kSmallestViewport.y, 16'384);
}

bool has_mode(const Kit& kit, ModeId mode) {
  return mode ? std::ranges::find(kit.modes, mode) != kit.modes.end() : kit.modes.empty();
}

struct StageLimits {
  const Stage& stage;

  static bool allow(Length length) { return is_between(length, -kFloorEdge * 3, kFloorEdge * 3); }
  static bool allow(Speed speed) { return is_between(speed, {}, pixels_per_second(100'000)); }
  static bool allow(Percent share) { return is_between(share, -percent(10'000), percent(20'000)); }
  static bool allow(Millis time) { return is_between(time, kLongAgo, kLongestRun * 6) || time == kNever; }
  [[nodiscard]] bool allow(AbilityId id) const { return is_none_or_in(id, stage.rules.abilities); }
  [[nodiscard]] bool allow(ModeId id) const { return is_none_or_in(id, stage.rules.modes); }
  [[nodiscard]] bool allow(CharacterId id) const { return is_none_or_in(id, stage.rules.characters); }
  [[nodiscard]] bool allow(ItemId id) const { return is_none_or_in(id, stage.rules.items); }
  [[nodiscard]] bool allow(KitId id) const { return stage.rules.kits.holds(id); }
  [[nodiscard]] bool allow(ActorId id) const { return is_none_or_in(id, stage.actors); }
  [[nodiscard]] bool allow(SlotId id) const { return is_none_or_in(id, stage.slots); }
  [[nodiscard]] bool allow(ObjectId id) const { return is_none_or_in(id, stage.objects); }

  [[nodiscard]] bool allow(BuffId id) const { return is_none_or_in(id, stage.rules.buffs); }
  [[nodiscard]] bool allow(LockId id) const { return is_none_or_in(id, stage.rules.locks); }
  [[nodiscard]] bool allow(CueId id) const { return stage.rules.cues.holds(id); }
  [[nodiscard]] bool allow(RoomId id) const { return is_none_or_in(id, stage.plan.rooms); }
  [[nodiscard]] bool allow(DoorId id) const { return is_none_or_in(id, stage.plan.doors); }

  static bool allow(const Box& box) { return box.low.x <= box.high.x && box.low.y <= box.high.y; }
  static bool allow(const DoorSpec& door) { return door.between[0] && door.between[1]; }
  static bool allow(const Waypoint& waypoint) { return is_wait(waypoint.dwell); }
  static bool allow(const Item& item) { return is_amount(item.heals); }
  static bool allow(const Pool& pool) { return is_amount(pool.level) && pool.refills_from >= 0_ms; }
  static bool allow(const PoolRules& rules) {
    return is_amount(rules.max) && is_wait(rules.delay) && is_wait(rules.every);
  }
  static bool allow(const Combo& combo) { return is_between(combo.sequence.size(), std::size_t{2}, kLongestCombo); }
  static bool allow(const ComboRules& rules) { return is_wait(rules.window); }
  static bool allow(const ChairRules& rules) { return rules.drag.raw > 0 && is_between(rules.bounce, {}, kWhole); }
  static bool allow(const Priority& entry) { return is_wait(entry.hold); }
  static bool allow(const Effect& effect) {
    return is_amount(effect.amount) && is_wait(effect.length) && is_reach(effect.distance) &&
           (effect.kind != EffectKind::buff || effect.buff);
  }
  static bool allow(const Buff& buff) {
    return is_interval(buff.duration) && is_interval(buff.every) && is_between(buff.max_stacks, 1, 1000);
  }
  static bool allow(const ActiveBuff& active) {
    return active.bearer && active.buff && active.source && active.slot && is_between(active.stacks, 1, 1000) &&
           active.renewed >= 0_ms;
  }

  [[nodiscard]] bool allow(const Widget& widget) const {
    if (widget.kind == WidgetKind::item) return stage.rules.items.holds({widget.index});
    return widget.kind != WidgetKind::character || stage.rules.characters.holds({widget.index});
  }

  static bool allow(const Ability& ability) {
    const std::array waits{ability.cooldown, ability.windup,        ability.telegraph, ability.recovery,
                           ability.stagger,  ability.stagger_limit, ability.hold_time};
    return std::ranges::all_of(waits, is_wait) && is_reach(ability.range) && is_reach(ability.leeway) &&
           is_reach(ability.knockback) && is_between(ability.charges, 1, 100) && is_between(ability.angle, 1, 180) &&
           is_amount(ability.cost) && is_reach(ability.radius) && is_reach(ability.width) &&
           is_between(ability.repeats, 1, 100) && is_interval(ability.interval) &&
           is_between(ability.hold_bonus, {}, percent(10'000));
  }

  static bool allow(const Mode& mode) {
    return is_wait(mode.transition) && is_between(mode.stray_damage, 0, kMostHealth);
  }
  static bool allow(const Kit& kit) {
    return std::ranges::all_of(kit.modes,
                               [&](ModeId mode) { return mode && std::ranges::count(kit.modes, mode) == 1; });
  }
  static bool allow(const InteractionRules& rules) {
    return is_reach(rules.reach) && is_reach(rules.door_reach) && is_reach(rules.stop_short) &&
           is_reach(rules.drop_radius) && is_wait(rules.auto_revert);
  }
  static bool allow(const BehaviourRules& rules) {
    return is_reach(rules.notice) && is_reach(rules.home_radius) && is_reach(rules.personal_space) &&
           (rules.forgive_after == kNever || is_wait(rules.forgive_after));
  }
  static bool allow(const SlotSpec& slot) { return slot.ability && slot.next_in_group && is_damage(slot.damage); }
  static bool allow(const ObjectSpec& object) {
    return is_box(object.box) && (object.kind != ObjectKind::item || object.item);
  }
  static bool allow(const Policy& policy) {
    return is_wait(policy.reaction.low) && is_between(policy.reaction.high, policy.reaction.low, 3'600'000_ms) &&
           is_reach(policy.spacing);
  }

  static bool allow(const Expression& expression) {
    std::size_t depth = 0;
    for (const Instruction& instruction : expression.code) {
      std::size_t taken = instruction.op <= Op::logical_not ? 1 : 2;
      if (instruction.op <= Op::variable) taken = 0;
      if (depth < taken || depth - taken >= kDeepestExpression) return false;
      if (instruction.op == Op::variable &&
          !is_between<std::int64_t>(instruction.value % kOfTarget, 0, std::ssize(kNames<Variable>) - 1))
        return false;
      depth = depth - taken + 1;
    }
    return depth <= 1;
  }

  // Stops anything from converting into one of the types above.
  template <class T>
  void allow(const T&) const = delete;
};

void check_actor(const Stage& stage, const ActorSpec& spec, std::int32_t first_slot, std::int32_t first_tally) {
  const Kit& kit = stage.rules.kits[spec.kit];
  require(spec.first_slot == first_slot && is_between(spec.last_slot, first_slot, stage.slots.count()),
          "an actor's slots");
  require(is_between(spec.max_hp, 1, kMostHealth) && is_between(spec.hp, 0, spec.max_hp) && has_mode(kit, spec.mode),
          "an actor");
  require(is_box(spec.box) && is_box(spec.scatter) && is_reach(spec.aggro), "an actor's size");
  require(std::ranges::all_of(spec.items, [](ItemId item) { return static_cast<bool>(item); }), "an actor's items");
  const auto owns = [&](SlotId slot) { return is_between(slot.raw, spec.first_slot, spec.last_slot - 1); };
  for (const SlotId slot : spec.slots()) {
    SlotId other = stage.slots[slot].next_in_group;
    for (std::int32_t hops = spec.last_slot - first_slot; other != slot && owns(other) && hops > 0; --hops)
      other = stage.slots[other].next_in_group;
    require(other == slot && (!stage.slots[slot].mode || has_mode(kit, stage.slots[slot].mode)), "a slot");
  }
  require(spec.policy.priorities.empty() || spec.policy.first_tally == first_tally, "a policy");
  for (const Priority& entry : spec.policy.priorities)
    require(owns(entry.slot) && stage.slots[entry.slot].ability == entry.ability, "a priority");
}

bool is_sound(const Stage& stage, const Expectation& expectation) {
  const StatePath* const path = find_state_path(expectation.path);
  if (path == nullptr) return false;
  const auto ids = ids_of(stage, path->subject());
  return is_between(expectation.subject, ids.first, ids.last - 1);
}

bool is_sound(const Stage& stage, const Step& step) {
  switch (step.verb) {
    case Verb::resize: return is_viewport(step.size);
    case Verb::use: return !step.ability || stage.slot_of(kPlayer, step.ability);
    case Verb::mode: return step.mode && has_mode(stage.kit_of(kPlayer), step.mode);
    case Verb::minigame: return is_wait(step.takes);
    case Verb::reveal:
    case Verb::hide:
    case Verb::place:
    case Verb::damage:
    case Verb::heal: return step.who && is_between(step.amount, 0, kMostHealth);
    case Verb::give:
    case Verb::take: return static_cast<bool>(step.item);
    case Verb::expect:
      return std::ranges::all_of(step.expectations, [&](const Expectation& each) { return is_sound(stage, each); });
    default: return is_between(step.pointer.screen.x, 0, 16'384) && is_between(step.pointer.screen.y, 0, 16'384);
  }
}

}  // namespace

void check_integrity(const Scenario& scenario) {
  const Stage& stage = scenario.stage;
  check_all(scenario, StageLimits{stage});
  require(!stage.actors.empty() && is_viewport(stage.viewport) && stage.rules.characters.size() <= 24, "the stage");
  require(is_between(scenario.ends, 0_ms, kLongestRun), "the run's length");
  std::int32_t slots = 0;
  std::int32_t priorities = 0;
  for (const ActorSpec& spec : stage.actors) {
    check_actor(stage, spec, slots, priorities);
    slots = spec.last_slot;
    priorities += static_cast<std::int32_t>(spec.policy.priorities.size());
  }
  require(slots == stage.slots.count(), "the list of slots");
  for (Millis last; const Step& step : scenario.script) {
    require(is_between(step.at, last, scenario.ends) && is_sound(stage, step), "a step");
    last = step.at;
  }
}

void check_integrity(const Stage& stage, const State& state) {
  check_all(state, StageLimits{stage});
  std::size_t priorities = 0;
  for (const ActorSpec& spec : stage.actors) priorities += spec.policy.priorities.size();
  require(state.actors.size() == stage.actors.size() && state.slots.size() == stage.slots.size() &&
              state.objects.size() == stage.objects.size() && state.priority_uses.size() == priorities &&
              state.doors.size() == stage.plan.doors.size() && state.buff_times.size() == stage.rules.buffs.size() &&
              (state.objectives.empty() || state.objectives.size() == stage.objectives.size()),
          "a state's size");
  require(is_between(state.time, Millis{-1}, kLongestRun) && is_viewport(state.ui.viewport) &&
              ((state.ui.modal != Modal::chat && state.ui.modal != Modal::confirm) || state.ui.modal_about) &&
              ((state.ui.modal != Modal::lock && state.ui.modal != Modal::minigame) || state.ui.lock.door) &&
              (!state.ui.lock.door || stage.plan.doors[state.ui.lock.door].lock),
          "a state");
  require(std::ranges::all_of(state.inventory, [](const HeldItem& held) { return static_cast<bool>(held.item); }),
          "the inventory");
  for (const ActorId id : stage.actors.ids()) {
    const Actor& actor = state.actors[id];
    const Kit& kit = stage.kit_of(id);
    const Motion& motion = actor.motion;
    require(is_between(actor.hp, 0, stage.actors[id].max_hp), "an actor's health");
    require(is_between<std::int64_t>(actor.round.waypoint, 0,
                                     std::max<std::int64_t>(std::ssize(stage.actors[id].patrol.waypoints) - 1, 0)),
            "a patrol");
    require(actor.action.slot || actor.action == Action{}, "an action");
    require(
        has_mode(kit, actor.hands.mode) && has_mode(kit, actor.hands.chosen) && has_mode(kit, actor.hands.shown_before),
        "a mode");
    require(is_reach(motion.stride) && is_reach(motion.reach) && (motion.gait != Gait::chasing || motion.quarry),
            "a motion");
  }
}

void check_integrity(const Stage& stage, const Event& event) {
  check_all(event, StageLimits{stage});
  std::int64_t subjects = 0;
  switch (subject_kind(event)) {
    case SubjectKind::none: subjects = 0; break;
    case SubjectKind::ability: subjects = stage.rules.abilities.count(); break;
    case SubjectKind::mode: subjects = stage.rules.modes.count(); break;
    case SubjectKind::object: subjects = stage.objects.count(); break;
    case SubjectKind::item: subjects = stage.rules.items.count(); break;
    case SubjectKind::modal: subjects = std::ssize(kNames<Modal>); break;
    case SubjectKind::character: subjects = stage.rules.characters.count(); break;
    case SubjectKind::room: subjects = stage.plan.rooms.count(); break;
    case SubjectKind::door: subjects = stage.plan.doors.count(); break;
    case SubjectKind::buff: subjects = stage.rules.buffs.count(); break;
    case SubjectKind::objective: subjects = stage.objectives.count(); break;
    case SubjectKind::cue: subjects = stage.rules.cues.count(); break;
    case SubjectKind::combo: subjects = stage.rules.combos.sequences.count(); break;
    case SubjectKind::key: subjects = std::ssize(kNames<Key>); break;
  }
  const bool needs_subject = event.kind == EventKind::use || event.kind == EventKind::landed;
  require(event.actor && (event.subject >= 0 || !needs_subject) && event.subject < subjects &&
              is_between(event.time, 0_ms, kLongestRun),
          "an event");
}

}  // namespace spar
