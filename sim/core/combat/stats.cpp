#include "core/combat/stats.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/auras.hpp"
#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

Number bounded(Number value) { return std::clamp(value, kNumbers.low, kNumbers.high); }

class StatSheet {
 public:
  StatSheet(Fight& fight, ActorId id)
      : fight_(fight), id_(id), actor_(fight.state.actors[id]), cause_(cause_of(fight, id)) {}

  // Returns what could next change any of it.
  SPAR_COLD Watch work_everything_out() {
    const bool is_new = actor_.max_hp == 0;
    add_up_grants();
    find_modifiers();
    for (const StatId stat : fight_.stage.stat_order) work_out_stat(stat);
    const Kit& kit = fight_.stage.kit_of(actor_);
    set(actor_.run_speed, read(kit.run_speed));
    tune(actor_.shield, kit.shield, is_new);
    tune(actor_.resource, kit.resource, is_new);
    for (const SlotId id : actor_.slots) {
      Slot& slot = fight_.state.slots[id];
      const Ability& ability = fight_.ability_in(id);
      set(slot.range, read(ability.range));
      set(slot.cost, fight_.health.of(read(ability.cost)));
      if (set(slot.charges, read(ability.charges))) fight_.announce(kCooldownChange);
    }
    if (actor_.hears.has(SignalKind::every)) start_timers(fight_, id_);
    if (has_changed_) fight_.announce_statuses_of(id_);
    return watch_;
  }

  StatWorking working_of(StatId stat) {
    find_modifiers();
    StatWorking working{.base = base_of(stat),
                        .has_own_base = std::ranges::count(actor_.own_bases, stat, &StatValue::stat) > 0,
                        .unbounded = layers_of(stat).value()};
    for (const auto& [modifier, status] : fight_.modifiers) {
      if (modifier->stat == stat) working.modifiers.push_back({modifier, status, size_of(*modifier, *status)});
    }
    return working;
  }

 private:
  struct Layers {
    Number flat;
    Number factor;

    [[nodiscard]] Number value() const { return factor == kOne ? flat : product(flat, factor); }
  };

  template <class T>
  typename T::Value read(const T& formula) {
    return value_of(fight_, formula, cause_, watch_);
  }

  // For what any of its decisions can hang on. True if it has changed.
  template <class T>
  bool set(T& field, T value) {
    if (field == value) return false;
    field = value;
    has_changed_ = true;
    fight_.wake(id_);
    return true;
  }

  void find_modifiers() {
    fight_.modifiers.clear();
    for (const Status& status : actor_.statuses) {
      if (!status.counts_at(fight_.now())) continue;
      for (const Modifier& modifier : traits_of(fight_.stage.rules, status).modifiers) {
        fight_.modifiers.emplace_back(&modifier, &status);
        modified_ |= bit_of(modifier.stat);
      }
    }
  }

  static std::uint64_t bit_of(StatId stat) { return std::uint64_t{1} << (static_cast<unsigned>(stat.raw) % 64); }

  void add_up_grants() {
    Flags<Grant> grants;
    const bool heard_touch = std::exchange(actor_.hears, {}).has(SignalKind::touch);
    actor_.has_guard = false;
    for (const Status& status : actor_.statuses) {
      const Traits& traits = traits_of(fight_.stage.rules, status);
      for (const Trigger& trigger : traits.triggers) actor_.hears.add(trigger.event);
      if (!status.counts_at(fight_.now())) continue;
      grants.add(traits.grants);
      actor_.has_guard = actor_.has_guard || traits.guard;
    }
    if (heard_touch != actor_.hears.has(SignalKind::touch)) fight_.agenda.touches = kWakeNow;
    if (grants == actor_.grants) return;
    const bool was_stunned = actor_.is_stunned();
    set(actor_.grants, grants);
    fight_.announce(kSceneChange | kCensusChange);
    fight_.agenda.outcome = true;
    if (actor_.is_stunned()) drop_everything(fight_, id_);
    if (was_stunned && actor_.motion.gait == Gait::heading) turn_along(actor_, actor_.motion.step);
  }

  Number base_of(StatId stat) {
    const auto own = std::ranges::find(actor_.own_bases, stat, &StatValue::stat);
    return own != actor_.own_bases.end() ? own->value : read(fight_.stage.archetype_of(actor_).bases[stat]);
  }

  Number size_of(const Modifier& modifier, const Status& status) {
    Number size = modifier.value.fixed;
    if (modifier.value.expression) size = value_of(fight_, modifier.value, cause_of(fight_, id_, status), watch_);
    if (modifier.is_per_stack) size = bounded(size * status.stacks);
    if (status.fade == kOne) return size;
    return modifier.layer == Layer::multiply ? kOne + product(bounded(size - kOne), status.fade)
                                             : product(size, status.fade);
  }

  Layers layers_of(StatId stat) {
    Layers layers{base_of(stat), kOne};
    if ((modified_ & bit_of(stat)) == 0) return layers;
    std::vector<Number>& factors = fight_.factors;
    factors.clear();
    for (const auto& [modifier, status] : fight_.modifiers) {
      if (modifier->stat != stat) continue;
      const Number size = size_of(*modifier, *status);
      if (modifier->layer == Layer::add) layers.flat = bounded(layers.flat + size);
      if (modifier->layer == Layer::increase) layers.factor = bounded(layers.factor + size);
      if (modifier->layer == Layer::multiply) factors.push_back(size);
    }
    // Each product is rounded, so the order of the statuses must not decide the order of the factors.
    if (factors.size() > 1) std::ranges::sort(factors, std::greater{});
    for (const Number factor : factors) layers.factor = bounded(product(layers.factor, factor));
    return layers;
  }

