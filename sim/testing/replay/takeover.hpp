// Playing on from a recorded moment, through the same steps as a script.
#pragma once

#include "core/model/fight.hpp"
#include "replay/recording.hpp"

namespace spar {

class Takeover {
 public:
  // Later steps are dropped, and the player's policy and held keys are let go.
  Takeover(Recording& from, Millis time);

  // Takes effect at the next millisecond.
  void input(Step step);
  // These add a step only for a change. A name that is no key's is ignored.
  void set_key(std::string_view name, bool is_down);
  // Which key is meant by the one that stands where `place` does on a US keyboard, and has `letter` on it. Movement
  // goes by the place, unless the letter has a job of its own.
  [[nodiscard]] std::string_view key_meant(std::string_view place, std::string_view letter) const;
  void hover(const Pointer& pointer);
  // A click, unless it starts an ability that can be held.
  void press_button(const Pointer& pointer);
  void release_button();
  void play_for(Millis length);

  // What was played, closed by an `expect` step.
  [[nodiscard]] Scenario result() const;

  [[nodiscard]] const State& state() const { return fight_.state; }
  [[nodiscard]] const Events& events() const { return events_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }

 private:
  Scenario scenario_;
  Events events_;
  Fight fight_;
  Timeline timeline_;
  std::vector<Key> held_;
  Pointer hovered_;
  Pointer held_on_;
};

}  // namespace spar
