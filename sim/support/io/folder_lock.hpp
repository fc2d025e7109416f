#pragma once

#include "io/files.hpp"

namespace spar {

// Waits until no other process holds the folder, and says so on standard error. The folder is made if need be.
// The system lets go when a process dies. A lock on a file would be lost when the file is replaced.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_ = -1;
};

}  // namespace spar
