#include "balance/checkpoint.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "balance/parts.hpp"
#include "os/machine.hpp"

namespace spar {
namespace {

using Clock = std::chrono::steady_clock;
constexpr Clock::duration kSaveInterval = std::chrono::seconds{1};

// NOLINTBEGIN(concurrency-mt-unsafe): spar sets no variable.
fs::path cache_folder() {
  if (const char* const cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache == '/') return cache;
  const char* const home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? fs::path{home} / ".cache" : fs::temp_directory_path();
}
// NOLINTEND(concurrency-mt-unsafe)

// Another build may play by other rules, in ways that the study's fingerprint does not see.
std::int64_t program_stamp() {
  std::error_code ignored;
  return static_cast<std::int64_t>(fs::last_write_time(os::program_file(), ignored).time_since_epoch().count());
}

}  // namespace

fs::path checkpoint_path(std::uint64_t fingerprint, Shard shard) {
  return cache_folder() / "spar" /
         fmt::format("{:016x}-{}-of-{}.part", fingerprint ^ scramble(static_cast<std::uint64_t>(program_stamp())),
                     shard.index, shard.count);
}

Checkpoint::Checkpoint(Part& part)
    : part_(part),
      path_(checkpoint_path(part.study.fingerprint(), {part.shard, part.shards})),
      next_save_(Clock::now() + kSaveInterval) {
  try {
    Part earlier = read_part(path_);
    if (earlier.study.fingerprint() == part.study.fingerprint() && earlier.shard == part.shard &&
        earlier.shards == part.shards)
      part_.finished = part.finished = std::move(earlier.finished);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): there is nothing to resume from.
  }
}

void Checkpoint::add(const FinishedPoint& point) {
  const std::lock_guard lock{mutex_};
  part_.finished.push_back(point);
  if (Clock::now() >= next_save_) save_while_locked();
}

std::int64_t Checkpoint::save() {
  const std::lock_guard lock{mutex_};
  return part_.finished.empty() ? 0 : save_while_locked();
}

std::int64_t Checkpoint::save_while_locked() {
  const Clock::time_point began = Clock::now();
  try {
    write_part(path_, part_);
  } catch (const InputError&) {
    next_save_ = Clock::time_point::max();
    return 0;
  }
  // A large grid takes a while to save, and that must stay a small share of the run.
  next_save_ = Clock::now() + std::max(kSaveInterval, (Clock::now() - began) * 50);
  return std::ssize(part_.finished);
}

void Checkpoint::discard() const {
  std::error_code ignored;
  fs::remove(path_, ignored);
}

}  // namespace spar
