// Seeking in a trace. Any moment costs at most one segment's unpacking.
#pragma once

#include <optional>

#include "trace/trace.hpp"

namespace spar {

// Everything here throws DecodeError for frames that were forged.
class Reel {
 public:
  explicit Reel(const Trace& trace) : trace_(trace) {}
  Reel(const Reel&) = delete;
  Reel& operator=(const Reel&) = delete;
  ~Reel() = default;

  // The state once that instant has been resolved. It holds until the next call.
  const State& at(Millis time);
  // The last frame before the time, or 0; the first after it, or never.
  Millis frame_before(Millis time);
  Millis frame_after(Millis time);

 private:
  void open_segment_at(Millis time);

  const Trace& trace_;
  const Segment* segment_ = nullptr;
  std::string unpacked_;
  std::vector<Millis> times_;
  Decoder first_frame_{""};
  Decoder next_frame_{""};
  std::size_t frames_read_ = 0;
  State state_;
};

// The events from `first` to `last`, both included.
std::span<const Event> events_between(const Events& events, Millis first, Millis last);

}  // namespace spar
