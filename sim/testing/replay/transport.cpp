#include "replay/transport.hpp"

#include <algorithm>
#include <cmath>

namespace spar {

double Transport::speed() const { return std::ldexp(1.0, notch_); }

void Transport::set_length(Millis length) {
  length_ = length;
  seek(time_);
  if (loop_) set_loop(loop_->low, loop_->high);
}

void Transport::seek(Millis time) { time_ = std::clamp(time, 0_ms, length_); }

void Transport::toggle_playing() {
  is_playing_ = !is_playing_;
  if (is_playing_ && time_ == length_) time_ = 0_ms;
}

void Transport::change_speed(int notches) { notch_ = std::clamp(notch_ + notches, -5, 6); }

void Transport::set_loop(Millis from, Millis to) {
  loop_ = {std::clamp(std::min(from, to), 0_ms, length_), std::clamp(std::max(from, to), 0_ms, length_)};
  if (loop_->low == loop_->high) loop_.reset();
}

Millis Transport::scaled(double seconds) {
  double whole = 0;
  carried_ = std::modf(carried_ + seconds * 1000 * speed(), &whole);
  return {static_cast<std::int32_t>(whole)};
}

void Transport::play_for(double seconds) {
  if (!is_playing_) return;
  const Millis next = time_ + scaled(seconds);
  if (loop_ && (next < loop_->low || next > loop_->high)) {
    time_ = loop_->low;
    return;
  }
  seek(next);
  is_playing_ = loop_ || time_ < length_;
}

}  // namespace spar
