#include "trace/cursor.hpp"

#include <algorithm>

#include "stored/v1_state.hpp"
#include "trace/frames.hpp"

namespace spar {

struct TraceCursor::Version1 {
  explicit Version1(const Trace& trace) : upgrader(trace.scenario.stage, trace.events) {}

  v1::State state;
  v1::StateUpgrader upgrader;
};

TraceCursor::TraceCursor(const Trace& trace)
    : trace_(trace), old_(trace.format == 1 ? std::make_unique<Version1>(trace) : nullptr) {
  for (std::int32_t latest = -1; const Event& event : trace.events) {
    const std::int32_t named = std::max(event.actor.raw, event.target.raw);
    if (named > latest) first_named_.emplace_back(event.time, ActorId{latest = named});
  }
}

TraceCursor::~TraceCursor() = default;

const State& TraceCursor::at(Millis time) {
  const State& state = seek(std::clamp(time, 0_ms, trace_.ends));
  require_those_named_so_far(state);
  return state;
}

std::uint64_t TraceCursor::hash_at(Millis time) {
  const State& state = at(time);
  return old_ ? hash_of(old_->state) : hash_of(state);
}

Millis TraceCursor::frame_before(Millis time) {
  return time <= 0_ms ? 0_ms : *(std::ranges::lower_bound(frames_at(time - 1_ms).times(), time) - 1);
}

Millis TraceCursor::frame_after(Millis time) {
  const Frames& frames = frames_at(std::max(time, 0_ms));
  if (const auto later = std::ranges::upper_bound(frames.times(), time); later != frames.times().end()) return *later;
  return &frames.segment() == &trace_.segments.back() ? kNever : (&frames.segment() + 1)->begins;
}

Frames& TraceCursor::frames_at(Millis time) {
  const Segment& segment = *(std::ranges::upper_bound(trace_.segments, time, {}, &Segment::begins) - 1);
  if (!frames_ || &frames_->segment() != &segment) frames_ = std::make_unique<Frames>(segment, trace_.ends);
  return *frames_;
}

const State& TraceCursor::seek(Millis time) {
  if (old_) {
    // A stun of version 1 ends without a frame, so each time is upgraded anew.
    frames_at(time).seek(old_->state, time);
    old_->state.time = time;
    return old_->upgrader.upgraded(old_->state);
  }
  // Changes are read in place, and a copy of an earlier state may share the saved game.
  if (state_.saved && time != state_.time) state_.saved = Shared{*state_.saved};
  if (frames_at(time).seek(state_, time)) is_checked_ = false;
  if (!is_checked_) check_integrity(trace_.scenario.stage, state_);
  is_checked_ = true;
  state_.time = time;
  return state_;
}

void TraceCursor::require_those_named_so_far(const State& state) const {
  const auto later = std::ranges::upper_bound(first_named_, state.time, {}, &std::pair<Millis, ActorId>::first);
  require(later == first_named_.begin() || state.actors.holds(later[-1].second), "an event's actor");
}

State last_state(const Trace& trace) { return TraceCursor{trace}.at(trace.ends); }

std::span<const Event> events_between(const Events& events, Millis first, Millis last) {
  const auto from = std::ranges::lower_bound(events, first, {}, &Event::time);
  return {from, std::ranges::upper_bound(from, events.end(), last, {}, &Event::time)};
}

}  // namespace spar
