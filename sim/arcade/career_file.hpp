// A career on disk. Everything here throws InputError, and then leaves the file as it was.
#pragma once

#include <functional>
#include <optional>

#include "arcade/career.hpp"
#include "io/archive.hpp"

namespace spar {

constexpr ArchiveKind kCareerKind{.name = "career", .version = 1};

Career decode_career(std::string_view bytes, const fs::path& path);
Career read_career(const fs::path& path);
bool is_career_file(const fs::path& path);

// Reads the file, or starts a career if there is none, and replaces it with what `change` makes of that.
// Writers take turns, so none loses another's matches.
void update_career(const fs::path& path, const std::function<void(Career&)>& change);

// The career's roster file, from the working folder; none for the built-in one.
std::optional<std::string> roster_file_of(const Career& career, const fs::path& path);
void set_roster_file(Career& career, const fs::path& path, const std::string& roster);

}  // namespace spar
