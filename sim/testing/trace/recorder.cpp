#include "trace/recorder.hpp"

#include "core/base/hash.hpp"

namespace spar {

void Recorder::add(const State& state) {
  last_.time = state.time;
  if (!segments_.empty() && state == last_) return;

  // Seeking unpacks one segment, so they are short; but in a crowd, long enough that the keyframes are not most of it.
  constexpr std::size_t kSegmentSize = std::size_t{48} * 1024;
  if (frames_.size() > std::max(kSegmentSize, keyframe_size_ * 8)) close_segment();
  if (keyframe_size_ == 0) {
    segments_.push_back({.begins = state.time});
    frames_.write(state);
    keyframe_size_ = frames_.size();
  } else {
    gaps_.push_back(state.time - last_frame_);
    frames_.write_change(last_, state);
  }
  last_ = state;
  last_frame_ = state.time;
}

std::vector<Segment> Recorder::finish() {
  close_segment();
  return std::move(segments_);
}

void Recorder::close_segment() {
  last_.time = last_frame_;
  segments_.back().hash = hash_of(last_);
  segments_.back().packed = compress(encode(gaps_) + frames_.take());
  gaps_.clear();
  frames_ = {};
  keyframe_size_ = 0;
}

Trace record_trace(const Scenario& scenario, Origin origin) {
  Recorder recorder;
  Run run = run_scenario(scenario, [&](const State& state) { recorder.add(state); });
  return {.format = kTraceKind.version,
          .rules_version = kRulesVersion,
          .origin = std::move(origin),
          .scenario = scenario,
          .ends = run.state.time,
          .events = std::move(run.events),
          .segments = recorder.finish(),
          .snapshots = std::move(run.snapshots),
          .failures = std::move(run.failures)};
}

}  // namespace spar
