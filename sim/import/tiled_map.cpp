#include "import/tiled_map.hpp"

#include "import/json_tree.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::int64_t kLargestGid = 0xffff'ffff;
constexpr std::int64_t kGidWithoutFlips = 0x0fff'ffff;

std::map<std::int64_t, std::string> images_in(const Node& root) {
  std::map<std::int64_t, std::string> images;
  for (const NodePtr& tileset : member(root, "tilesets").items) {
    if (tileset->find("source") != nullptr)
      throw InputError({tileset->place, "this tileset is in another file, so chairs cannot be told from other things",
                        "export the map with its tilesets embedded, as the game needs it"});
    const std::int64_t first = whole_in(*tileset, "firstgid", 0, kLargestGid).value_or(1);
    for (const NodePtr& tile : member(*tileset, "tiles").items) {
      const std::string path = text_in(*tile, {"image"});
      const std::string name = path.substr(path.find_last_of("/\\") + 1);
      images[first + whole_in(*tile, "id", 0, kLargestGid).value_or(0)] = name.substr(0, name.rfind('.'));
    }
  }
  return images;
}

void add_map_object(TiledMap& map, const std::string& layer, MapObject object) {
  if (layer == "tables") {
    const Length inset = pixels(10);
    Box& box = object.box;
    box = {{box.low.x + inset, box.high.y - box.size().y / 4}, {box.high.x - inset, box.high.y}};
    if (box.size().x >= pixels(1) && box.size().y >= pixels(1)) map.tables.push_back(object);
  } else if (layer == "items" && object.image.starts_with("chair-") &&
             object.image.find("-rotate") != std::string::npos) {
    map.chairs.push_back(object);
  } else {
    map.spots.push_back(object);
  }
}

}  // namespace

TiledMap parse_tiled_map(const SourcePtr& source) {
  constexpr std::size_t kMostObjects = 1000;
  const NodePtr root = parse_json(source, source->text);
  const auto side = [&](const char* key) {
    const std::optional<std::int64_t> tiles = whole_in(*root, key, 3, 300);
    if (!tiles) throw InputError({root->place, "this is not a Tiled map: it has no " + ticked(key)});
    return static_cast<std::int32_t>(*tiles) * kTile;
  };
  TiledMap map{.size = {side("width"), side("height")}};
  for (const char* const key : {"tilewidth", "tileheight"}) whole_in(*root, key, kTile, kTile);
  std::map<std::int64_t, std::string> images = images_in(*root);
  for (std::size_t count = 0; const NodePtr& layer : member(*root, "layers").items) {
    const Vec offset{length_in(*layer, "offsetx").value_or(Length{}), length_in(*layer, "offsety").value_or(Length{})};
    map.layer_groups += layer->find("layers") != nullptr ? 1 : 0;
    for (const NodePtr& object : member(*layer, "objects").items) {
      if (++count > kMostObjects) throw InputError({object->place, "the map is over the limit of 1,000 objects"});
      const Vec foot = offset + point_in(*object, "x", "y").value_or(Vec{});
      const Vec size = point_in(*object, "width", "height").value_or(Vec{});
      add_map_object(map, text_in(*layer, {"name"}),
                     {images[whole_in(*object, "gid", 0, kLargestGid).value_or(0) & kGidWithoutFlips],
                      Box::spanning(foot, foot + Vec{size.x, -size.y})});
    }
  }
  return map;
}

MapFolder::MapFolder(fs::path folder) : folder_(std::move(folder)) {
  std::error_code error;
  paths_.assign(fs::directory_iterator{folder_, error}, fs::directory_iterator{});
  if (error) throw file_error(folder_, "cannot list the folder of maps: " + error.message());
  std::erase_if(paths_, [](const fs::path& path) { return ascii_lower(path.extension().string()) != ".json"; });
  std::ranges::sort(paths_);
  for (const fs::path& path : paths_) files_.emplace(folded(path.stem().string()), path);
}

const TiledMap& MapFolder::map_for(const Node& type) {
  const auto file = files_.find(folded(type.text));
  if (file == files_.end()) {
    std::vector<std::string> known;
    for (const auto& [name, path] : files_) known.push_back(name);
    throw InputError({type.place,
                      type.text.empty() ? "this room has no `type`"
                                        : "there is no map for the room type " + ticked(type.text) + " in " +
                                              ticked(folder_.string(), 200),
                      known.empty() ? "that folder has no .json files" : hint_for(type.text, known)});
  }
  if (!maps_.contains(file->second)) maps_.emplace(file->second, parse_tiled_map(read_text_file(file->second)));
  return maps_.at(file->second);
}

}  // namespace spar
