// Plays routines, each on a copy of one opening state.
#pragma once

#include <memory>

#include "play/playback.hpp"
#include "search/routine.hpp"

namespace spar {

class RoutinePlayer {
 public:
  // The scenario's script holds only its staging.
  RoutinePlayer(const Scenario& scenario, const std::vector<Input>& inputs, Millis least_gap);

  // Up to the outcome, or to `until`. The inputs that it makes are added to `record`.
  const State& play(const Routine& routine, Millis until, Script* record = nullptr);

  // All that it has done so far: a step is one actor at one instant.
  [[nodiscard]] std::int64_t steps() const { return steps_; }

  // In the latest play.
  [[nodiscard]] std::size_t moves_made() const { return moves_made_; }

 private:
  void open_at(Millis time);
  void wait_until(Millis time);
  void send(Step& step);
  void make(const Move& move);
  void close_in(const Aim& aim, Length range);
  void wait_for_attack();
  [[nodiscard]] bool is_over() const { return fight_.state.outcome != Outcome::undecided || fight_.now() >= until_; }

  const Scenario& scenario_;
  std::vector<Input> inputs_;
  Millis least_gap_;
  State opening_;
  Fight fight_;
  std::unique_ptr<Awaiting> staging_;
  Script* record_ = nullptr;
  Millis until_;
  Millis next_input_;
  std::int64_t steps_ = 0;
  std::size_t moves_made_ = 0;
};

}  // namespace spar
