#include "roster/career_file.hpp"

#include <fstream>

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

fs::path real_folder_of(const fs::path& path) { return real_path(path).parent_path(); }

fs::path folder_to_write_in(const fs::path& path) {
  require_writable(path);
  return real_folder_of(path);
}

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

std::optional<std::string> roster_file_of(const Career& career, const fs::path& path) {
  if (career.roster.empty()) return std::nullopt;
  const fs::path file = fs::proximate(real_folder_of(path) / career.roster);
  if (fs::exists(file)) return file.string();
  throw file_error(path, "this career's roster is no longer at " + ticked(file.string(), 200),
                   "say where it is with --roster FILE");
}

CareerFile::CareerFile(fs::path path)
    : path_(std::move(path)),
      lock_(folder_to_write_in(path_)),
      is_new_(!fs::exists(path_)),
      career_(is_new_ ? Career{} : read_career(path_)) {}

bool CareerFile::set_roster_file(const std::string& roster) {
  const std::string file = roster == kDefaultRoster ? "" : fs::proximate(roster, real_folder_of(path_)).string();
  return std::exchange(career_.roster, file) != file;
}

CareerFile::Saved CareerFile::perform(const Roster& roster, const Act& act, RuleLibrary& library, std::int64_t times) {
  if (is_new_ && act.kind != ActKind::play && act.kind != ActKind::challenge)
    throw file_error(path_, "cannot read the file: No such file or directory", "`spar career play` starts a career");
  Saved saved{Arcade{roster, career_}};
  for (std::int64_t time = 0; time < times; ++time)
    std::ranges::move(saved.arcade.perform(act, library), std::back_inserter(saved.news));
  write_archive(kCareerKind, path_, saved.arcade.career());
  career_ = saved.arcade.career();
  return saved;
}

}  // namespace spar
