// Counter-based random numbers. Each (seed, fight, actor, purpose) has a stream of its own, so a change
// that shifts one kind of draw leaves every other kind as it was, and paired fights stay comparable.
#pragma once

#include <cstdint>

#include "core/base/table.hpp"
#include "core/base/units.hpp"

namespace spar {

SPAR_ENUM(Purpose, hit, critical, damage, reaction, fumble, dodge, dodge_reaction, spread, patrol, pick, avoid, chance,
          luck);

constexpr unsigned kPurposeBits = 4;
static_assert(kNames<Purpose>.size() <= 1U << kPurposeBits, "one more would take over the next actor's dice");

// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31U;
}

constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15U;

class Roll {
 public:
  constexpr explicit Roll(std::uint64_t bits) : bits_(bits >> 32U) {}

  [[nodiscard]] constexpr std::int32_t between(std::int32_t low, std::int32_t high) const {
    return low + static_cast<std::int32_t>(bits_ * static_cast<std::uint64_t>(high - low + 1) >> 32U);
  }
  [[nodiscard]] constexpr Millis between(Range<Millis> range) const { return {between(range.low.raw, range.high.raw)}; }
  [[nodiscard]] constexpr bool under(Percent chance) const { return between(0, kWhole.raw - 1) < chance.raw; }

 private:
  std::uint64_t bits_;
};

struct Dice {
  std::uint64_t key = 0;
  SPAR_FIELDS(Dice, key);

  // Draw number `count` of one stream.
  [[nodiscard]] constexpr Roll roll(ActorId actor, Purpose purpose, std::uint64_t count) const {
    const std::uint64_t stream = static_cast<std::uint64_t>(actor.raw) << kPurposeBits | index_of(purpose);
    return Roll{scramble(key + (stream << 46U | count) * kGoldenRatio)};
  }

  // Dice of their own for draw number `count` of what `stream` stands for, such as one item's trigger.
  [[nodiscard]] constexpr Dice branch(std::uint64_t stream, std::uint64_t count) const {
    return {scramble((key ^ stream) + count * kGoldenRatio)};
  }
};

constexpr Dice dice_for(std::uint64_t seed, std::uint64_t fight) {
  return {scramble(scramble(seed + kGoldenRatio) ^ scramble((fight + 2) * kGoldenRatio + 1))};
}

}  // namespace spar
