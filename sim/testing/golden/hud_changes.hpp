// The HUDs that a report of a failure shows.
#pragma once

#include "run/run.hpp"
#include "trace/trace.hpp"

namespace spar {

struct HudChange {
  std::string heading;
  std::optional<Hud> before;  // The golden's.
  Hud after;
  std::string lines;  // Of the elements that differ, each after `- ` or `+ `. With no `before`, all of them.
};

// For the first few snapshots that differ.
std::vector<HudChange> hud_changes(std::string_view expected, std::string_view actual,
                                   const std::vector<Mismatch>& mismatches, const std::vector<Snapshot>& snapshots);

HudChange hud_at_failure(const Scenario& scenario, const Failure& failure);

}  // namespace spar
