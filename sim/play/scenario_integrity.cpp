#include "play/integrity.hpp"
#include "play/paths.hpp"
#include "play/value_checks.hpp"

namespace spar {
namespace {

template <class IdType>
bool are_distinct(std::vector<IdType> ids) {
  std::ranges::sort(ids, {}, &IdType::raw);
  return std::ranges::adjacent_find(ids) == ids.end();
}

struct ScenarioChecks : ValueChecks {
  using ValueChecks::allow;

  template <const auto& Limits>
  [[nodiscard]] bool allow(const Formula<Limits>& formula) const {
    return formula.expression || is_in(formula.fixed, Formula<Limits>::kLimits);
  }
  static bool allow(const Expression& expression) { return is_well_formed(expression); }

  [[nodiscard]] bool allow(const Instruction& instruction) const {
    if (instruction.op != Op::variable) return true;
    if (!is_between(instruction.value, 0, kVariablesPerParty * std::ssize(kNames<Party>) - 1) ||
        instruction.value % kVariablesPerParty >= std::ssize(kNames<Variable>))
      return false;
    const Rules& rules = stage.rules;
    const std::int32_t argument = instruction.argument;
    switch (variable_in(instruction)) {
      case Variable::cooldown:
      case Variable::charges: return rules.abilities.holds({argument});
      case Variable::buff:
      case Variable::buff_left: return rules.buffs.holds({argument});
      case Variable::stat: return rules.stats.holds({argument});
      case Variable::passive: return rules.passives.holds({argument});
      case Variable::tag: return rules.tags.holds({argument});
      case Variable::granted: return argument >= 0 && argument < std::ssize(kNames<Grant>);
      case Variable::count_of_enemies:
      case Variable::count_of_allies:
      case Variable::count_of_all: return allow(TagId{argument});
      default: return true;
    }
  }

  [[nodiscard]] bool allow(const Effect& effect) const {
    // An effect at the press is applied while its user's rules hold on to the list of actors.
    const bool is_simple = effect.to.whom == Whom::self && !makes_something(effect.kind) &&
                           effect.kind != EffectKind::group && effect.kind != EffectKind::vanish;
    if (effect.at == Timing::press && !is_simple) return false;
    switch (effect.kind) {
      case EffectKind::buff: return static_cast<bool>(effect.buff);
      case EffectKind::shoot: return static_cast<bool>(effect.projectile);
      case EffectKind::zone: return static_cast<bool>(effect.zone);
      case EffectKind::summon: return stage.summons.holds(effect.kit) && stage.summons[effect.kit];
      default: return true;
    }
  }

  static bool allow(const Stat& stat) { return stat.min <= stat.max; }
  static bool allow(const StatFormula& formula) { return static_cast<bool>(formula.stat); }
  static bool allow(const Modifier& modifier) { return static_cast<bool>(modifier.stat); }
  static bool allow(const Damage& damage) { return static_cast<bool>(damage.type); }
  static bool allow(const Aura& aura) { return static_cast<bool>(aura.buff); }
  static bool allow(const PassiveStacks& held) { return held.passive && is_in(held.stacks, kStacks); }
  static bool allow(const Item& item) { return is_points(item.heals); }
  static bool allow(const Mode& mode) { return is_wait(mode.transition) && is_points(mode.stray_damage); }
  static bool allow(const ComboRules& rules) { return is_wait(rules.window); }
  static bool allow(const ChairRules& rules) { return rules.drag.raw > 0 && is_in(rules.bounce, kChances); }
  static bool allow(const KnockoutRules& rules) { return is_wait_or_never(rules.game_over_after); }

  static bool allow(const Combo& combo) {
    return is_between(combo.sequence.size(), 2, kLongestCombo) && is_in(combo.bonus, kShares);
  }
  static bool allow(const Kit& kit) {
    return is_size(kit.box) && kit.abilities.size() <= kMostAbilities && are_distinct(kit.abilities) &&
           are_distinct(kit.modes);
  }
  static bool allow(const InteractionRules& rules) {
    return is_distance(rules.reach) && is_distance(rules.door_reach) && is_distance(rules.stop_short) &&
           is_distance(rules.drop_radius) && is_wait(rules.auto_revert);
  }
  static bool allow(const BehaviourRules& rules) {
    return is_distance(rules.notice) && is_distance(rules.home_radius) && is_distance(rules.personal_space) &&
           is_distance(rules.follow_distance) && is_wait_or_never(rules.forgive_after);
  }
  static bool allow(const GridRules& grid) {
    return (grid.cell.raw == 0 || is_in(grid.cell, kGridCells)) && is_size(grid.padding) &&
           is_distance(grid.clearance) && is_distance(grid.margin);
  }
  static bool allow(const PathRules& rules) {
    return std::ranges::all_of(std::array{rules.slack, rules.chase_slack, rules.home_slack, rules.chase_strays},
                               is_distance) &&
           is_wait(rules.chase_keeps) && is_wait(rules.chase_keeps_unseen) && is_wait_or_never(rules.leg_limit);
  }
  static bool allow(const MovementRules& rules) {
    const bool needs_frames = rules.pushing || rules.knockback_lasts || rules.has_grid();
    return (rules.frame_rate == 0 ? !needs_frames : is_in(rules.frame_rate, kFrameRates)) &&
           (rules.pushing || !rules.has_grid()) && is_distance(rules.push_depth) && is_distance(rules.knockback_cap) &&
           is_in(rules.walking_slows, kChances) && within(rules.kick_offset, kLongestReach * 2);
  }
  static bool allow(const Rules& rules) {
    return is_in(rules.decimals, kDecimals) && is_wait(rules.input_buffer) &&
           rules.characters.size() <= kMostCharacters &&
           is_between(rules.stats.size(), kBuiltInStats, kBuiltInStats + kMostStats) &&
           std::ranges::equal(built_in_stats(), std::span{rules.stats}.first(kBuiltInStats));
  }

