#include "io/watch.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <set>
#include <thread>

#include "os/files.hpp"

namespace spar {
namespace {

// A folder's stamp is the names in it. Hidden ones are left out, as editors make those all the time.
std::string stamp_of(const fs::path& path) {
  if (const std::optional<std::string> stamp = os::file_stamp(path)) return *stamp;
  std::error_code error;
  if (!fs::exists(path, error)) return "missing";
  std::set<std::string> names;
  for (fs::directory_iterator entry{path, error}; !error && entry != fs::directory_iterator{}; entry.increment(error))
    names.insert(entry->path().filename());
  std::string stamp;
  for (const std::string& name : names) stamp += name.starts_with('.') ? "" : name + "/";
  return stamp;
}

std::mutex noting_mutex;
Watcher* noting_watcher = nullptr;

void note_into(Watcher* watcher) {
  const std::lock_guard lock{noting_mutex};
  noting_watcher = watcher;
}

}  // namespace

void Watcher::watch_inputs_of(const std::function<void()>& work) {
  stamps_.clear();
  note_into(this);
  try {
    work();
  } catch (...) {
    note_into(nullptr);
    throw;
  }
  note_into(nullptr);
}

void Watcher::note(const fs::path& path) {
  const std::lock_guard lock{noting_mutex};
  if (noting_watcher != nullptr && !noting_watcher->stamps_.contains(path))
    noting_watcher->stamps_.emplace(path, stamp_of(path));
}

bool Watcher::has_changed() const {
  return std::ranges::any_of(stamps_, [](const auto& entry) { return stamp_of(entry.first) != entry.second; });
}

void Watcher::wait_for_change() const {
  constexpr std::chrono::milliseconds kInterval{200};
  while (!has_changed()) std::this_thread::sleep_for(kInterval);
}

}  // namespace spar
