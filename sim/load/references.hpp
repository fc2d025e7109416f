// One file naming another.
#pragma once

#include "io/watch.hpp"
#include "yaml/node.hpp"

namespace spar {

// What a path in the node starts from.
inline fs::path folder_of(const Node& node) {
  return node.place.source ? fs::path{node.place.source->name}.parent_path() : "";
}

// It takes backslashes, as typed on Windows, and is tidied unless a link makes `..` lead elsewhere.
inline fs::path path_from(const fs::path& folder, std::string typed) {
  std::ranges::replace(typed, '\\', '/');
  const fs::path path = folder / typed;
  Watcher::note(path);
  std::error_code ignored;
  return !fs::exists(path, ignored) || fs::equivalent(path, path.lexically_normal(), ignored) ? path.lexically_normal()
                                                                                              : path;
}

inline fs::path path_from(const Node& node) { return path_from(folder_of(node), node.text); }

}  // namespace spar
