#include "arcade/career_file.hpp"

#include <fstream>

#include "io/folder_lock.hpp"
#include "load/file_kind.hpp"
#include "play/integrity.hpp"

namespace spar {
namespace {

void check_career(const Career& career) {
  require(career.day >= 1 && career.day <= kLastDay && career.matches.size() <= kMostMatches, "its calendar");
  std::int32_t day = 1;
  for (const Match& match : career.matches) {
    require(match.day >= day && match.day <= career.day, "a match's day");
    require(!match.showings.empty() && match.showings.size() <= 2, "a match's players");
    for (const Showing& showing : match.showings) require(showing.xp >= 0, "a match's XP");
    day = match.day;
  }
  for (const Challenge& challenge : career.challenges)
    require(challenge.day >= 1 && challenge.day <= career.day, "a challenge's day");
}

fs::path real_folder_of(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)).parent_path(); }

}  // namespace

Career decode_career(std::string_view bytes, const fs::path& path) {
  return decode_archive<Career>(kCareerKind, bytes, path, check_career);
}

Career read_career(const fs::path& path) { return decode_career(read_archive_file(path), path); }

bool is_career_file(const fs::path& path) {
  std::error_code ignored;
  std::string start(16, ' ');
  if (fs::is_regular_file(path, ignored)) std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
  return is_archive_of(kCareerKind, start);
}

void update_career(const fs::path& path, const std::function<void(Career&)>& change) {
  require_writable(path);
  const FolderLock lock{real_folder_of(path)};
  Career career = fs::exists(path) ? read_career(path) : Career{};
  change(career);
  write_archive(kCareerKind, path, career);
}

std::optional<std::string> roster_file_of(const Career& career, const fs::path& path) {
  if (career.roster.empty()) return std::nullopt;
  const fs::path file = fs::proximate(real_folder_of(path) / career.roster);
  if (fs::exists(file)) return file.string();
  throw file_error(path, "this career's roster is no longer at " + ticked(file.string(), 200),
                   "say where it is with --roster FILE");
}

void set_roster_file(Career& career, const fs::path& path, const std::string& roster) {
  career.roster = roster == kDefaultRoster ? "" : fs::proximate(roster, real_folder_of(path)).string();
}

}  // namespace spar
