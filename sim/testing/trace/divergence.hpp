// The first moment at which two runs differ.
#pragma once

#include <optional>

#include "trace/cursor.hpp"
#include "trace/state_diff.hpp"

namespace spar {

struct Divergence {
  Millis time;
  std::vector<Difference> fields;  // With `event` for the first event that differs, and `end` if one run is over.
};

// None if the two are the same throughout. The lines that events name are not compared. Traces of two formats lay
// their states out differently, so those are compared by their state paths alone.
std::optional<Divergence> diff_traces(const Trace& first, const Trace& second);
// Plays a trace's scenario again beside it, one instant at a time.
class Verifier {
 public:
  explicit Verifier(const Trace& trace);

  // Throws DecodeError for a trace that was forged, and what the rules throw.
  void step();

  [[nodiscard]] bool is_done() const { return is_done_; }
  [[nodiscard]] Millis reached() const { return fight_.now(); }
  [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

 private:
  const Trace& trace_;
  TraceCursor cursor_;
  Events events_;
  Fight fight_;
  bool is_done_ = false;
  std::optional<Divergence> divergence_;
};

// Between the trace, and its scenario as this build plays it.
std::optional<Divergence> verify_trace(const Trace& trace);

}  // namespace spar
