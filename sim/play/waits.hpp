// `wait_until` steps. A script is played once to find when its waits end, so all else sees steps at fixed times.
#pragma once

#include <span>

#include "core/model/fight.hpp"
#include "play/scenario.hpp"

namespace spar {

bool has_waits(std::span<const Step> script);

// Whether a condition reads `target` or `distance`. Such a one is met if it holds with any NPC as the target.
bool names_a_target(const Expression& condition);

bool is_met(const Fight& fight, const Step& wait);

struct TimedScript {
  std::vector<Step> script;
  Millis ends;
};

// The script with the times that it has in that fight. A step that a wait has made late follows it at once.
TimedScript timed_script(const Scenario& scenario, std::uint64_t fight_number);

}  // namespace spar
