#include "core/formula/variables.hpp"

namespace spar {
namespace {

class VariableReader {
 public:
  VariableReader(const Fight& fight, const Cause& cause, Watch& watch) : fight_(fight), cause_(cause), watch_(watch) {}

  [[nodiscard]] Trend read(std::span<const Instruction> rest) const {
    const Instruction& instruction = rest.front();
    const HitFacts& hit = cause_.hit;
    const auto count = [&](Allegiance side) {
      return whole(kCensusChange, count_standing(fight_, cause_.self, side, {instruction.argument}));
    };
    switch (variable_in(instruction)) {
      case Variable::time: return {to_number(fight_.now()), kOne};
      case Variable::distance: return cause_.target ? distance(rest) : Trend{};
      case Variable::enemies: return whole(kCensusChange, count_standing(fight_, cause_.self, Allegiance::enemies, {}));
      case Variable::enemies_attacking: return whole(kCensusChange | kActionChange, enemies_attacking());
      case Variable::wave: return whole(kCensusChange, fight_.state.waves.come);
      case Variable::count_of_enemies: return count(Allegiance::enemies);
      case Variable::count_of_allies: return count(Allegiance::allies);
      case Variable::count_of_all: return count(Allegiance::all);
      case Variable::stacks: return {number(cause_.stacks)};
      case Variable::potency: return {cause_.potency};
      case Variable::luck: return luck(instruction.argument);
      case Variable::hit_damage: return {hit.damage};
      case Variable::hit_dealt: return {hit.dealt};
      case Variable::hit_proc: return {hit.proc};
      case Variable::hit_critical: return flag(0, hit.critical);
      case Variable::hit_targets: return {number(hit.targets)};
      case Variable::hit_chained: return {number(hit.chained)};
      case Variable::hit_type: return flag(0, hit.type.raw == instruction.argument);
      case Variable::age: return {to_number(cause_.age)};
      default: break;
    }
    const ActorId id = actor_named_by(fight_, party_in(instruction), cause_);
    return id ? of_actor(id, variable_in(instruction), instruction.argument) : Trend{};
  }

 private:
  [[nodiscard]] Trend of_actor(ActorId id, Variable variable, std::int32_t argument) const {
    const Actor& actor = fight_.state.actors[id];
    const Rules& rules = fight_.stage.rules;
    const Changes by_status = id == cause_.self ? kOwnChange : kStatusChange;
    switch (variable) {
      case Variable::stat: return after(by_status, fight_.stat(id, {argument}));
      case Variable::hp: return health(kHealthChange, actor.hp);
      case Variable::max_hp: return health(by_status, actor.max_hp);
      case Variable::hp_percent: return whole(kHealthChange, actor.hp * 100 / std::max<Health>(actor.max_hp, 1));
      case Variable::damage_taken:
        return health(kHealthChange, std::min(actor.damage_taken, fight_.health.of(kLargestNumber)));
      case Variable::shield: return level(actor.shield);
      case Variable::resource: return level(actor.resource);
      case Variable::uses: return whole(kActionChange, actor.uses);
      case Variable::attacking: return flag(kActionChange, static_cast<bool>(actor.action.slot));
      case Variable::telegraphing: return flag(kActionChange, actor.action.telegraph_ends != kNever);
      case Variable::impact_in: return countdown(kActionChange, actor.action.slot ? actor.action.lands : 0_ms);
      case Variable::cooldown: return cooldown(find_slot(fight_.state, id, {argument}));
      case Variable::charges: return charges(find_slot(fight_.state, id, {argument}));
      case Variable::mode: return whole(kActionChange, actor.modes.mode.raw);
      case Variable::combo:
        changes_at(combo_breaks(rules, actor));
        return whole(kActionChange, combo_progress(rules, actor, fight_.now()));
      case Variable::stunned: return flag(by_status, actor.is_stunned());
      case Variable::granted: return flag(by_status, actor.grants.has(static_cast<Grant>(argument)));
      case Variable::buff: return whole(by_status, total_of(actor, StatusKind::buff, argument).stacks);
      case Variable::buff_left:
        return countdown(by_status | kRenewal, total_of(actor, StatusKind::buff, argument).ends);
      case Variable::passive: return whole(by_status, total_of(actor, StatusKind::passive, argument).stacks);
      case Variable::tag: return flag(0, has_tag(fight_.stage, actor, {argument}));
      case Variable::hostile: return flag(kCensusChange, actor.hostile);
      case Variable::ko: return flag(kCensusChange, actor.ko);
      case Variable::place_in_team: return whole(kCensusChange, place_in_team(id));
      case Variable::x: return whole(kPlaceChange, whole_pixels(actor.pos.x));
      case Variable::y: return whole(kPlaceChange, whole_pixels(actor.pos.y));
      default: return {};
    }
  }

