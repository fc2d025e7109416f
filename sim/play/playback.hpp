// Playing a script through the rules.
#pragma once

#include <functional>
#include <span>

#include "core/clock/clock.hpp"
#include "play/scenario.hpp"

namespace spar {

// Called for each step that is a check, in its place among the steps of its instant.
using OnCheck = std::function<void(const Step& step, const State& state)>;

// While this lives, the fight is not won if one of the steps from `next` on reveals a foe.
class Awaiting {
 public:
  Awaiting(Fight& fight, std::span<const Step> script);
  Awaiting(const Awaiting&) = delete;
  Awaiting& operator=(const Awaiting&) = delete;
  ~Awaiting() { fight_.is_awaited = nullptr; }

  [[nodiscard]] Millis next_at() const { return next == end_ ? kNever : next->at; }

  std::span<const Step>::iterator next;

 private:
  Fight& fight_;
  std::span<const Step>::iterator end_;
};

// Within an instant that is open.
void apply_step(Fight& fight, const Step& step);

// Resolves every instant after the fight's time, up to and including `until`, with the steps that fall in them.
void play_until(Fight& fight, std::span<const Step> script, Millis until, const OnCheck& on_check = {},
                StopAt stop = StopAt::time);

// Plays the scenario as far as `until`, and says whether the run is over. A fight's outcome ends it only
// once the script has run out, so that no check is ever skipped.
bool play_run(Fight& fight, const Scenario& scenario, Millis until = kNever, const OnCheck& on_check = {});

// Nothing changes before this.
Millis next_instant(const Fight& fight, std::span<const Step> script);

}  // namespace spar
