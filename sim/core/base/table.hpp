// Typed ids, and flat arrays that only their own kind of id can index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/assert.hpp"
#include "core/base/fields.hpp"

namespace spar {

template <class Tag>
struct Id {
  std::int32_t raw = -1;

  constexpr explicit operator bool() const { return raw >= 0; }
  constexpr bool operator==(const Id&) const = default;
};

using AbilityId = Id<struct AbilityTag>;
using AccountId = Id<struct AccountTag>;
using ActorId = Id<struct ActorTag>;
using ArchetypeId = Id<struct ArchetypeTag>;
using BuffId = Id<struct BuffTag>;
using CharacterId = Id<struct CharacterTag>;
using ComboId = Id<struct ComboTag>;
using CueId = Id<struct CueTag>;
using DamageTypeId = Id<struct DamageTypeTag>;
using DoorId = Id<struct DoorTag>;
using ItemId = Id<struct ItemTag>;
using KitId = Id<struct KitTag>;
using LockId = Id<struct LockTag>;
using ModeId = Id<struct ModeTag>;
using ObjectId = Id<struct ObjectTag>;
using ObjectiveId = Id<struct ObjectiveTag>;
using PassiveId = Id<struct PassiveTag>;
using ProjectileId = Id<struct ProjectileTag>;
using RoomId = Id<struct RoomTag>;
using SlotId = Id<struct SlotTag>;  // One actor's copy of one ability.
using StatId = Id<struct StatTag>;
using TagId = Id<struct TagTag>;
using TeamId = Id<struct TeamTag>;
using ZoneId = Id<struct ZoneTag>;

// The ids from `first` up to, but not including, `last`.
template <class IdType>
struct IdRange {
  struct Iterator {
    IdType id;
    constexpr IdType operator*() const { return id; }
    constexpr void operator++() { ++id.raw; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  std::int32_t first = 0;
  std::int32_t last = 0;
  SPAR_FIELDS(IdRange, first, last);

  [[nodiscard]] constexpr std::int32_t count() const { return last - first; }
  [[nodiscard]] constexpr bool holds(IdType id) const { return id.raw >= first && id.raw < last; }
  [[nodiscard]] constexpr Iterator begin() const { return {{first}}; }
  [[nodiscard]] constexpr Iterator end() const { return {{last}}; }

  template <class Test>
  [[nodiscard]] constexpr bool any(const Test& test) const {
    for (IdType id{first}; id.raw < last; ++id.raw) {
      if (test(id)) return true;
    }
    return false;
  }
};

template <class IdType, class Row>
class Table : public std::vector<Row> {
 public:
  using std::vector<Row>::vector;

  Row& operator[](IdType id) {
    SPAR_ASSERT(holds(id));
    return this->data()[id.raw];
  }
  const Row& operator[](IdType id) const {
    SPAR_ASSERT(holds(id));
    return this->data()[id.raw];
  }

  [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(this->size()); }
  [[nodiscard]] IdRange<IdType> ids() const { return {0, count()}; }
  [[nodiscard]] bool holds(IdType id) const { return id && id.raw < count(); }

  IdType add(Row row) {
    this->push_back(std::move(row));
    return {count() - 1};
  }

  [[nodiscard]] IdType find(std::string_view name) const {
    for (const IdType id : ids()) {
      if ((*this)[id].name == name) return id;
    }
    return {};
  }
};

}  // namespace spar
