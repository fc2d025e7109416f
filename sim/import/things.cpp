// A mission's objects, items and objectives.
#include "import/draft.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// A key goes by what locks ask for.
std::string define_item(Draft& draft, const Node& item) {
  const std::string type = text_in(item, {"type"});
  std::string id = id_from(type == "lockpick" ? type : text_in(item, {"key_id", "card_id", "id", "name", "type"}));
  if (type != "lockpick" && text_in(item, {"key_id", "card_id", "id"}).empty() && ++draft.namesakes[id] > 1)
    id += "_" + std::to_string(draft.namesakes[id]);
  for (const char* const key : {"id", "name"}) draft.item_ids.emplace(text_in(item, {key}), id);
  draft.item_ids.emplace(id, id);
  const std::map<std::string, std::string> icons{
      {"key", "🔑"}, {"keycard", "💳"}, {"lockpick", "🔧"}, {"notes", "📝"}, {"phone", "📱"}};
  if (draft.items.insert(id).second) {
    FlowMap value;
    value.add("label", yaml_scalar(item.find("name") != nullptr ? text_in(item, {"name"}) : id));
    if (icons.contains(type)) value.add("icon", icons.at(type));
    draft.add("set", "items." + id, value);
  }
  return id;
}

// Its own position, or else the first of the map's spots whose image is named after its type.
Vec spot_for(const Node& object, const TiledMap& map, std::set<const MapObject*>& used) {
  const Vec size = point(map.size.x, map.size.y);
  if (const std::optional<Vec> tiles = point_in(member(object, "position"), "x", "y", kTile);
      tiles && Box{{}, size}.encloses(*tiles))
    return *tiles;
  const std::string position = text_in(object, {"position"});
  const std::string type =
      position.starts_with("as-type:") ? position.substr(position.find(':') + 1) : text_in(object, {"type"});
  for (const MapObject& spot : map.spots) {
    if (!type.empty() && spot.image.starts_with(type) && used.insert(&spot).second) return spot.box.centre();
  }
  return size / 2;
}

void add_object(Draft& draft, std::size_t room, const Node& object, Vec pos) {
  FlowMap value;
  value.add("room", yaml_scalar(draft.rooms[room].id)).add("pos", point_text(pos));
  const bool is_item = is_true_in(object, "takeable");
  const std::string name = is_item ? define_item(draft, object) : text_in(object, {"id", "name", "type"});
  if (is_item) value.add("item", yaml_scalar(name));
  draft.add("objects", draft.claim(name), value);
  draft.leave_out("item on a table", std::ssize(member(object, "tableItems").items));
  const Node contents = member(object, "contents");
  if (is_true_in(object, "locked")) {
    draft.leave_out("locked object's minigame");
    draft.leave_out("item in a locked container", std::ssize(contents.items));
    return;
  }
  for (const NodePtr& inside : contents.items) add_object(draft, room, *inside, pos);
}

// None if it is not about anything that is here.
std::optional<std::pair<const char*, std::string>> goal_of(const Draft& draft, const Node& task) {
  const std::string type = text_in(task, {"type"});
  const std::string npc = text_in(task, {"targetNPC"});
  const std::string room = id_from(text_in(task, {"targetRoom"}));
  if (type == "npc_conversation" && draft.npc_ids.contains(npc)) return std::pair{"talk", draft.npc_ids.at(npc)};
  if (type == "enter_room" && draft.plan.rooms.find(room)) return std::pair{"enter", room};
  if (type == "unlock_room" && draft.door_into.contains(room)) return std::pair{"open", draft.door_into.at(room)};
  for (const char* const key : {"targetItemIds", "targetItems"}) {
    const std::vector<NodePtr> wanted = member(task, key).items;
    if (type == "collect_items" && wanted.size() == 1 && !wanted.front()->text.empty() &&
        draft.item_ids.contains(wanted.front()->text))
      return std::pair{"gain", draft.item_ids.at(wanted.front()->text)};
  }
  return std::nullopt;
}

}  // namespace

std::string item_list(Draft& draft, const Node& items) {
  std::vector<std::string> ids;
  for (const NodePtr& item : items.items) ids.push_back(yaml_scalar(define_item(draft, *item)));
  return "[" + joined(ids, ", ") + "]";
}

void add_objects(Draft& draft) {
  for (const std::size_t room : draft.order) {
    std::set<const MapObject*> used;
    for (const NodePtr& object : member(*draft.rooms[room].node, "objects").items)
      add_object(draft, room, *object, draft.free_spot(room, spot_for(*object, *draft.rooms[room].map, used)));
  }
}

void add_objectives(Draft& draft, const Node& mission) {
  std::set<std::string> taken;
  for (const NodePtr& aim : member(mission, "objectives").items) {
    for (const NodePtr& task : member(*aim, "tasks").items) {
      const auto goal = goal_of(draft, *task);
      const std::string id = id_from(text_in(*task, {"taskId", "title"}));
      if (goal && taken.insert(id).second) {
        draft.add("objectives", id,
                  FlowMap{}
                      .add("label", yaml_scalar(text_in(*task, {"title", "taskId"})))
                      .add(goal->first, yaml_scalar(goal->second)));
      } else {
        draft.leave_out("task");
      }
    }
  }
}

}  // namespace spar
