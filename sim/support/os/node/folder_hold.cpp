#include <chrono>
#include <thread>

#include "os/files.hpp"
#include "os/node/host.hpp"

namespace spar::os {
namespace {

int lock_through_host(const fs::path& folder, const std::function<void()>& before_waiting) {
  for (bool is_first = true;; is_first = false) {
    if (const auto handle = ask_host("tryLock", {folder.string()}); !handle.empty()) return std::stoi(handle.front());
    if (is_first) before_waiting();
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
}

}  // namespace

FolderHold::FolderHold(const fs::path& folder, const std::function<void()>& before_waiting)
    : handle_(lock_through_host(folder, before_waiting)) {}

FolderHold::~FolderHold() { tell_host("unlock", std::to_string(handle_)); }

}  // namespace spar::os
