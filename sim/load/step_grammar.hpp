// What the steps of every script share: a time that never goes back, one verb, and snapshots with names of their own.
#pragma once

#include <unordered_map>

#include "load/form.hpp"
#include "play/scenario.hpp"

namespace spar {

class StepGrammar {
 public:
  explicit StepGrammar(Millis ends, Millis starts = 0_ms) : ends_(ends), now_{0, starts}, latest_(starts) {}

  // One time through the steps of a `repeat`. `at` counts from its start, and a snapshot's name takes its suffix.
  struct Round {
    RelativeTime starts;
    std::string suffix;
  };

  // Returns the step's time, if no wait takes any.
  Millis begin_step(Form& form);

  [[nodiscard]] RelativeTime now() const { return now_; }
  // Both blame `key` if the time cannot be.
  bool move_to(const Form& form, std::string_view key, RelativeTime time);
  void wait(const Form& form, std::string_view key, Millis within);

  Round round;

  // Whether the step has this verb, with a good value or not.
  bool has_verb(const Form& form, std::string_view verb);

  void claim_snapshot_name(const Form& form, const std::string& name);
  void end_step(const Form& form, std::string_view example) const;

 private:
  [[nodiscard]] Range<Millis> bounds_of(RelativeTime time) const;

  Millis ends_;
  RelativeTime now_;
  Millis latest_;  // Of the steps so far, if every wait is as long as it may be.
  std::vector<Range<Millis>> wait_ends_ = std::vector<Range<Millis>>(1);  // The soonest and the latest of each.
  std::vector<std::string_view> verbs_;
  std::unordered_map<std::string, int> snapshots_;
};

}  // namespace spar
