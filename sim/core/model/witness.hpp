// Someone who watches the rules at work, in order to explain them. A fight plays the same with one as without.
#pragma once

#include <span>

#include "core/model/fight.hpp"

namespace spar {

struct Hit;

// A hit that is avoided has one of the first two as its only step.
SPAR_ENUM(HitStage, hit_chance, avoid_chance, base, roll, times, critical, dealt_bonus, dealt_by_type, taken_bonus,
          taken_by_type, guard);

struct HitStep {
  HitStage stage = HitStage::base;
  Number factor;  // Or the chance, or the top of the roll.
  Number amount;  // After this step.
};

class Witness {
 public:
  Witness() = default;
  Witness(const Witness&) = delete;
  Witness& operator=(const Witness&) = delete;
  virtual ~Witness() = default;

  // The event is the last of the log.
  virtual void on_event(const Fight& fight) = 0;
  // The hit's Result is the last of those pending, unless it was avoided.
  virtual void on_hit(Fight& fight, const Hit& hit, const Cause& cause, std::span<const HitStep> steps) = 0;
  // The signal is the last of those pending.
  virtual void on_signal(const Fight& fight, const Cause* from) = 0;
  // Until the next call, new results come from this signal, or with none from no signal.
  virtual void on_turn_of(const Fight& fight, const Signal* signal) = 0;
  // The pending results are about to be applied.
  virtual void on_round(const Fight& fight) = 0;
  // Until the next call, events come from this result.
  virtual void on_applying(const Fight& fight, const Result* result) = 0;
  // The next event tells of this.
  virtual void on_wound(const Fight& fight, const Result& result, Health lost) = 0;
  // It is where it ended.
  virtual void on_end_of(const Thing& thing) = 0;
  // Everyone has decided, and nobody has pressed yet.
  virtual void on_decisions(const Fight& fight) = 0;
};

}  // namespace spar
