// A scenario being made from a mission.
#pragma once

#include <set>

#include "import/json_tree.hpp"
#include "import/room_layout.hpp"
#include "import/template_text.hpp"
#include "import/tiled_map.hpp"

namespace spar {

// A flow map of YAML, built a key at a time. Its values are YAML already.
class FlowMap {
 public:
  FlowMap& add(std::string_view key, const std::string& value);
  [[nodiscard]] std::string text() const { return "{" + body_ + "}"; }

 private:
  std::string body_;
};

std::string point_text(Vec spot);

// The game's own, with whatever an id cannot hold replaced.
std::string id_from(std::string_view text);

struct MissionRoom {
  std::string id;
  NodePtr node;
  const TiledMap* map = nullptr;
};

struct Draft {
  // The id, or if that is taken, the id with a number.
  std::string claim(std::string_view wanted);

  void add(const std::string& section, const std::string& id, const FlowMap& value);
  void warn(const Place& place, std::string message);
  void leave_out(const std::string& what, std::int64_t count = 1);

  // The nearest spot of the room's floor on which a body fits. Both count from the room's corner.
  [[nodiscard]] Vec free_spot(std::size_t room, Vec wanted) const;

  // Likewise, but where it is if that is free, and with a warning if not.
  Vec standing_spot(std::size_t room, Vec wanted, const std::string& who, const Place& place);

  std::vector<MissionRoom> rooms;
  std::vector<LaidRoom> layout;
  std::vector<std::size_t> order;
  FloorPlan plan;  // Of the rooms in `order`, with their furniture.
  std::map<std::string, std::string> sections;
  std::map<std::string, std::string> npc_ids;    // By the game's id.
  std::map<std::string, std::string> door_into;  // By the room's id.
  std::set<std::string> items;
  std::map<std::string, std::string> item_ids;  // By anything that the game calls them.
  std::map<std::string, int> namesakes;
  bool has_restless_npcs = false;
  Warnings warnings;
  std::map<std::string, std::int64_t> left_out;

 private:
  std::set<std::string> taken_{"player"};
  std::map<std::string, int> copies_;
};

// In this order.
void add_rooms(Draft& draft, const Node& mission, MapFolder& maps);
void add_doors(Draft& draft);
void add_furniture(Draft& draft);
void add_npcs(Draft& draft);
void add_objects(Draft& draft);
void add_objectives(Draft& draft, const Node& mission);

// As a list of YAML. Each is defined too.
std::string item_list(Draft& draft, const Node& items);

}  // namespace spar
