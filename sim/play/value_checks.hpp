// The walk that checks every value in a stored record, and what a value of a basic type must satisfy wherever it
// stands.
#pragma once

#include "play/integrity.hpp"

namespace spar {

template <class T>
constexpr bool is_between(T value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
  return is_in(value, {low, high});
}

constexpr bool is_wait(Millis time) { return is_in(time, kWaits); }
constexpr bool is_distance(Length length) { return is_in(length, kDistances); }
constexpr bool is_size(Vec size) { return is_distance(size.x) && is_distance(size.y); }
constexpr bool is_points(std::int32_t points) { return is_in(number(points), kAmounts); }
bool is_viewport(Pixel size);

// A kit with modes is always in one of them.
bool has_mode(const Kit& kit, ModeId mode);

// Ids may be none here. A record that needs one says so itself.
struct ValueChecks {
  const Stage& stage;
  std::int32_t actors = 0;
  std::int32_t slots = 0;
  std::int32_t accounts = 0;

  template <class Tag>
  [[nodiscard]] bool allow(Id<Tag> id) const {
    return is_between(id.raw, -1, count_of(id) - 1);
  }
  [[nodiscard]] bool allow(Topic topic) const;
  [[nodiscard]] bool allow(Widget widget) const;

  static bool allow(Length length) { return is_between(length, -kFloorEdge * 3, kFloorEdge * 3); }
  static bool allow(Pixel pixel) { return allow(pixels(pixel.x)) && allow(pixels(pixel.y)); }
  static bool allow(Speed speed) { return is_in(speed, kSpeeds); }
  static bool allow(Percent share) { return is_between(share, -kShares.high, kShares.high * 2); }
  static bool allow(Number value) { return is_in(value, kNumbers); }
  static bool allow(Millis time) { return is_between(time, kLongAgo, kLongestRun * 6) || time == kNever; }
  static bool allow(ActorName name) { return name.number >= 0; }

  template <class Enum>
  [[nodiscard]] bool allow(Flags<Enum> flags) const {
    return std::uint64_t{flags.raw} >> kNames<Enum>.size() == 0;
  }

  // For any other type. It stops that from converting into one of those above. No template here may be static, or clang
  // cannot choose between it and this.
  template <class T>
  void allow(const T& /*unchecked*/) const {}

 private:
  // With no overload for a new kind of id, a record that holds one does not compile.
  [[nodiscard]] std::int32_t count_of(AbilityId /*tag*/) const { return stage.rules.abilities.count(); }
  [[nodiscard]] std::int32_t count_of(AccountId /*tag*/) const { return accounts; }
  [[nodiscard]] std::int32_t count_of(ActorId /*tag*/) const { return actors; }
  [[nodiscard]] std::int32_t count_of(ArchetypeId /*tag*/) const { return stage.archetypes.count(); }
  [[nodiscard]] std::int32_t count_of(BuffId /*tag*/) const { return stage.rules.buffs.count(); }
  [[nodiscard]] std::int32_t count_of(CharacterId /*tag*/) const { return stage.rules.characters.count(); }
  [[nodiscard]] std::int32_t count_of(CueId /*tag*/) const { return stage.rules.cues.count(); }
  [[nodiscard]] std::int32_t count_of(DamageTypeId /*tag*/) const { return stage.rules.damage_types.count(); }
  [[nodiscard]] std::int32_t count_of(DoorId /*tag*/) const { return stage.plan.doors.count(); }
  [[nodiscard]] std::int32_t count_of(ItemId /*tag*/) const { return stage.rules.items.count(); }
  [[nodiscard]] std::int32_t count_of(KitId /*tag*/) const { return stage.rules.kits.count(); }
  [[nodiscard]] std::int32_t count_of(LockId /*tag*/) const { return stage.rules.locks.count(); }
  [[nodiscard]] std::int32_t count_of(ModeId /*tag*/) const { return stage.rules.modes.count(); }
  [[nodiscard]] std::int32_t count_of(ObjectId /*tag*/) const { return stage.objects.count(); }
  [[nodiscard]] std::int32_t count_of(PassiveId /*tag*/) const { return stage.rules.passives.count(); }
  [[nodiscard]] std::int32_t count_of(ProjectileId /*tag*/) const { return stage.rules.projectiles.count(); }
  [[nodiscard]] std::int32_t count_of(RoomId /*tag*/) const { return stage.plan.rooms.count(); }
  [[nodiscard]] std::int32_t count_of(SlotId /*tag*/) const { return slots; }
  [[nodiscard]] std::int32_t count_of(StatId /*tag*/) const { return stage.rules.stats.count(); }
  [[nodiscard]] std::int32_t count_of(TagId /*tag*/) const { return stage.rules.tags.count(); }
  [[nodiscard]] std::int32_t count_of(TeamId /*tag*/) const { return stage.teams.count(); }
  [[nodiscard]] std::int32_t count_of(ZoneId /*tag*/) const { return stage.rules.zones.count(); }
  [[nodiscard]] std::int64_t count_of(SubjectKind kind) const;
};

inline void require_of_field(bool holds, std::string_view field) {
  if (!holds) throw DecodeError("a value in `" + std::string{field} + "` makes no sense");
}

template <class T>
constexpr bool kIsListOfIds = false;
template <class Tag>
constexpr bool kIsListOfIds<std::vector<Id<Tag>>> = true;

// Requires `checks.allow(x)` of the value and of all that it holds, wherever there is an overload for the type.
// A record comes after its fields, so its own check can rely on them. The decoder has limited the depth.
// NOLINTBEGIN(misc-no-recursion): effects and patterns nest.
template <class T, class Checks>
void check_values(const T& value, const Checks& checks, std::string_view field) {
  if constexpr (Record<T>) {
    for_each_field(value, value, [&](std::string_view name, const auto& each, const auto& /*same*/) {
      check_values(each, checks, name);
    });
  } else if constexpr (requires { value.data(); } && !std::is_same_v<T, std::string>) {
    for (const auto& element : value) check_values(element, checks, field);
  }
  if constexpr (!std::is_void_v<decltype(checks.allow(value))>) require_of_field(checks.allow(value), field);
  if constexpr (kIsListOfIds<T>) require_of_field(std::ranges::count(value, typename T::value_type{}) == 0, field);
}
// NOLINTEND(misc-no-recursion)

}  // namespace spar
