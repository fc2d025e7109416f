#include <cmath>

#include "core/space/navigator.hpp"
#include "paint/painters.hpp"

namespace spar::viewer {
namespace {

void paint_tiles(const Canvas& world, const Frame& area) {
  world.fill(area, ink_of(0x2c3142));
  const float tile = world.scale < 0.4F ? 256 : 32;
  const Frame view = world.visible();
  const auto index = [tile](float position) { return static_cast<int>(std::floor(position / tile)); };
  world.list.PushClipRect(world.to_screen(area.corner), world.to_screen(area.far_corner()), true);
  for (int row = index(std::max(area.corner.y, view.corner.y));
       row <= index(std::min(area.far_corner().y, view.far_corner().y)); ++row) {
    for (int column = index(std::max(area.corner.x, view.corner.x));
         column <= index(std::min(area.far_corner().x, view.far_corner().x)); ++column) {
      if ((row + column) % 2 == 0) world.fill({Point{Pixel{column, row}} * tile, {tile, tile}}, ink_of(0x31374a));
    }
  }
  world.list.PopClipRect();
}

Frame frame_of(const Box& box) { return {box.low, box.size()}; }

void paint_door(const Canvas& world, const DoorSpec& spec, const Door& door) {
  const Frame frame = frame_of(spec.passage);
  world.fill(frame, ink_of(door.is_open ? 0x3a4056 : 0xa8743c));
  if (door.is_open) return;
  world.outline(frame, ink_of(0x54381c), 1.5F);
  if (spec.lock) world.icon(frame.centre(), 11, ink_of(0xffffff), "🔒");
}

void paint_rooms(const Canvas& world, const Moment& moment) {
  const FloorPlan& plan = moment.stage.plan;
  world.fill(world.visible().grown(1), ink_of(0x0b0c12));
  for (const Room& room : plan.rooms) world.fill(frame_of(room.rect), ink_of(0x596180));
  for (const Room& room : plan.rooms) {
    const Frame floor = frame_of(room.floor);
    if (!world.shows(floor)) continue;
    world.outline(floor.grown(2), ink_of(0x1b1e2b), 2);
    paint_tiles(world, floor);
  }
  for (const DoorId id : plan.doors.ids()) paint_door(world, plan.doors[id], moment.state.doors[id]);
}

void paint_dotted(const Canvas& world, Point from, Point to, ImU32 ink) {
  const int dots = std::min(static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 6) + 1, 400);
  for (int dot = 1; dot <= dots; ++dot)
    world.fill(Frame::around(from + (to - from) * (static_cast<float>(dot) / static_cast<float>(dots)), {1.5F, 1.5F}),
               ink);
}

// Of a detour or a way over the path grid, the next one last.
std::span<const Vec> own_stops_of(const State& state, ActorId id) {
  if (!state.walkers.holds(id) || state.actors[id].motion.gait == Gait::still) return {};
  const Walker& walker = state.walkers[id];
  if (state.actors[id].motion.is_routed || !walker.detour.stops.empty()) return walker.detour.stops;
  return id == kPlayer && state.actors[id].motion.gait == Gait::heading ? std::span<const Vec>{} : walker.course.stops;
}

void paint_routes(const Canvas& world, const Moment& moment, ActorId id, bool is_selected) {
  const Actor& actor = moment.state.actors[id];
  const Archetype& spec = moment.stage.archetype_of(actor);
  for (std::size_t index = 0; const Waypoint& waypoint : spec.patrol.waypoints) {
    paint_dotted(world, waypoint.pos, spec.patrol.waypoints[++index % spec.patrol.waypoints.size()].pos,
                 ink_of(0x6bdc8a, 0.4F));
    world.ring(waypoint.pos, 3, ink_of(0x6bdc8a, 0.7F));
  }
  const ImU32 ink = ink_of(actor.team == kHomeTeam ? 0x7db4ff : 0xffa07a, 0.8F);
  if (const std::span stops = own_stops_of(moment.state, id); !stops.empty()) {
    Point last = actor.pos;
    for (std::size_t left = stops.size(); left > 0; --left)
      paint_dotted(world, std::exchange(last, stops[left - 1]), stops[left - 1], ink);
    world.ring(stops.front(), 4, ink);
    return;
  }
  if (is_selected && !actor.motion.is_routed && actor.motion.gait > Gait::heading)
    paint_dotted(world, actor.pos, actor.motion.goal, ink);
  if (!actor.motion.is_routed) return;
  paint_dotted(world, actor.pos, actor.motion.via, ink);
  Point last = actor.motion.via;
  for (const Vec stop :
       moment.navigator.route(Doorways{moment.state.doors}, actor.box, actor.motion.via, actor.motion.goal))
    paint_dotted(world, std::exchange(last, stop), stop, ink);
  world.ring(actor.motion.goal, 4, ink);
}

}  // namespace

void paint_floor(const Canvas& world, const Moment& moment, const Look& look) {
  moment.stage.plan.rooms.empty() ? paint_tiles(world, world.visible()) : paint_rooms(world, moment);
  for (const ActorId id : moment.state.actors.ids()) {
    if (moment.state.actors[id].has_body() && (!look.has_tokens || id == look.selected))
      paint_routes(world, moment, id, id == look.selected);
  }
}

}  // namespace spar::viewer
