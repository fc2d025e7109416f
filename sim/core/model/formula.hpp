// A number in the rules, which may be a formula, and the names that a formula can use.
#pragma once

#include "core/base/expression.hpp"
#include "core/base/table.hpp"
#include "core/model/limits.hpp"

namespace spar {

// A plain value is checked against the limits at load, and a formula's result is held within them.
template <const auto& Limits>
struct Formula {
  using Value = std::remove_cvref_t<decltype(Limits.low)>;
  static constexpr Range<Value> kLimits = Limits;

  Value fixed{};
  Shared<Expression> expression;
  SPAR_FIELDS(Formula, fixed, expression);

  [[nodiscard]] bool is_zero() const { return !expression && fixed == Value{}; }
  static Value held(Number result) {
    return from_number<Value>(std::clamp(result, to_number(Limits.low), to_number(Limits.high)));
  }
};

using Wait = Formula<kWaits>;
using Interval = Formula<kIntervals>;
using Distance = Formula<kDistances>;
using Offset = Formula<kOffsets>;
using Chance = Formula<kChances>;
using Share = Formula<kShares>;
using Amount = Formula<kAmounts>;
using Count = Formula<kCounts>;
using Degrees = Formula<kDegrees>;
using AnyNumber = Formula<kNumbers>;

// A formula's instruction names a Variable and whose it is. Its `argument` is an AbilityId for `cooldown` and
// `charges`; a BuffId for `buff` and `buff_left`; and a StatId, PassiveId, TagId, DamageTypeId or Grant for the like.
// A count's is its TagId, or none for everyone.
SPAR_ENUM(Variable, time, distance, enemies, enemies_attacking, hp, max_hp, hp_percent, uses, attacking, telegraphing,
          impact_in, cooldown, charges, mode, shield, resource, combo, stunned, buff, buff_left, hostile, damage_taken,
          x, y, stat, passive, tag, granted, ko, wave, count_of_enemies, count_of_allies, count_of_all, place_in_team,
          stacks, potency, luck, hit_damage, hit_dealt, hit_proc, hit_critical, hit_targets, hit_chained, hit_type,
          age);

// `source` applied the buff or made the thing, and `owner` summoned `self`.
SPAR_ENUM(Party, self, target, source, owner);

constexpr std::int32_t kVariablesPerParty = 256;

constexpr Instruction reading_of(Variable variable, Party party = Party::self, std::int32_t argument = 0) {
  return {Op::variable, static_cast<std::int64_t>(index_of(variable) + index_of(party) * kVariablesPerParty), argument};
}
constexpr Variable variable_in(const Instruction& instruction) {
  return static_cast<Variable>(instruction.value % kVariablesPerParty);
}
constexpr Party party_in(const Instruction& instruction) {
  return static_cast<Party>(instruction.value / kVariablesPerParty);
}

// A number that every actor has. Its value is (base + all `add`) × (1 + all `increase`) × each `multiply`.
struct Stat {
  std::string name;
  AnyNumber base;
  Number min = kNumbers.low;
  Number max = kNumbers.high;
  SPAR_FIELDS(Stat, name, base, min, max);
};

// These come before the stats that a rule set declares. The last four are what a buff's `modifies` changes.
constexpr StatId kMaxHp{0};
constexpr StatId kSpeed{1};
constexpr StatId kDamageBonus{2};
constexpr StatId kDamageTakenBonus{3};
constexpr StatId kHitBonus{4};
constexpr StatId kCritBonus{5};
constexpr std::int32_t kBuiltInStats = 6;

inline Table<StatId, Stat> built_in_stats() {
  Table<StatId, Stat> stats{{"max_hp", {number(100)}, {}, kAmounts.high},
                            {"speed", {number(150)}, {}, to_number(kSpeeds.high) * 100}};
  for (const char* const name : {"damage_bonus", "damage_taken_bonus", "hit_bonus", "crit_bonus"})
    stats.add({name, {}, -kLargestBonus, kLargestBonus});
  return stats;
}

struct StatFormula {
  StatId stat;
  AnyNumber value;
  SPAR_FIELDS(StatFormula, stat, value);
};

}  // namespace spar
