// Where the damage comes from, and why fights are lost.
#pragma once

#include <string>
#include <vector>

#include "balance/statistics.hpp"
#include "core/model/fight.hpp"

namespace spar {

// A projectile or a zone counts as whatever made it. `kit` is a kit's own triggers.
SPAR_ENUM(SourceKind, ability, buff, passive, kit, summon, script);

constexpr Millis kLastMoments = 5000_ms;

struct DamageSource {
  bool is_taken = false;  // By the player's side. If not, that side dealt it.
  std::string who;        // An id of the scenario, without a member's number. For a summon, its owner's.
  SourceKind kind = SourceKind::ability;
  std::string name;
  Moments damage;  // Of the fights in which it did any.
  std::int64_t largest = 0;
  Bin last_blows;
  WideSum in_last_moments;  // Of lost fights, to those whose fall lost them.
  SPAR_FIELDS(DamageSource, is_taken, who, kind, name, damage, largest, last_blows, in_last_moments);
};

struct Attribution {
  std::int64_t fights = 0;            // Those of a part before version 3 are not among them.
  std::vector<DamageSource> sources;  // Once merged, in the order of their names.
  std::vector<Bin> lost_in_wave;      // By how many waves had come.
  SPAR_FIELDS(Attribution, fights, sources, lost_in_wave);

  void merge(const Attribution& other);
};

// Adds the wounds of one stage's fights to one Attribution. It allocates only for a source that is new.
class SourceKeeper {
 public:
  explicit SourceKeeper(const Stage& stage) : stage_(stage), known_(stage.archetypes.size() + 1) {}

  void add(const State& state, const std::vector<Wound>& wounds, std::int64_t fight, Attribution& sum);

 private:
  struct Key {
    bool is_taken = false;
    SourceKind kind = SourceKind::script;
    std::int32_t id = -1;
    bool operator==(const Key&) const = default;
  };

  std::size_t row_of(const State& state, const Wound& wound, bool is_taken, Attribution& sum);
  std::size_t add_row(ArchetypeId who, Key key, Attribution& sum);
  [[nodiscard]] std::string name_for(Key key) const;
  void add_loss(const State& state, const std::vector<Wound>& wounds, std::int64_t fight, Attribution& sum);

  const Stage& stage_;
  std::vector<std::vector<std::pair<Key, std::size_t>>> known_;  // For nobody, and then for each archetype.
  std::vector<Health> in_this_fight_;                            // By row.
};

}  // namespace spar
