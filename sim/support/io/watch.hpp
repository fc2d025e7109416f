// Notices changes to files by polling, which works on every file system and survives editors that save by renaming.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "io/files.hpp"

namespace spar {

class Watcher {
 public:
  // Runs `work`, and from then on watches every path that it read or looked for, on any thread, even if it throws.
  void watch_inputs_of(const std::function<void()>& work);

  // To be called before a file is read or looked for, or a folder is listed. read_file() does so itself.
  static void note(const fs::path& path);

  // Since each path was first noted, so a file that is saved while the work runs counts too.
  [[nodiscard]] bool has_changed() const;
  void wait_for_change() const;

 private:
  std::map<fs::path, std::string> stamps_;
};

}  // namespace spar
