// What matters of a room's Tiled map.
#pragma once

#include <map>

#include "core/space/floor_plan.hpp"
#include "io/files.hpp"
#include "yaml/node.hpp"

namespace spar {

constexpr std::int32_t kTile = 32;

// From the room's top left corner.
struct MapObject {
  std::string image;  // Its file's name, with no folder or extension.
  Box box;
};

struct TiledMap {
  Pixel size;
  std::vector<MapObject> tables;  // Only the part that is solid.
  std::vector<MapObject> chairs;  // Those that swivel.
  std::vector<MapObject> spots;   // Where a mission's objects can go.
  std::int64_t layer_groups = 0;  // What is in them is not read.
};

TiledMap parse_tiled_map(const SourcePtr& source);

// Reads each map once. Throws InputError.
class MapFolder {
 public:
  explicit MapFolder(fs::path folder);

  // `type` is a room's, in any letter case.
  const TiledMap& map_for(const Node& type);

  [[nodiscard]] const std::vector<fs::path>& files() const { return paths_; }

 private:
  fs::path folder_;
  std::vector<fs::path> paths_;
  std::map<std::string, fs::path> files_;
  std::map<fs::path, TiledMap> maps_;
};

}  // namespace spar
