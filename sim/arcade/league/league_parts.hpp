// A league's shard parts on disk.
#pragma once

#include "io/archive.hpp"
#include "league/league.hpp"

namespace spar {

constexpr ArchiveKind kLeagueKind{.name = "league", .version = 2};

League decode_league(std::string_view bytes, const fs::path& path);

// Throws InputError for a part that is missing, repeated or from another league.
League merge_leagues(const std::vector<fs::path>& paths);

}  // namespace spar
