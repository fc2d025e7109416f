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

void paint_other_side(const Canvas& world, const Moment& moment, const Moment& other, const Look& look,
                      Labels& labels) {
  constexpr std::uint32_t kGhost = 0xe07bff;
  constexpr int kMostLabelled = 12;
  for (int labelled = 0; const Actor& ghost : other.state.actors) {
    const ActorId id = namesake_of(other.stage, ghost, moment.stage, moment.state);
    const Actor* const own = id ? &moment.state.actors[id] : nullptr;
    const bool own_stands = own != nullptr && own->stands();
    if (!ghost.stands() && !own_stands) continue;
    const Frame body = frame_of_body(world, ghost, look);
    if ((own == nullptr || own->hp != ghost.hp) && labelled++ < kMostLabelled)
      labels.add(body, "B: " + decimal_text(ghost.hp, other.stage.rules.decimals) + " HP", ink_of(kGhost));
    if (own_stands && ghost.stands() && own->pos == ghost.pos) continue;
    if (own_stands) world.line(own->pos, ghost.pos, ink_of(kGhost, 0.4F), 1 / world.scale);
    if (look.has_tokens) {
      world.outline(body, ink_of(kGhost, ghost.stands() ? 1 : 0.3F), 1 / world.scale);
    } else {
      paint_person(world, ghost.pos, kGhost, kGhost, {.facing = ghost.facing, .is_down = ghost.ko, .alpha = 0.4F});
    }
  }
  for (const Projectile& shot : other.state.projectiles)
    world.ring(shot.thing.pos, std::max(in_pixels(shot.thing.radius), 1.5F), ink_of(kGhost, 0.8F), 1 / world.scale);
}

}  // namespace spar::viewer
