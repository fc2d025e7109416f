#include "trace/frames.hpp"

namespace spar {

Frames::Frames(const Segment& segment, Millis ends)
    : segment_(segment), unpacked_(decompress(segment.packed)), first_(unpacked_) {
  first_.read(times_);
  times_.insert(times_.begin(), segment.begins);
  for (std::size_t frame = 1; frame < times_.size(); ++frame) {
    require(times_[frame] > 0_ms && times_[frame] <= ends - times_[frame - 1], "a frame's time");
    times_[frame] += times_[frame - 1];
  }
}

}  // namespace spar
