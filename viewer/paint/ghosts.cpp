#include <map>

#include "paint/painters.hpp"
#include "paint/sprites.hpp"

namespace spar::viewer {

// Each glides from one logged position to its next, and is gone once the log has been silent about it for long.
void paint_ghosts(const Canvas& world, const Moment& moment) {
  constexpr Millis kLongestGap = 2000_ms;
  const std::vector<Ghost>& ghosts = moment.trace.ghosts;
  const Millis now = moment.state.time;
  std::map<std::string_view, std::pair<const Ghost*, const Ghost*>> legs;
  for (auto ghost = std::ranges::lower_bound(ghosts, now - kLongestGap, {}, &Ghost::time);
       ghost != ghosts.end() && ghost->time <= now + kLongestGap; ++ghost) {
    auto& [from, to] = legs[ghost->actor];
    if (ghost->time <= now) from = &*ghost;
    if (ghost->time > now && to == nullptr) to = &*ghost;
  }
  for (const auto& [actor, leg] : legs) {
    const auto [from, to] = leg;
    if (from == nullptr) continue;
    Point at = from->pos;
    if (to != nullptr) {
      const float share = static_cast<float>((now - from->time).raw) / static_cast<float>((to->time - from->time).raw);
      at = at + (Point{to->pos} - at) * share;
    }
    paint_person(world, at, 0xffffff, 0xffffff, {.facing = Facing::down, .alpha = 0.35F});
    world.outline(Frame::around(at, {20, 10}), ink_of(0xffffff, 0.8F), 1 / world.scale);
  }
}

}  // namespace spar::viewer
