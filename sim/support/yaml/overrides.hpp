// Changing a tree: `extends`, `set` and `--set`. Trees are shared, so each of these returns a new one.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "yaml/node.hpp"

namespace spar {

// One `PATH=VALUE`.
struct Override {
  std::string path;
  Place place;
  NodePtr value;

  // As `--set` takes it.
  [[nodiscard]] std::string value_text() const;

  [[nodiscard]] std::string_view root_key() const { return std::string_view{path}.substr(0, path.find('.')); }
};

using Overrides = std::vector<Override>;

// Only brackets or quotes make the text YAML, so that #00ccff needs no second layer of quoting.
Override make_override(std::string path, Place path_place, std::string_view text, const Place& value_place);

// From a command-line argument.
Override parse_override(std::string_view flag, std::string_view assignment);

// From a `set:` map.
Overrides overrides_in(const Node& set, Problems& problems);

// Maps merge key by key; anything else in `over` replaces what `base` has.
NodePtr merged(const NodePtr& base, const NodePtr& over);

// `*` in the path stands for every key of a map, and a number for a place in a list, from 0. Keys that are
// missing are added, so it is the tree's reader that finds a misspelt one, at the override's place.
NodePtr overridden(const NodePtr& tree, const Override& change, Problems& problems);

// The same for many changes in a row. It copies each map once, however many of them go through it.
class TreeEditor {
 public:
  explicit TreeEditor(NodePtr tree) : tree_(std::move(tree)) {}

  void set(const Override& change, Problems& problems);
  // It is final once the last change is made.
  [[nodiscard]] const NodePtr& tree() const { return tree_; }

 private:
  struct Copy {
    std::shared_ptr<Node> node;
    std::unordered_map<std::string, std::size_t> places;  // Of its keys.
  };
  class PathSetter;

  NodePtr tree_;
  std::unordered_map<const Node*, Copy> copies_;
};

NodePtr scalar_node(std::string_view text, const Place& place);

// An empty node counts as an empty map.
NodePtr without_keys(const Node& map, std::initializer_list<std::string_view> keys);

}  // namespace spar
