// Seeking in a trace. Any moment costs at most one segment's unpacking.
#pragma once

#include <memory>

#include "trace/trace.hpp"

namespace spar {

class Frames;

// Everything here throws DecodeError for frames that were forged.
class TraceCursor {
 public:
  explicit TraceCursor(const Trace& trace);
  TraceCursor(const TraceCursor&) = delete;
  TraceCursor& operator=(const TraceCursor&) = delete;
  ~TraceCursor();

  // The state once that instant has been resolved. It holds until the next call.
  const State& at(Millis time);
  // Of that state as the trace stores it, so it is the same in every spar that opens the file.
  std::uint64_t hash_at(Millis time);
  // The last frame before the time, or 0; the first after it, or never.
  Millis frame_before(Millis time);
  Millis frame_after(Millis time);

 private:
  struct Version1;

  Frames& frames_at(Millis time);
  const State& seek(Millis time);
  void require_those_named_so_far(const State& state) const;

  const Trace& trace_;
  std::unique_ptr<Frames> frames_;
  State state_;
  bool is_checked_ = false;
  std::unique_ptr<Version1> old_;
  std::vector<std::pair<Millis, ActorId>> first_named_;  // Each time that an event names a later actor than any before.
};

// It has everyone who ever joined, so it can name the actors of any event.
State last_state(const Trace& trace);

// The events from `first` to `last`, both included.
std::span<const Event> events_between(const Events& events, Millis first, Millis last);

}  // namespace spar
