// A run that a program drives, and that can be saved as a scenario. Everything here throws InputError.
#pragma once

#include <set>

#include "live/live_fight.hpp"
#include "live/opening.hpp"

namespace spar {

class LiveRun {
 public:
  explicit LiveRun(OpenedScenario opened);

  [[nodiscard]] const LiveFight& fight() const { return fight_; }

  // Whether the run is over.
  bool play_until(Millis time);

  // One step or a list, as a script has them. It stops at a check that does not hold.
  void take_steps(std::string_view yaml);
  // A step only if it changes how the key is.
  void set_key(std::string_view name, bool is_down);

  // It ends in the fight's closed_state().
  [[nodiscard]] std::string scenario_text() const;

 private:
  [[nodiscard]] bool is_open_ended() const;
  [[nodiscard]] Millis latest_step() const;
  void go_to(Millis time);
  void take(Step step);
  void check(const Step& step);
  void wait_for(const Step& wait);
  [[nodiscard]] InputError run_is_over() const;

  std::shared_ptr<const OpenedScenario> opened_;
  LiveFight fight_;
  std::vector<Step> taken_;
  std::set<Key> held_;
  std::set<std::string> snapshots_;
  std::size_t events_counted_ = 0;
  bool has_had_input_ = false;
};

}  // namespace spar
