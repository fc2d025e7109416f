// Reading the frames of one segment, in whichever layout they were written.
#pragma once

#include <utility>

#include "core/base/hash.hpp"
#include "play/integrity.hpp"
#include "trace/trace.hpp"

namespace spar {

// An unpacked segment. Throws DecodeError for one that was forged.
class Frames {
 public:
  Frames(const Segment& segment, Millis ends);
  Frames(const Frames&) = delete;
  Frames& operator=(const Frames&) = delete;
  ~Frames() = default;

  [[nodiscard]] const Segment& segment() const { return segment_; }
  [[nodiscard]] const std::vector<Millis>& times() const { return times_; }

  // Makes `state`, which is what the last call left, that of the last frame at or before the time.
  // Returns false if it was so already.
  template <class Layout>
  bool seek(Layout& state, Millis time) {
    const auto wanted = static_cast<std::size_t>(std::ranges::upper_bound(times_, time) - times_.begin());
    if (wanted == read_) return false;
    std::size_t read = std::exchange(read_, 0);  // So that an exception leaves nothing half read.
    if (read == 0 || read > wanted) {
      next_ = first_;
      next_.read(state);
      read = 1;
    }
    for (; read < wanted; ++read) next_.read_change(state);
    state.time = times_[wanted - 1];
    require(wanted < times_.size() || hash_of(state) == segment_.hash, "a state's hash");
    read_ = wanted;
    return true;
  }

 private:
  const Segment& segment_;
  std::string unpacked_;
  std::vector<Millis> times_;
  Decoder first_;
  Decoder next_{""};
  std::size_t read_ = 0;
};

}  // namespace spar
