#include "io/watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace spar {
namespace {

std::string stamp_of_file(const fs::path& path) {
  std::error_code ignored;
  return fmt::format("{} {} {}\n", path.string(), fs::last_write_time(path, ignored).time_since_epoch().count(),
                     fs::file_size(path, ignored));
}

std::string stamp_of(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return stamp_of_file(path);
  std::string stamp;
  for (fs::recursive_directory_iterator entry{path, error}; !error && entry != fs::recursive_directory_iterator{};
       entry.increment(error)) {
    const fs::path extension = entry->path().extension();
    if (extension == ".yaml" || extension == ".yml") stamp += stamp_of_file(entry->path());
  }
  return stamp;
}

}  // namespace

Watcher::Watcher(const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) add(path);
}

void Watcher::add(const fs::path& path) { stamps_.emplace(path, stamp_of(path)); }

bool Watcher::has_changed() const {
  return std::ranges::any_of(stamps_, [](const auto& entry) { return stamp_of(entry.first) != entry.second; });
}

void Watcher::wait_for_change() const {
  constexpr std::chrono::milliseconds kInterval{200};
  while (!has_changed()) std::this_thread::sleep_for(kInterval);
}

}  // namespace spar
