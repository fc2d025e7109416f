// A career on disk. Everything here throws InputError, and then leaves the file as it was.
#pragma once

#include <optional>

#include "io/archive.hpp"
#include "io/folder_lock.hpp"
#include "roster/arcade.hpp"

namespace spar {

constexpr ArchiveKind kCareerKind{.name = "career", .version = 1};

Career decode_career(std::string_view bytes, const fs::path& path);
Career read_career(const fs::path& path);
bool is_career_file(const fs::path& path);

// The career's roster file, from the working folder; none for the built-in one.
std::optional<std::string> roster_file_of(const Career& career, const fs::path& path);

// A career that is open for a change. Writers take turns, so none loses another's matches.
class CareerFile {
 public:
  struct Saved {
    Arcade arcade;
    std::vector<std::string> news;
  };

  explicit CareerFile(fs::path path);

  [[nodiscard]] bool is_new() const { return is_new_; }
  [[nodiscard]] const Career& career() const { return career_; }

  // Returns whether that is another roster than before. It is saved with the next act.
  bool set_roster_file(const std::string& roster);

  // Performs the act and replaces the file. Only a match or a challenge starts a career.
  Saved perform(const Roster& roster, const Act& act, RuleLibrary& library, std::int64_t times = 1);

 private:
  fs::path path_;
  FolderLock lock_;
  bool is_new_;
  Career career_;
};

}  // namespace spar
