// Health, and the pools beside it: a shield or a resource, which refill a point at a time without being ticked.
#pragma once

#include "core/model/formula.hpp"

namespace spar {

// In the rule set's smallest unit: with `decimals: 2`, a hundredth of a point.
using Health = std::int64_t;

class HealthScale {
 public:
  constexpr explicit HealthScale(std::int32_t decimals)
      : point_(std::array<Health, 4>{1, 10, 100, 1000}[static_cast<std::size_t>(decimals)]) {}

  [[nodiscard]] constexpr Health point() const { return point_; }
  [[nodiscard]] constexpr Health most() const { return of(kAmounts.high); }
  // Rounded half up.
  [[nodiscard]] constexpr Health of(Number points) const { return rounded(points * point_); }
  [[nodiscard]] constexpr Number in_points(Health health) const { return {health * (kOne.raw / point_)}; }

 private:
  Health point_;
};

struct PoolRules {
  Amount max;  // Zero turns it off.
  Wait delay;  // Without being drawn on, before it starts to refill.
  Wait every;  // For each point; zero if it never refills.
  SPAR_FIELDS(PoolRules, max, delay, every);
};

struct Pool {
  Health level = 0;              // At `refills_from`, and until then.
  Millis refills_from = kNever;  // Never, for an actor who has no such pool.
  Millis delay;
  Millis every;
  std::int32_t point = 1;
  Health max = 0;
  SPAR_FIELDS(Pool, level, refills_from, delay, every, point, max);

  [[nodiscard]] constexpr bool exists() const { return refills_from != kNever; }

  [[nodiscard]] constexpr Health at(Millis now) const {
    if (level >= max || now <= refills_from || every == 0_ms) return level;
    return std::min(max, level + Health{(now - refills_from).raw / every.raw} * point);
  }

  // The first instant at which it holds this much, if it is left alone.
  [[nodiscard]] constexpr Millis reaches(Health wanted) const {
    if (level >= wanted) return 0_ms;
    if (wanted > max || every == 0_ms) return kNever;
    const std::int64_t time = refills_from.raw + (wanted - level + point - 1) / point * every.raw;
    return time > kLongestRun.raw ? kNever : Millis{static_cast<std::int32_t>(time)};
  }

  // Returns how much was there to take. With no delay, the point that is on its way is not lost.
  constexpr Health draw(Millis now, Health amount) {
    const bool keeps_beat = delay == 0_ms && at(now) < max;
    catch_up(now);
    const Health taken = std::min(amount, level);
    level -= taken;
    if (!keeps_beat) refills_from = now + delay;
    return taken;
  }

  constexpr void add(Millis now, Health amount, Health limit) {
    catch_up(now);
    level = std::min(level + amount, limit);
  }

  // Counts the points that have come by now into `level`.
  constexpr void catch_up(Millis now) {
    level = at(now);
    if (!exists() || every == 0_ms) refills_from = now;
    if (now > refills_from) refills_from = now - Millis{(now - refills_from).raw % every.raw};
  }
};

}  // namespace spar
