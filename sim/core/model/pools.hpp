// A shield or a resource: a number that refills a point at a time, worked out from the time and never ticked.
#pragma once

#include "core/base/units.hpp"

namespace spar {

struct PoolRules {
  std::int32_t max = 0;  // Zero turns it off.
  Millis delay;          // Without being drawn on, before it starts to refill.
  Millis every;          // For each point; zero if it never refills.
  SPAR_FIELDS(PoolRules, max, delay, every);
};

struct Pool {
  std::int32_t level = 0;        // At `refills_from`, and until then.
  Millis refills_from = kNever;  // Never, for an actor who has no such pool.
  SPAR_FIELDS(Pool, level, refills_from);

  static constexpr Pool full(const PoolRules& rules) { return rules.max > 0 ? Pool{rules.max, 0_ms} : Pool{}; }
  [[nodiscard]] constexpr bool exists() const { return refills_from != kNever; }

  [[nodiscard]] constexpr std::int32_t at(const PoolRules& rules, Millis now) const {
    if (level >= rules.max || now <= refills_from || rules.every == 0_ms) return level;
    return std::min(rules.max, level + (now - refills_from).raw / rules.every.raw);
  }

  // The first instant at which it holds this much, if it is left alone.
  [[nodiscard]] constexpr Millis reaches(const PoolRules& rules, std::int32_t wanted) const {
    if (level >= wanted) return 0_ms;
    if (wanted > rules.max || rules.every == 0_ms) return kNever;
    const std::int64_t time = refills_from.raw + std::int64_t{wanted - level} * rules.every.raw;
    return time > kLongestRun.raw ? kNever : Millis{static_cast<std::int32_t>(time)};
  }

  // Returns how much was there to take.
  constexpr std::int32_t draw(const PoolRules& rules, Millis now, std::int32_t amount) {
    const std::int32_t taken = std::min(amount, at(rules, now));
    *this = {at(rules, now) - taken, now + rules.delay};
    return taken;
  }

  // The point that is on its way is not lost.
  constexpr void add(const PoolRules& rules, Millis now, std::int32_t amount, std::int32_t limit) {
    const std::int32_t raised = std::min(at(rules, now) + amount, limit);
    if (!exists() || rules.every == 0_ms) refills_from = now;
    if (now > refills_from) refills_from = now - Millis{(now - refills_from).raw % rules.every.raw};
    level = raised;
  }
};

}  // namespace spar
