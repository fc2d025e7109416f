#include <algorithm>

#include "paint/painters.hpp"
#include "paint/sprites.hpp"

namespace spar::viewer {
namespace {

void paint_object(const Canvas& world, const Stage& stage, const ObjectSpec& spec, Point at) {
  if (spec.kind == ObjectKind::chair) {
    paint_chair(world, at);
  } else if (spec.kind == ObjectKind::furniture) {
    const Frame base = Frame::around(at, spec.box);
    world.fill(base, ink_of(0x4a3420));
    world.fill({base.corner - Point{0, 5}, base.size}, ink_of(0x8a6540));
    world.outline({base.corner - Point{0, 5}, base.size}, ink_of(0x5e4328), 1);
  } else if (spec.kind == ObjectKind::item) {
    world.disc(at, 7, ink_of(0xffe680, 0.25F));
    world.icon(at, 11, ink_of(0xffffff), stage.rules.items[spec.item].icon);
  } else {
    const Frame crate = Frame::around(at, spec.box);
    world.fill(crate, ink_of(0x9a7248));
    world.outline(crate, ink_of(0x4a3420), 1);
    world.line(crate.grown(-2).corner, crate.grown(-2).far_corner(), ink_of(0x6e4f30));
  }
}

Pose pose_of(const Moment& moment, ActorId id) {
  const Actor& actor = moment.state.actors[id];
  const Millis now = moment.state.time;
  Pose pose{.facing = actor.facing,
            .is_down = actor.ko,
            .alpha = actor.ko || actor.grants.has(Grant::invulnerable) ? 0.65F : 1};
  if (actor.hidden) pose.alpha = 0.15F;
  if (actor.motion.gait != Gait::still) pose.stride = now.raw / 130 % 2 * 2 - 1;
  if (actor.action.slot) pose.reach = actor.action.lands - now < 90_ms ? 0.7F : -0.5F;
  for (const Event& event : events_between(moment.events, now - 90_ms, now)) {
    const bool is_blow = event.kind == EventKind::hit || event.kind == EventKind::miss;
    if (is_blow && event.actor == id) pose.reach = 1;
    pose.flashes = pose.flashes || (event.kind == EventKind::hit && event.target == id && now - event.time > 20_ms);
  }
  return pose;
}

void paint_actor(const Canvas& world, const Moment& moment, ActorId id) {
  constexpr std::array<std::uint32_t, 5> kHair{0x3a2a20, 0x8a5a2a, 0x22222c, 0xc8a050, 0x9a9aa4};
  const Actor& actor = moment.state.actors[id];
  const Point at = actor.pos;
  const std::uint32_t shirt = colour_of_actor(moment.stage, actor, false);
  if (!actor.ko) {
    const Point ahead = scaled_to(direction_of(actor.facing), pixels(1));
    const Point aside{-ahead.y * 3, ahead.x * 3};
    world.list.AddTriangleFilled(world.to_screen(at + ahead * 18), world.to_screen(at + ahead * 14 + aside),
                                 world.to_screen(at + ahead * 14 - aside), ink_of(shirt, 0.9F));
  }
  const Action& action = actor.action;
  float height = 0;
  if (actor.lunge.kind == LungeKind::leap && action.lands > action.began) {
    const float flown = static_cast<float>((moment.state.time - action.began).raw) /
                        static_cast<float>((action.lands - action.began).raw);
    height = 80 * flown * (1 - flown);
  }
  if (actor.is_stunned()) world.icon(at - Point{0, 32}, 12, ink_of(0xffffff), "💫");
  if (actor.shield.at(moment.state.time) > 0) world.ring(at - Point{0, 12 + height}, 20, ink_of(0xffffff, 0.25F));
  paint_person(world, at - Point{0, height}, shirt, kHair[static_cast<std::size_t>(id.raw) % kHair.size()],
               pose_of(moment, id));
}

}  // namespace

// From the back of the floor to the front.
void paint_bodies(const Canvas& world, const Moment& moment, const Look& look) {
  std::vector<std::pair<Length, Aim>> things;
  const auto is_in_view = [&](Vec pos, Vec box) { return world.shows(Frame::around(pos, box).grown(40)); };
  for (const ObjectId id : moment.stage.objects.ids()) {
    const Object& object = moment.state.objects[id];
    if (object.presence == Presence::on_floor && is_in_view(object.pos, moment.stage.objects[id].box))
      things.push_back({object.pos.y, {.object = id}});
  }
  for (const ActorId id : moment.state.actors.ids()) {
    const Actor& actor = moment.state.actors[id];
    if (is_in_view(actor.pos, {}) && !(actor.hidden && actor.owner))
      things.push_back({actor.ko ? -kFloorEdge : actor.pos.y, {.actor = id}});
  }
  std::ranges::stable_sort(things, {}, &std::pair<Length, Aim>::first);
  for (const auto& [depth, thing] : things) {
    if (thing.actor) {
      look.has_tokens ? paint_token(world, moment, thing.actor) : paint_actor(world, moment, thing.actor);
    } else {
      paint_object(world, moment.stage, moment.stage.objects[thing.object], moment.state.objects[thing.object].pos);
    }
  }
  if (moment.state.actors.holds(look.selected))
    world.outline(frame_of_body(world, moment.state.actors[look.selected], look).grown(3 / world.scale),
                  ink_of(0xffd24a), 2 / world.scale);
}

}  // namespace spar::viewer
