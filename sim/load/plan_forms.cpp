#include "load/plan_forms.hpp"

#include <fmt/format.h>

#include "core/space/collision.hpp"
#include "load/cast_forms.hpp"
#include "load/composites.hpp"
#include "load/scalars.hpp"

namespace spar {
namespace {

constexpr Length kThickestWall = pixels(200);

// Four numbers in square brackets; `expected` says which.
std::array<Length, 4> four_lengths(const Node& node, const NumberCodec& each, const char* expected,
                                   Problems& problems) {
  std::array<Length, 4> lengths;
  if (node.items.size() != lengths.size()) throw BadValue(std::string{"expected "} + expected);
  for (std::size_t index = 0; Length & length : lengths) each.read(*node.items[index++], length, problems);
  return lengths;
}

void place_room(Form& form, Room& room, const FloorPlan& plan) {
  Vec size = point(320, 256);
  form.field("size", size, box_size(), "Width and height, walls included");
  Vec corner;
  const auto beside = [&](const char* key, const auto& corner_from) {
    RoomId other;
    if (form.field(key, other, one_of("earlier room", plan.rooms), "Puts it against that side of an earlier room"))
      corner = corner_from(plan.rooms[other].rect);
  };
  beside("east_of", [&](const Box& other) { return Vec{other.high.x, other.low.y}; });
  beside("west_of", [&](const Box& other) { return Vec{other.low.x - size.x, other.low.y}; });
  beside("south_of", [&](const Box& other) { return Vec{other.low.x, other.high.y}; });
  beside("north_of", [&](const Box& other) { return Vec{other.low.x, other.low.y - size.y}; });
  room.rect = {corner, corner + size};

  const auto rect = custom(Shape::anything, [](const Node& node, Box& box, Problems& problems) {
    const auto [x, y, width, height] = four_lengths(node, position().x, "[x, y, width, height]", problems);
    box = {{x, y}, {x + width, y + height}};
  });
  form.field("rect", room.rect, rect, "Instead of the keys above: [x, y, width, height]");
  const auto given = std::ranges::count_if(std::array{"rect", "east_of", "west_of", "south_of", "north_of"},
                                           [&](const char* key) { return form.has(key); });
  if (given > 1 || (form.has("rect") && form.has("size")))
    form.reject("", "a room takes a `rect`, or a `size` and one side of another room");
}

void fill_room(Form& form, Room& room, const FloorPlan& plan) {
  room.label = room.name;
  form.field("label", room.label, kPlain, "The name shown");
  place_room(form, room, plan);
  std::array<Length, 4> walls{pixels(8), pixels(8), pixels(8), pixels(8)};
  const auto thickness =
      custom(Shape::anything, [](const Node& node, std::array<Length, 4>& sides, Problems& problems) {
        const NumberCodec one = distance_between(pixels(1), kThickestWall / 2);
        if (!node.is_scalar()) {
          sides = four_lengths(node, one, "a thickness, or [left, top, right, bottom]", problems);
          return;
        }
        for (Length& side : sides) one.read(node, side, problems);
      });
  form.field("walls", walls, thickness, "Their thickness, or [left, top, right, bottom]; 8 by default");
  room.floor = {room.rect.low + Vec{walls[0], walls[1]}, room.rect.high - Vec{walls[2], walls[3]}};

  if (room.floor.size().x.raw <= 0 || room.floor.size().y.raw <= 0)
    form.reject("", ticked(room.name) + " has no floor between its walls");
  if (room.rect.low != clamped_to_floor(room.rect.low) || room.rect.high != clamped_to_floor(room.rect.high))
    form.reject("", "the room is over the limit of 1,000,000 px from the origin");
  bool may_overlap = false;
  form.field("overlaps", may_overlap, kPlain, "Lets its floor overlap an earlier room's");
  const auto under =
      std::ranges::find_if(plan.rooms, [&](const Room& other) { return other.floor.overlaps(room.floor); });
  if (under != plan.rooms.end() && !may_overlap) {
    form.reject("", fmt::format("the floors of {} and {} overlap", ticked(room.name), ticked(under->name)),
                "place it with `rect`, or with `east_of` or the like");
  }
}

void fill_lock_of(Form& form, DoorSpec& door, const Rules& rules, Cast& cast) {
  form.field("lock", door.lock, one_of("lock", rules.locks).or_none(), "One of the rule set's locks");
  form.field("key", door.key, ItemCodec{cast}, "The item that opens it");
  form.field("code", door.code, kPlain, "What `enter` must give");
  const bool takes_code = door.lock && rules.locks[door.lock].kind == LockKind::code;
  if (takes_code != form.has("code"))
    form.reject(takes_code ? "lock" : "code",
                takes_code ? "this lock needs a `code`" : "only a lock such as `pin` or `password` takes a code");
  if (door.key && !form.has("lock")) form.reject("key", "the door has no lock", "add `lock: key`");
}

bool are_side_by_side(const Box& a, const Box& b) { return std::min(a.high.x, b.high.x) <= std::max(a.low.x, b.low.x); }

void fill_door(Form& form, DoorSpec& door, const Stage& stage, Cast& cast) {
  const FloorPlan& plan = stage.plan;
  std::vector<RoomId> rooms;
  Length width = pixels(32);
  form.field("between", rooms, list_of("room", one_of("room", plan.rooms)), "The two rooms");
  const bool has_pos =
      form.field("pos", door.pos, position(), "Its centre; by default, the middle of the wall that they share");
  form.field("width", width, distance_between(pixels(1), kLongestReach),
             "32 by default, or between rooms side by side the rules' `movement.side_door_width`");
  form.field("open", door.starts_open, kPlain, "Whether it starts open");
  fill_lock_of(form, door, stage.rules, cast);
  if (rooms.size() != 2 || rooms[0] == rooms[1]) {
    form.reject("between", fmt::format("the door {} leads nowhere", ticked(door.name)),
                "name two rooms: between: [lobby, office]");
    return;
  }
  door.between = {rooms[0], rooms[1]};
  if (!form.has("width") && are_side_by_side(plan.rooms[rooms[0]].floor, plan.rooms[rooms[1]].floor))
    width = stage.rules.movement.side_door_width;
  const std::optional<Box> passage = passage_between(plan.rooms[rooms[0]].floor, plan.rooms[rooms[1]].floor,
                                                     has_pos ? std::optional{door.pos} : std::nullopt, width);
  if (!passage) {
    form.reject("between", fmt::format("{} and {} share no wall that a door fits in", ticked(plan.rooms[rooms[0]].name),
                                       ticked(plan.rooms[rooms[1]].name)));
    return;
  }
  door.passage = *passage;
  if (!has_pos) door.pos = passage->centre();
  if (!within(passage->nearest_to(door.pos) - door.pos, stage.rules.interaction.door_reach))
    form.reject("pos", "this is not at the wall between the two rooms");
  blaming(form, "", [&] { cast.claim_name(door.name, {.door = {plan.doors.count()}}); });
}

}  // namespace

std::optional<Box> passage_between(const Box& a, const Box& b, const std::optional<Vec>& pos, Length width) {
  const Box shared{{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
                   {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
  const bool is_side_by_side = are_side_by_side(a, b);
  Length Vec::* const along = is_side_by_side ? &Vec::y : &Vec::x;
  Length Vec::* const through = is_side_by_side ? &Vec::x : &Vec::y;
  if (shared.size().*along < width || -(shared.size().*through) > kThickestWall || (shared.size().*through).raw >= 0)
    return std::nullopt;
  Box passage = Box::spanning(shared.low, shared.high);
  passage.low.*along =
      std::clamp(pos.value_or(shared.centre()).*along - width / 2, shared.low.*along, shared.high.*along - width);
  passage.high.*along = passage.low.*along + width;
  return passage;
}

void fill_floor_plan(Form& form, Stage& stage, Cast& cast) {
  FloorPlan& plan = stage.plan;
  form.field("rooms", plan.rooms,
             named("room", kMostRooms, [&](Form& inner, Room& room) { fill_room(inner, room, plan); }),
             "Rooms, by id; with none, the world is an open floor");
  form.field("doors", plan.doors,
             named("door", kMostRooms * 2, [&](Form& inner, DoorSpec& door) { fill_door(inner, door, stage, cast); }),
             "Doors, by id");
  plan.solids = walls_around(plan);
}

Vec fill_position(Form& form, Vec& pos, const FloorPlan& plan) {
  RoomId room;
  form.field("room", room, one_of("room", plan.rooms),
             "With a room, `pos` counts from its top left corner, and is its middle by default");
  const Vec corner = room ? plan.rooms[room].rect.low : Vec{};
  if (form.field("pos", pos, position(), "Its centre, in px, with +y down")) {
    pos = clamped_to_floor(pos + corner);
  } else if (!plan.rooms.empty()) {
    pos = plan.rooms[room ? room : RoomId{0}].floor.centre();
  }
  return corner;
}

void require_free_floor(const Stage& stage, const Doors& doors, Vec pos, Vec body) {
  const Terrain terrain{stage.plan, doors, body};
  if (!terrain.blocks(pos)) return;
  std::string obstacle = "a wall";
  for (const DoorSpec& door : stage.plan.doors) {
    if (door.passage.widened_for(body).encloses(pos) && !Terrain{stage.plan, {}, body}.blocks(pos))
      obstacle = "the closed door " + ticked(door.name);
  }
  for (const ObjectSpec& object : stage.objects) {
    if (object.kind == ObjectKind::furniture && Box::around(object.pos, object.box).widened_for(body).encloses(pos))
      obstacle = ticked(object.name);
  }
  const std::vector<Vec> spots = terrain.free_spots_near(pos, pixels(400));
  throw BadValue(fmt::format("{} is inside {}", position().describe(pos).value, obstacle),
                 spots.empty() ? "" : "the nearest free floor is at " + position().describe(spots.front()).value);
}

}  // namespace spar
