// A trace, open for viewing.
#pragma once

#include <memory>

#include "core/space/navigator.hpp"
#include "replay/timeline.hpp"
#include "trace/cursor.hpp"
#include "trace/divergence.hpp"

namespace spar {

struct Recording {
  explicit Recording(Trace recorded);

  Trace trace;
  TraceCursor cursor{trace};
  State last = last_state(trace);
  Timeline timeline{trace.scenario.stage};
  Navigator navigator{trace.scenario.stage.plan};
  std::optional<Divergence> drift;  // Where this build's rules would play it differently.
};

// A trace is read and verified; a scenario is played with the options. Throws InputError.
std::unique_ptr<Recording> open_recording(const fs::path& path, const LoadOptions& options, RuleLibrary& library);

// The scenario's line, without its indentation; empty for 0.
std::string source_line(const Origin& origin, std::int32_t line);

}  // namespace spar
