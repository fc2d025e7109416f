#pragma once

#include "io/files.hpp"
#include "os/files.hpp"

namespace spar {

// Waits until no other process holds the folder, and says so on standard error. The folder is made if need be.
// A lock on a file would be lost when the file is replaced.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder);

 private:
  os::FolderHold hold_;
};

}  // namespace spar
