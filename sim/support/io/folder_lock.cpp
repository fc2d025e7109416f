#include "io/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <iostream>

#include "text/escape.hpp"

namespace spar {

FolderLock::FolderLock(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  descriptor_ = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  if (errno == EWOULDBLOCK) {
    std::cerr << "Waiting for another program, which has locked " + printable(folder.string()) + "; Ctrl-C stops.\n";
    if (::flock(descriptor_, LOCK_EX) == 0) return;
  }
  const std::string cause = std::generic_category().message(errno);
  ::close(descriptor_);
  throw file_error(folder, "cannot lock the folder against other writers: " + cause);
}

FolderLock::~FolderLock() { ::close(descriptor_); }

}  // namespace spar