  void work_out_stat(StatId id) {
    const Stat& stat = fight_.stage.rules.stats[id];
    const Layers layers = layers_of(id);
    const Number unbounded = layers.value();
    const Number value = std::clamp(unbounded, stat.min, stat.max);
    if (std::exchange(fight_.state.stats[place_of_stat(fight_.stage, id_, id)], value) != value) has_changed_ = true;
    if (id == kMaxHp) set_max_hp(std::max<Health>(fight_.health.of(Amount::held(value)), 1));
    if (id == kSpeed) set_speed(value == unbounded ? layers : Layers{value, kOne});
  }

  void set_max_hp(Health most) {
    const Health before = std::exchange(actor_.max_hp, most);
    if (before == most) return;
    fight_.announce(kHealthChange);
    if (before == 0) {
      start_health();
      return;
    }
    if (actor_.hp == 0) return;
    actor_.hp = std::max<Health>(rounded_quotient(actor_.hp * most, before), 1);
    fight_.record({.kind = EventKind::rescaled, .actor = id_, .amount = most, .hp = actor_.hp});
  }

  // Starting with more than the maximum raises the maximum.
  void start_health() {
    const Shared<Number>& given = fight_.stage.archetype_of(actor_).hp;
    actor_.hp = given ? fight_.health.of(*given) : actor_.max_hp;
    if (actor_.hp == 0) fight_.agenda.knockouts = true;
    if (actor_.hp <= actor_.max_hp) return;
    actor_.own_bases.push_back({kMaxHp, *given});
    actor_.max_hp = actor_.hp;
    work_out_stat(kMaxHp);
  }

  // The factor scales every gait, so a slow slows a run and a stroll too.
  void set_speed(Layers layers) {
    if (set(actor_.pace, std::clamp(layers.factor, Number{}, kOne + kLargestBonus))) fight_.announce_pace(actor_);
    const Speed before = actor_.walk_speed;
    if (set(actor_.walk_speed, Formula<kSpeeds>::held(layers.flat))) fight_.announce_pace(actor_);
    Motion& motion = actor_.motion;
    if (before == actor_.walk_speed || motion.gait == Gait::still || motion.stride != body_stride(fight_, before))
      return;
    motion.stride = body_stride(fight_, actor_.walk_speed);
    motion.step = scaled_to(motion.step, motion.stride);
    if (motion.stride.raw == 0) stop(actor_);
  }

  void tune(Pool& pool, const PoolRules& rules, bool is_new) {
    const Health most = fight_.health.of(read(rules.max));
    const Millis delay = read(rules.delay);
    const Millis every = read(rules.every);
    if (is_new) {
      pool = {most, most > 0 ? 0_ms : kNever, delay, every, static_cast<std::int32_t>(fight_.health.point()), most};
    } else if (most != pool.max || delay != pool.delay || every != pool.every) {
      pool.catch_up(fight_.now());
      pool.level = std::min(pool.level, most + std::max<Health>(pool.level - pool.max, 0));
      set(pool, {pool.level, pool.refills_from, delay, every, pool.point, most});
      fight_.announce(kHealthChange);
    }
  }

  Fight& fight_;
  ActorId id_;
  Actor& actor_;
  Cause cause_;
  Watch watch_;
  std::uint64_t modified_ = 0;  // A bit for each stat that has a modifier. Some stats share one.
  bool has_changed_ = false;
};

void refresh_once(Fight& fight) {
  Agenda& agenda = fight.agenda;
  const Changes changes = std::exchange(agenda.unread, 0);
  const auto is_due = [&](const Watch& watch) {
    return !fight.takes_shortcuts() || watch.is_due(fight.now(), changes | agenda.unread);
  };
  agenda.stat_inputs = 0;
  for (const ActorId id : agenda.stats.ids()) {
    Watch& watch = agenda.stats[id];
    if (is_due(watch)) {
      watch = {};  // Working it out can make it stale again.
      const Watch found = StatSheet{fight, id}.work_everything_out();
      watch.narrow_to(found);
    }
    agenda.stat_inputs |= watch.changes;
    schedule(agenda.statuses, watch.wakes);
  }
  if (fight.has_auras && is_due(agenda.auras)) agenda.auras = spread_auras(fight);
  if (fight.has_touches && is_due(agenda.touches)) agenda.touches = notice_touches(fight);
  agenda.stat_inputs |= agenda.auras.changes | agenda.touches.changes;
  schedule(agenda.statuses, agenda.auras.wakes);
}

}  // namespace

StatWorking working_of_stat(Fight& fight, ActorId id, StatId stat) { return StatSheet{fight, id}.working_of(stat); }

// One actor's stats can hang on another's, and auras on both, so it goes round until nothing changes.
SPAR_COLD void refresh_what_is_stale(Fight& fight) {
  constexpr int kMostRounds = 2 * kMostStats;
  int rounds = 0;
  do {
    if (++rounds > kMostRounds) blame_restless_aura(fight);
    refresh_once(fight);
  } while ((fight.agenda.unread & (fight.takes_shortcuts() ? fight.agenda.stat_inputs : kAnyChange)) != 0);
}

}  // namespace spar
