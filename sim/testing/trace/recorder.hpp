// Turning the states of a run into a trace's segments.
#pragma once

#include "trace/trace.hpp"

namespace spar {

class Recorder {
 public:
  // In time order. A state that differs from the last only in its time adds no frame.
  void add(const State& state);
  std::vector<Segment> finish();

 private:
  void close_segment();

  std::vector<Segment> segments_;
  State last_;
  Millis last_frame_;
  std::vector<Millis> gaps_;
  Encoder frames_;
  std::size_t keyframe_size_ = 0;  // Zero between segments.
};

Trace record_trace(const Scenario& scenario, Origin origin);

}  // namespace spar
