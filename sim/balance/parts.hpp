// Shard parts on disk. An interrupted sweep keeps its finished points in one too.
#pragma once

#include "balance/study.hpp"

namespace spar {

void write_part(const fs::path& path, const Part& part);
Part read_part(const fs::path& path);

// Throws InputError for a part that is missing, repeated, unfinished or from another study.
Part merge_parts(const std::vector<fs::path>& paths);

}  // namespace spar
