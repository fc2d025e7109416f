// A trace, open for viewing.
#pragma once

#include <chrono>

#include "core/space/navigator.hpp"
#include "load/setup.hpp"
#include "replay/crews.hpp"
#include "replay/explain/explainer.hpp"
#include "trace/divergence.hpp"

namespace spar {

using Deadline = std::chrono::steady_clock::time_point;

struct Recording {
  explicit Recording(Trace recorded);

  // Where its frames are damaged, this sets `damage` and gives the last state.
  const State& state_at(Millis time);

  [[nodiscard]] bool is_being_verified() const { return verifier != nullptr; }
  void verify_until(Deadline deadline);

  // Throws BadValue, saying why, unless today's rules are known to play it as it was recorded.
  Explainer& explainer();

  Trace trace;
  TraceCursor cursor{trace};
  State last = last_state(trace);
  Timeline timeline{trace.scenario.stage};
  Navigator navigator{trace.scenario.stage.plan};
  std::optional<Setup> setup;  // If it was played from a scenario's file.
  std::string golden_diff;
  std::unique_ptr<Verifier> verifier;
  std::optional<Divergence> drift;  // Where this build's rules would play it differently.
  std::string damage;

 private:
  std::unique_ptr<Explainer> explainer_;
};

// A trace is read, and left to be verified; a scenario is played with the options. Throws InputError.
std::unique_ptr<Recording> open_recording(const fs::path& path, const LoadOptions& options, RuleLibrary& library);

// The scenario's line, without its indentation; empty for 0.
std::string source_line(const Origin& origin, std::int32_t line);

}  // namespace spar