  static bool allow(const Box& box) { return box.low.x <= box.high.x && box.low.y <= box.high.y; }
  static bool allow(const DoorSpec& door) { return door.between[0] && door.between[1]; }
  static bool allow(const Waypoint& waypoint) { return is_wait(waypoint.dwell); }
  static bool allow(const Priority& entry) { return is_wait(entry.hold); }
  static bool allow(const Entrant& entrant) { return entrant.name.archetype && is_size(entrant.scatter); }
  static bool allow(const Wave& wave) { return is_wait(wave.after) && wave.at >= 0_ms; }

  static bool allow(const ObjectSpec& object) {
    return is_size(object.box) && (object.kind != ObjectKind::item || object.item);
  }
  static bool allow(const Policy& policy) {
    return is_wait(policy.reaction.low) && is_between(policy.reaction.high, policy.reaction.low, kWaits.high) &&
           is_distance(policy.spacing);
  }

  [[nodiscard]] bool allow(const Archetype& archetype) const {
    if (!archetype.kit || !archetype.team) return false;
    const Kit& kit = stage.rules.kits[archetype.kit];
    const std::vector<Priority>& priorities = archetype.policy.priorities;
    const auto is_in_kit = [&](const Priority& entry) {
      return entry.slot >= 0 && entry.slot < std::ssize(kit.abilities) &&
             kit.abilities[static_cast<std::size_t>(entry.slot)] == entry.ability;
    };
    return std::ranges::all_of(priorities, is_in_kit) &&
           (archetype.controller != Controller::policy || !priorities.empty() || kit.abilities.empty()) &&
           archetype.bases.size() == stage.rules.stats.size() && has_mode(kit, archetype.mode) &&
           (!archetype.hp || is_in(*archetype.hp, kAmounts)) && is_distance(archetype.aggro) &&
           is_between(archetype.numbers_taken, 0, 2 * kMostActors);
  }

  static bool allow(const Stage& whole) {
    return is_between(whole.cast.count(), 1, kMostActors + 1) && whole.player().team == kHomeTeam &&
           whole.teams.size() <= kMostTeams && is_viewport(whole.viewport) &&
           (whole.summons.empty() || whole.summons.size() == whole.rules.kits.size()) &&
           whole.stat_order.size() == whole.rules.stats.size() && are_distinct(whole.stat_order);
  }

  [[nodiscard]] bool allow(const Expectation& expectation) const {
    const StatePath* const path = find_state_path(expectation.path);
    if (path == nullptr || (path->type == PathType::stat) != static_cast<bool>(expectation.stat)) return false;
    if (expectation.newcomer.archetype) return path->subject() == Subject::npc;
    return ids_of(stage, path->subject()).holds({expectation.subject});
  }

  [[nodiscard]] bool allow(const Step& step) const {
    switch (step.verb) {
      case Verb::resize: return is_viewport(step.size);
      case Verb::use: return !step.ability || std::ranges::count(stage.players_kit().abilities, step.ability) > 0;
      case Verb::mode: return step.mode && has_mode(stage.players_kit(), step.mode);
      case Verb::wait_until: return is_wait(step.takes) && is_between(step.waited, 0_ms, step.takes);
      case Verb::minigame: return is_wait(step.takes);
      case Verb::reveal:
      case Verb::hide:
      case Verb::place:
      case Verb::damage:
      case Verb::heal:
        return (step.who || step.newcomer.archetype) && !step.pointer.newcomer.archetype &&
               is_between(step.amount, 0, HealthScale{stage.rules.decimals}.most());
      case Verb::give:
      case Verb::take: return static_cast<bool>(step.item);
      default: return is_in(step.pointer.screen.x, kViewportSides) && is_in(step.pointer.screen.y, kViewportSides);
    }
  }

 private:
  static bool is_wait_or_never(Millis time) { return is_wait(time) || time == kNever; }
};

}  // namespace

// The stage stands before the script among a scenario's fields, so the checks on steps can rely on it.
void check_integrity(const Scenario& scenario) {
  check_values(scenario, ScenarioChecks{{scenario.stage, scenario.stage.cast.count()}}, "scenario");
  require(is_between(scenario.ends, 0_ms, kLongestRun), "the run's length");
  for (Millis last; const Step& step : scenario.script) {
    require(is_between(step.at, last, scenario.ends), "the order of its steps");
    last = step.at;
  }
}

}  // namespace spar