  [[nodiscard]] Trend after(Changes changes, Number value) const {
    watch_.changes |= changes;
    return {value};
  }
  [[nodiscard]] Trend whole(Changes changes, std::int64_t value) const { return after(changes, number(value)); }
  [[nodiscard]] Trend flag(Changes changes, bool holds) const { return whole(changes, holds ? 1 : 0); }
  [[nodiscard]] Trend health(Changes changes, Health value) const {
    return after(changes, fight_.health.in_points(value));
  }

  void changes_at(Millis time) const {
    if (time > fight_.now()) schedule(watch_.wakes, time);
  }

  [[nodiscard]] Trend level(const Pool& pool) const {
    const Health now = pool.at(fight_.now());
    changes_at(pool.reaches(now + 1));
    return health(kHealthChange, now);
  }

  [[nodiscard]] Trend countdown(Changes changes, Millis ends) const {
    watch_.changes |= changes;
    changes_at(ends);
    return ends <= fight_.now() ? Trend{} : Trend{to_number(ends - fight_.now()), -kOne};
  }

  [[nodiscard]] Trend cooldown(SlotId slot) const {
    return slot ? countdown(kCooldownChange, fight_.state.slots[slot].ready_at()) : Trend{};
  }

  [[nodiscard]] Trend charges(SlotId id) const {
    if (!id) return {};
    const Slot& slot = fight_.state.slots[id];
    const std::int32_t left = slot.charges_left(fight_.now());
    if (left < slot.charges) changes_at(slot.ready_at() + slot.period * left);
    return whole(kCooldownChange, left);
  }

  [[nodiscard]] Trend luck(std::int32_t draw) const {
    return {
        {cause_.dice.roll(cause_.self, Purpose::luck, static_cast<std::uint32_t>(draw)).between(0, kWhole.raw - 1)}};
  }

  // Most often it is only compared with a number, and then no step matters until it comes near that.
  [[nodiscard]] Trend distance(std::span<const Instruction> rest) const {
    const Actor& self = fight_.state.actors[cause_.self];
    const Actor& target = fight_.state.actors[cause_.target];
    const std::int64_t gap = whole_pixels(length_of(target.pos - self.pos));
    if (rest.size() < 3 || rest[1].op != Op::constant || !is_comparison(rest[2].op)) return whole(kPlaceChange, gap);
    watch_gap(watch_, fight_.now(), pixels(std::abs(gap - rest[1].value) - 2),
              longest_step(self) + longest_step(target));
    return whole(pace_of(self.team) | pace_of(target.team), gap);
  }

  // From 1, among those who stand, in the order in which they joined.
  [[nodiscard]] std::int64_t place_in_team(ActorId id) const {
    const Table<ActorId, Actor>& actors = fight_.state.actors;
    return 1 + std::count_if(actors.begin(), actors.begin() + id.raw,
                             [&](const Actor& other) { return other.team == actors[id].team && other.stands(); });
  }

  [[nodiscard]] std::int64_t enemies_attacking() const {
    return std::ranges::count_if(fight_.opponents_of(cause_.self), [&](ActorId id) {
      const Actor& other = fight_.state.actors[id];
      return other.action.slot && other.is_in_the_fight();
    });
  }

  const Fight& fight_;
  const Cause& cause_;
  Watch& watch_;
};

}  // namespace

ActorId actor_named_by(const Fight& fight, Party party, const Cause& cause) {
  switch (party) {
    case Party::self: return cause.self;
    case Party::target: return cause.target;
    case Party::source: return cause.source;
    case Party::owner: break;
  }
  return fight.state.actors[cause.self].owner;
}

Trend read_variable(const Fight& fight, std::span<const Instruction> rest, const Cause& cause, Watch& watch) {
  return VariableReader{fight, cause, watch}.read(rest);
}

std::int32_t count_standing(const Fight& fight, ActorId id, Allegiance side, TagId tag) {
  const auto counts = [&](const Actor& other) {
    return other.is_in_the_fight() && (!tag || has_tag(fight.stage, other, tag));
  };
  const Table<ActorId, Actor>& actors = fight.state.actors;
  if (side == Allegiance::enemies) {
    return static_cast<std::int32_t>(
        std::ranges::count_if(fight.opponents_of(id), [&](ActorId other) { return counts(actors[other]); }));
  }
  return static_cast<std::int32_t>(std::ranges::count_if(actors, [&](const Actor& other) {
    return (side == Allegiance::all || other.team == actors[id].team) && counts(other);
  }));
}

}  // namespace spar
