#include "trace/reel.hpp"

#include <algorithm>

#include "core/base/hash.hpp"
#include "play/integrity.hpp"

namespace spar {

const State& Reel::at(Millis time) {
  time = std::clamp(time, 0_ms, trace_.ends);
  open_segment_at(time);
  const auto wanted = static_cast<std::size_t>(std::ranges::upper_bound(times_, time) - times_.begin());
  if (wanted != frames_read_) {
    std::size_t read = std::exchange(frames_read_, 0);  // So that an exception leaves nothing half read.
    if (read == 0 || read > wanted) {
      next_frame_ = first_frame_;
      next_frame_.read(state_);
      read = 1;
    }
    for (; read < wanted; ++read) next_frame_.read_change(state_);
    state_.time = times_[wanted - 1];
    require(wanted < times_.size() || hash_of(state_) == segment_->hash, "a state's hash");
    check_integrity(trace_.scenario.stage, state_);
    frames_read_ = wanted;
  }
  state_.time = time;
  return state_;
}

Millis Reel::frame_before(Millis time) {
  if (time <= 0_ms) return 0_ms;
  open_segment_at(time - 1_ms);
  return *(std::ranges::lower_bound(times_, time) - 1);
}

Millis Reel::frame_after(Millis time) {
  open_segment_at(std::max(time, 0_ms));
  if (const auto later = std::ranges::upper_bound(times_, time); later != times_.end()) return *later;
  return segment_ == &trace_.segments.back() ? kNever : (segment_ + 1)->begins;
}

void Reel::open_segment_at(Millis time) {
  const Segment& segment = *(std::ranges::upper_bound(trace_.segments, time, {}, &Segment::begins) - 1);
  if (&segment == segment_) return;
  segment_ = nullptr;
  frames_read_ = 0;
  unpacked_ = decompress(segment.packed);
  first_frame_ = Decoder{unpacked_};
  first_frame_.read(times_);
  times_.insert(times_.begin(), segment.begins);
  for (std::size_t frame = 1; frame < times_.size(); ++frame) {
    require(times_[frame] > 0_ms && times_[frame] <= trace_.ends - times_[frame - 1], "a frame's time");
    times_[frame] += times_[frame - 1];
  }
  segment_ = &segment;
}

std::span<const Event> events_between(const Events& events, Millis first, Millis last) {
  const auto from = std::ranges::lower_bound(events, first, {}, &Event::time);
  return {from, std::ranges::upper_bound(from, events.end(), last, {}, &Event::time)};
}

}  // namespace spar
