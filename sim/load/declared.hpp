// The names that a rule set defines. Its parts name each other, so all are declared before any is read.
#pragma once

#include <mutex>
#include <optional>

#include "core/model/rules.hpp"
#include "load/expression_parser.hpp"
#include "load/form.hpp"

namespace spar {

class Declared {
 public:
  // From the map that is being read, or if the form is describing, from the rules.
  Declared(const Form& rule_set, const Rules& rules, std::vector<LookUpTable> tables);

  // All that formulas and conditions can name.
  [[nodiscard]] const Vocabulary& vocabulary() const;

  std::int32_t decimals;
  Table<AbilityId, Name> abilities;
  Table<BuffId, Name> buffs;
  Table<PassiveId, Name> passives;
  Table<ProjectileId, Name> projectiles;
  Table<ZoneId, Name> zones;
  Table<KitId, Name> kits;
  Table<ModeId, Name> modes;
  Table<StatId, Name> stats;
  Table<DamageTypeId, Name> damage_types;
  Table<TagId, Name> tags;

 private:
  std::vector<LookUpTable> tables_;
  // Many rule sets have no formula, and scenarios are loaded on several threads.
  mutable std::once_flag has_vocabulary_;
  mutable std::optional<Vocabulary> vocabulary_;
};

// Whether a stat of this name would be hidden by one of the names that formulas already have.
bool is_reserved_name(std::string_view name);

}  // namespace spar
