#include "trial/journal.hpp"

#include "io/archive.hpp"

namespace spar {
namespace {

using Clock = std::chrono::steady_clock;
constexpr Clock::duration kSaveInterval = std::chrono::seconds{1};
constexpr std::size_t kLargestJournal = 256 * kMebibyte;
constexpr ArchiveKind kJournalKind{.name = "journal"};

struct JournalEntry {
  std::uint64_t key = 0;
  std::string bytes;
  SPAR_FIELDS(JournalEntry, key, bytes);
};

}  // namespace

Journal::Journal(fs::path path) : path_(std::move(path)), next_save_(Clock::now() + kSaveInterval) {
  if (path_.empty()) return;
  try {
    for (JournalEntry& entry : decode_archive<std::vector<JournalEntry>>(kJournalKind, read_archive_file(path_), path_,
                                                                         [](const auto& /*any*/) {})) {
      size_ += entry.bytes.size();
      entries_[entry.key] = std::move(entry.bytes);
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): there is nothing to resume from.
  }
  is_resumed_ = !entries_.empty();
}

std::optional<std::string> Journal::find(std::uint64_t key) {
  const std::lock_guard lock{mutex_};
  const auto found = entries_.find(key);
  return found == entries_.end() ? std::nullopt : std::optional{found->second};
}

void Journal::keep(std::uint64_t key, std::string bytes) {
  const std::lock_guard lock{mutex_};
  if (size_ + bytes.size() > kLargestJournal) return;
  std::string& entry = entries_[key];
  size_ = size_ - entry.size() + bytes.size();
  entry = std::move(bytes);
  if (Clock::now() >= next_save_) save_while_locked();
}

bool Journal::save() {
  const std::lock_guard lock{mutex_};
  return save_while_locked();
}

bool Journal::save_while_locked() {
  if (path_.empty() || entries_.empty()) return false;
  const Clock::time_point began = Clock::now();
  std::vector<JournalEntry> all;
  for (const auto& [key, bytes] : entries_) all.push_back({key, bytes});
  try {
    write_archive(kJournalKind, path_, all);
  } catch (const InputError&) {
    next_save_ = Clock::time_point::max();
    return false;
  }
  // Saving must stay a small share of the run.
  next_save_ = Clock::now() + std::max(kSaveInterval, (Clock::now() - began) * 50);
  return true;
}

void Journal::discard() {
  const std::lock_guard lock{mutex_};
  std::error_code ignored;
  fs::remove(std::exchange(path_, {}), ignored);
}

}  // namespace spar
