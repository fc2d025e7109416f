// Shard parts on disk. An interrupted sweep keeps its finished points in one too.
#pragma once

#include <map>

#include "balance/study.hpp"
#include "io/archive.hpp"

namespace spar {

constexpr ArchiveKind kPartKind{.name = "part", .version = 3};

void write_part(const fs::path& path, const Part& part);
// The bytes of that file.
std::string encode_part(const Part& part);
Part read_part(const fs::path& path);

// Throws InputError for a part that is missing, repeated, unfinished or from another study.
Part merge_parts(const std::vector<fs::path>& paths);

Part decode_part(std::string_view bytes, const fs::path& path);

// Throws DecodeError.
void check_outcomes(const Outcomes& outcomes, std::int64_t fights);

// The mismatch between such parts. Any of the fights may go differently, so they never merge.
std::string other_rules_version(std::int32_t version, std::int32_t first);

// The parts of one run, as they are read. Both functions throw InputError.
class ShardSet {
 public:
  // `mismatch` says how the part differs from the first, if it does.
  void add(const fs::path& path, Shard shard, std::string mismatch);
  void require_all() const;

 private:
  fs::path first_;
  std::int64_t count_ = 0;
  std::map<std::int64_t, fs::path> seen_;
};

}  // namespace spar
