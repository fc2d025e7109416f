// Every limit on a rule or a fight, once. The forms, the checks on stored files and the formulas all read these.
// They are chosen so that no arithmetic in the core can overflow.
#pragma once

#include "core/base/number.hpp"
#include "core/space/geometry.hpp"

namespace spar {

template <class T>
constexpr bool is_in(T value, Range<T> limits) {
  return value >= limits.low && value <= limits.high;
}

inline constexpr Range<Millis> kWaits{0_ms, 3'600'000_ms};
inline constexpr Range<Millis> kIntervals{1_ms, kWaits.high};
inline constexpr Range<Length> kDistances{{}, kLongestReach};
inline constexpr Range<Length> kOffsets{-kLongestReach, kLongestReach};
inline constexpr Range<Speed> kSpeeds{{}, pixels_per_second(100'000)};
inline constexpr Range<Percent> kChances{{}, kWhole};
inline constexpr Range<Percent> kShares{{}, percent(10'000)};
inline constexpr Range<Number> kAmounts{{}, number(1'000'000)};  // Of health, damage, shield or a resource.
inline constexpr Range<Number> kNumbers{-kLargestNumber, kLargestNumber};
inline constexpr Range<Number> kDegrees{number(-36'000), number(36'000)};
inline constexpr Range<std::int32_t> kAngles{1, 180};
inline constexpr Range<std::int32_t> kUses{1, 100};  // An ability's charges, or its repeats.
inline constexpr Range<std::int32_t> kStacks{1, 1000};
inline constexpr Range<std::int32_t> kCounts{0, 10'000};
inline constexpr Range<std::int32_t> kDecimals{0, 3};
inline constexpr Range<std::int32_t> kViewportSides{0, 16'384};

constexpr Number kMostDamage = kAmounts.high * 100;  // Of one hit, after its modifiers.
constexpr Number kLargestBonus = number(100);        // That `modifies` adds up to.

constexpr std::size_t kMostAbilities = 32;  // In one kit.
constexpr std::size_t kLongestCombo = 6;
constexpr std::size_t kMostCharacters = 24;
constexpr std::size_t kMostStats = 200;
constexpr std::size_t kMostTeams = 32;

// In one fight. The player is not counted.
constexpr std::int32_t kMostActors = 10'000;
// At one time.
constexpr std::size_t kMostThings = 20'000;
constexpr std::size_t kMostStatuses = 5000;  // On one actor.
// In one instant: the triggers that fire, and all that they and selectors lead to.
constexpr std::int32_t kMostConsequences = 200'000;

}  // namespace spar
