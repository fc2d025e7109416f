#include <sys/file.h>

#include "os/files.hpp"
#include "os/posix/descriptor.hpp"

namespace spar::os {
namespace {

int locked_descriptor(const fs::path& folder, const std::function<void()>& before_waiting) {
  Descriptor opened{folder, O_RDONLY | O_DIRECTORY};
  if (opened.is_open() && ::flock(opened.number(), LOCK_EX | LOCK_NB) == 0) return opened.release();
  if (errno == EWOULDBLOCK) {
    before_waiting();
    if (::flock(opened.number(), LOCK_EX) == 0) return opened.release();
  }
  throw std::system_error{last_error()};
}

}  // namespace

FolderHold::FolderHold(const fs::path& folder, const std::function<void()>& before_waiting)
    : handle_(locked_descriptor(folder, before_waiting)) {}

FolderHold::~FolderHold() { ::close(handle_); }

}  // namespace spar::os
