// The playhead: where it is, and how it moves as real time passes.
#pragma once

#include <optional>

#include "core/base/units.hpp"

namespace spar {

class Transport {
 public:
  [[nodiscard]] Millis time() const { return time_; }
  [[nodiscard]] Millis length() const { return length_; }
  [[nodiscard]] bool is_playing() const { return is_playing_; }
  [[nodiscard]] double speed() const;
  [[nodiscard]] const std::optional<Range<Millis>>& loop() const { return loop_; }

  void set_length(Millis length);
  void seek(Millis time);
  void pause() { is_playing_ = false; }
  // From the end, playing starts over.
  void toggle_playing();
  // Each notch doubles or halves the speed.
  void change_speed(int notches);
  // The ends may come in either order; with no time between them, the loop is cleared.
  void set_loop(Millis from, Millis to);

  // The simulated time that this much real time stands for. Fractions of a millisecond are kept for the next call.
  Millis scaled(double seconds);
  void play_for(double seconds);

 private:
  Millis time_;
  Millis length_;
  bool is_playing_ = false;
  int notch_ = 0;
  double carried_ = 0;
  std::optional<Range<Millis>> loop_;
};

}  // namespace spar
