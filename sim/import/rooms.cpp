// A mission's rooms, doors and furniture.
#include <fmt/format.h>

#include "import/draft.hpp"
#include "load/composites.hpp"
#include "load/plan_forms.hpp"

namespace spar {
namespace {

constexpr Box kWalls{point(32, 64), point(32, 8)};

std::size_t room_named(const Node& rooms, const Node& name, const std::string& complaint) {
  const auto found = std::ranges::find(rooms.entries, name.text, &Entry::key);
  if (found != rooms.entries.end()) return static_cast<std::size_t>(found - rooms.entries.begin());
  std::vector<std::string> known;
  for (const Entry& entry : rooms.entries) known.push_back(entry.key);
  throw InputError({name.place, complaint + " " + ticked(name.text) + ", which is no room of this mission",
                    hint_for(name.text, known)});
}

void read_connections(Draft& draft, const Node& rooms, const Entry& room, LaidRoom& laid) {
  for (const Entry& entry : member(*room.value, "connections").entries) {
    const auto side = static_cast<std::size_t>(std::ranges::find(kNames<Side>, entry.key) - kNames<Side>.begin());
    if (side == kNames<Side>.size()) {
      draft.warn(entry.place,
                 "the game ignores the side " + ticked(entry.key) + "; it knows north, south, east and west");
      continue;
    }
    if (entry.value->items.size() > kMostRooms)
      throw InputError({entry.place, "this side is over the limit of 200 rooms"});
    for (const NodePtr& name : entry.value->is_scalar() ? std::vector{entry.value} : entry.value->items)
      laid.neighbours[side].push_back(room_named(rooms, *name, ticked(room.key) + " connects to"));
  }
}

void add_room(Draft& draft, std::size_t index) {
  const MissionRoom& room = draft.rooms[index];
  const LaidRoom& laid = draft.layout[index];
  const Box rect{laid.origin(), laid.origin() + point(laid.size.x, laid.size.y)};
  const Box floor{rect.low + kWalls.low, rect.high - kWalls.high};
  if (draft.plan.rooms.find(room.id))
    throw InputError({room.node->place, "two rooms would share the id " + ticked(room.id)});
  const auto under =
      std::ranges::find_if(draft.plan.rooms, [&](const Room& other) { return other.floor.overlaps(floor); });
  const bool overlaps = under != draft.plan.rooms.end();
  if (overlaps)
    draft.warn(room.node->place, fmt::format("the game's layout puts {} on top of {}, so here their floors join",
                                             ticked(room.id), ticked(under->name)));
  draft.plan.rooms.add({.name = room.id, .rect = rect, .floor = floor});
  FlowMap value;
  value.add("rect", fmt::format("[{}, {}, {}, {}]", laid.corner.x, laid.corner.y, laid.size.x, laid.size.y))
      .add("walls", "[32, 64, 32, 8]");
  if (overlaps) value.add("overlaps", "true");
  if (const std::string label = text_in(*room.node, {"name", "door_sign"}); !label.empty())
    value.add("label", yaml_scalar(label));
  draft.add("rooms", room.id, value);
}

void add_lock(Draft& draft, const Node& room, FlowMap& door) {
  constexpr std::array kKnown{"key", "pin", "password", "rfid", "biometric", "bluetooth"};
  const std::string type = text_in(room, {"lockType"});
  const Node needs = member(room, "requires");
  const std::string first = needs.items.empty() ? needs.text : needs.items.front()->text;
  const bool takes_code = type == "pin" || type == "password";
  if (std::ranges::count(kKnown, type) == 0 || (takes_code && first.empty())) {
    draft.warn(room.place, takes_code ? "this lock has no code, so it is a minigame here"
                                      : "the lock type " + ticked(type) + " is a plain minigame here");
    door.add("lock", "minigame");
    return;
  }
  door.add("lock", type);
  if (takes_code) door.add("code", quoted_text(first));
  if (!first.empty() && (type == "key" || type == "rfid")) door.add("key", yaml_scalar(id_from(first)));
  if (first.empty() && type == "key") draft.warn(room.place, "this lock names no key, so only a lockpick opens it");
  if (!takes_code) draft.leave_out("lock minigame's contents");
}

void add_door(Draft& draft, std::size_t from, const Doorway& doorway) {
  const MissionRoom& near = draft.rooms[from];
  const MissionRoom& far = draft.rooms[doorway.to];
  const auto floor_of = [&](const MissionRoom& room) { return draft.plan.rooms[draft.plan.rooms.find(room.id)].floor; };
  const std::optional<Box> passage = passage_between(floor_of(near), floor_of(far), doorway.pos, pixels(kTile));
  const Place place = member(*near.node, "connections").place;
  if (!passage || from == doorway.to) {
    draft.warn(place,
               fmt::format("{} and {} end up with no wall in common, so their door leads nowhere and is left out",
                           ticked(near.id), ticked(far.id)));
    return;
  }
  Vec pos = doorway.pos;
  if (!within(passage->nearest_to(pos) - pos, pixels(kTile))) {
    pos = passage->centre();
    draft.warn(place, fmt::format("the game puts the door from {} to {} where they do not meet; it is moved to {}",
                                  ticked(near.id), ticked(far.id), point_text(pos)));
  }
  FlowMap door;
  door.add("between", fmt::format("[{}, {}]", yaml_scalar(near.id), yaml_scalar(far.id))).add("pos", point_text(pos));
  // A second way between two rooms is locked if either room is.
  const bool is_way_back =
      !is_true_in(*far.node, "locked") && from != draft.order.front() && draft.door_into.contains(far.id);
  if (const Node& locked = is_way_back ? *near.node : *far.node; is_true_in(locked, "locked"))
    add_lock(draft, locked, door);
  const std::string id = draft.claim(near.id + "-" + far.id);
  draft.door_into.emplace(far.id, id);
  draft.add("doors", id, door);
}

}  // namespace

void add_rooms(Draft& draft, const Node& mission, MapFolder& maps) {
  const Node rooms = member(mission, "rooms");
  if (!rooms.is_map() || rooms.entries.empty())
    throw InputError({rooms.place, rooms.is_list() ? "`rooms` is a list, and the game needs a map of rooms by id"
                                                   : "the mission has no `rooms`"});
  if (rooms.entries.size() > kMostRooms) throw InputError({rooms.place, "the mission is over the limit of 200 rooms"});
  if (text_in(mission, {"startRoom"}).empty()) throw InputError({mission.place, "the mission has no `startRoom`"});
  for (const Entry& entry : rooms.entries) {
    const TiledMap& map = maps.map_for(member(*entry.value, "type"));
    draft.rooms.push_back({id_from(entry.key), entry.value, &map});
    read_connections(draft, rooms, entry, draft.layout.emplace_back(LaidRoom{map.size}));
  }
  draft.order = lay_out(draft.layout, room_named(rooms, member(mission, "startRoom"), "the mission starts in"));
  for (const std::size_t index : draft.order) add_room(draft, index);
  for (std::size_t index = 0; index < draft.rooms.size(); ++index) {
    if (!draft.layout[index].is_placed)
      draft.warn(rooms.entries[index].place,
                 "nothing leads to " + ticked(draft.rooms[index].id) + ", so the game never places it");
  }
}

void add_doors(Draft& draft) {
  std::set<std::pair<std::size_t, std::size_t>> joined_rooms;
  for (const std::size_t index : draft.order) {
    for (const Doorway& doorway : draft.layout[index].doorways) {
      if (!joined_rooms.insert(std::minmax(index, doorway.to)).second) continue;
      if (std::ranges::count(draft.layout[doorway.to].doorways, index, &Doorway::to) == 0) {
        draft.warn(member(*draft.rooms[doorway.to].node, "connections").place,
                   fmt::format("{} does not connect back to {}", ticked(draft.rooms[doorway.to].id),
                               ticked(draft.rooms[index].id)));
      }
      add_door(draft, index, doorway);
    }
  }
}

void add_furniture(Draft& draft) {
  const auto add = [&](std::size_t room, const MapObject& object, const char* kind, Vec pos, Vec size) {
    draft.add("objects", draft.claim(draft.rooms[room].id + "-" + (object.image.empty() ? kind : object.image)),
              FlowMap{}
                  .add("kind", kind)
                  .add("room", yaml_scalar(draft.rooms[room].id))
                  .add("pos", point_text(pos))
                  .add("box", point_text(size)));
  };
  for (const std::size_t room : draft.order) {
    draft.leave_out("group of map layers", draft.rooms[room].map->layer_groups);
    for (const MapObject& table : draft.rooms[room].map->tables) {
      if (draft.plan.solids.size() >= kMostSolids)
        throw InputError({draft.rooms[room].node->place, "the mission is over the limit of 5,000 pieces of furniture"});
      draft.plan.solids.push_back(
          {table.box.low + draft.layout[room].origin(), table.box.high + draft.layout[room].origin()});
      add(room, table, "furniture", table.box.centre(), table.box.size());
    }
  }
  for (const std::size_t room : draft.order) {
    for (const MapObject& chair : draft.rooms[room].map->chairs) {
      // The bottom third of its image, inset 5 px.
      const Vec size{std::max(chair.box.size().x - pixels(10), pixels(1)), std::max(chair.box.size().y / 3, pixels(1))};
      add(room, chair, "chair", draft.free_spot(room, {chair.box.centre().x, chair.box.high.y - size.y / 2}), size);
    }
  }
}

}  // namespace spar
