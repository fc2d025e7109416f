// One value over a whole run. It is worked out a step at a time, since an hour takes seconds.
#pragma once

#include <cmath>

#include "replay/probe.hpp"
#include "trace/cursor.hpp"

namespace spar {

// The value has changed. A point has two heights, and a word is numbered as it first comes. `none` has no height.
struct PlotPoint {
  Millis time;
  std::array<float, 2> heights{};
};

class Plot {
 public:
  Plot(const Trace& trace, Probe probe);

  // Throws DecodeError for a trace that was forged, and is then done.
  void step();
  [[nodiscard]] bool is_done() const { return is_done_; }

  [[nodiscard]] const Probe& probe() const { return probe_; }
  [[nodiscard]] const std::vector<PlotPoint>& points() const { return points_; }
  [[nodiscard]] Range<float> extent() const { return extent_; }
  [[nodiscard]] Millis reached() const { return std::min(next_, trace_.ends); }
  // When a condition first holds; never, if it has not yet.
  [[nodiscard]] Millis first_true() const { return first_true_; }
  // The nearest change after the time, or with a `direction` of -1 before it. Never, if there is none.
  Millis change_from(Millis time, int direction);

 private:
  std::vector<Value> inputs_at(Millis time);
  Millis next_change();
  void add_point(const Value& value);

  const Trace& trace_;
  TraceCursor cursor_;
  Probe probe_;
  Millis next_;
  bool is_done_ = false;
  std::vector<Value> inputs_;
  Value value_;
  std::vector<PlotPoint> points_;
  std::vector<std::string> words_;
  Range<float> extent_{NAN, NAN};
  Millis first_true_ = kNever;
};

}  // namespace spar
