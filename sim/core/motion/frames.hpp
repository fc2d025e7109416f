// When bodies move under rules with a frame rate. Frame n falls at the first millisecond at or after n / rate seconds.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

inline Millis frame_from_now(const Fight& fight, std::int64_t frames_on) {
  const std::int64_t rate = fight.stage.rules.movement.frame_rate;
  return {static_cast<std::int32_t>(((fight.now().raw * rate / 1000 + frames_on) * 1000 + rate - 1) / rate)};
}

inline Millis latest_frame(const Fight& fight) { return frame_from_now(fight, 0); }
inline Millis next_frame(const Fight& fight) { return frame_from_now(fight, 1); }

// How far a body goes in one of its steps. Rounded up, like stride_at.
inline Length body_stride(const Fight& fight, Speed speed) {
  if (!fight.has_frames) [[likely]]
    return stride_at(speed);
  const std::int64_t rate = fight.stage.rules.movement.frame_rate;
  return {(speed.raw + rate - 1) / rate};
}

// An NPC steers at its thinks, so it drifts until the next. Anyone else steers in every frame.
inline bool steers_at_thinks(const Actor& actor) { return actor.controller == Controller::behaviour; }

}  // namespace spar
