// Notices changes to files by polling, which works on every file system and survives editors that save by renaming.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/files.hpp"

namespace spar {

class Watcher {
 public:
  explicit Watcher(const std::vector<fs::path>& paths = {});

  // A file, or a folder with all the YAML files in it. It need not exist yet.
  void add(const fs::path& path);

  // Since each path was added.
  [[nodiscard]] bool has_changed() const;
  void wait_for_change() const;

 private:
  std::map<fs::path, std::string> stamps_;
};

}  // namespace spar
