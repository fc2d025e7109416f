#include "balance/parts.hpp"

#include <fmt/core.h>

#include <map>

#include "io/archive.hpp"
#include "play/integrity.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr ArchiveKind kPartKind{.name = "part", .version = 1};

void check_counts(const Totals& totals) {
  require(totals.fights >= 0 && totals.fights <= kMostFights, "its number of fights");
  std::int64_t counted = 0;
  for (const Bin& outcome : totals.outcomes) {
    require(outcome.count >= 0 && outcome.count <= totals.fights, "an outcome's count");
    counted += outcome.count;
  }
  require(counted == totals.fights, "the sum of its outcomes");
}

void check_samples(const Distribution& samples, std::int64_t fights) {
  require(samples.moments.count >= 0 && samples.moments.count <= fights && samples.min.value >= 0 &&
              samples.min.value <= samples.max.value,
          "a metric");
  for (const std::vector<Bin>& page : samples.pages) {
    for (const Bin& bin : page) {
      require(bin.count == 0 || (bin.count > 0 && bin.count <= fights && bin.first.value >= samples.min.value &&
                                 bin.first.value <= samples.max.value),
              "a histogram");
    }
  }
}

void check_part(const Part& part) {
  const Study& study = part.study;
  const bool is_sweep = study.kind == StudyKind::sweep;
  const std::size_t sides = study.kind == StudyKind::compare ? 2 : 1;
  require(part.shard >= 1 && part.shard <= part.shards && part.shards <= kMostShards, "its shard number");
  require(study.fights >= 1 && study.fights <= kMostFights, "its number of fights");
  std::size_t points = sides;
  for (const AxisLabels& axis : study.axes) {
    points *= axis.labels.size();
    require(points > 0 && points <= study.points.size(), "its grid");
  }
  require(study.points.size() == points && study.featured.size() == sides && study.axes.empty() != is_sweep,
          "its list of points");
  require(part.batch.sides.size() == (is_sweep ? 0 : sides) && (is_sweep || part.finished.empty()),
          "its list of results");
  for (const Scenario& scenario : study.featured) check_integrity(scenario);
  for (const Tally& side : part.batch.sides) {
    check_counts(side.totals);
    require(side.totals.fights == fights_left(part), "its share of the fights");
    for (const Distribution& samples : side.metrics) check_samples(samples, side.totals.fights);
  }
  for (std::int64_t expected = part.shard - 1; const FinishedPoint& point : part.finished) {
    require(point.index == expected && point.index < std::ssize(study.points) && point.summary.totals.fights > 0,
            "a finished point");
    check_counts(point.summary.totals);
    expected += part.shards;
  }
}

std::string mismatch_between(const Part& part, const Part& first) {
  if (part.shards != first.shards) return fmt::format("it is one of {} shards, not of {}", part.shards, first.shards);
  if (part.study.kind != first.study.kind)
    return fmt::format("it is from a {}, not a {}", name_of(part.study.kind), name_of(first.study.kind));
  if (part.study.fights != first.study.fights)
    return fmt::format("it is from a run of {}, not {}", counted(part.study.fights, "fight"),
                       with_commas(first.study.fights));
  return part.study.fingerprint() == first.study.fingerprint() ? ""
                                                               : "its scenario, rules, seed or version of spar differs";
}

}  // namespace

void write_part(const fs::path& path, const Part& part) { write_archive(kPartKind, path, part); }

Part read_part(const fs::path& path) {
  return decode_archive<Part>(kPartKind, read_file(path, kLargestArchive), path, check_part);
}

Part merge_parts(const std::vector<fs::path>& paths) {
  Part whole;
  std::map<std::int64_t, fs::path> seen;
  for (const fs::path& path : paths) {
    const Part part = read_part(path);
    if (const std::string mismatch = seen.empty() ? "" : mismatch_between(part, whole); !mismatch.empty()) {
      throw file_error(path,
                       fmt::format("this part does not match {}: {}", ticked(paths.front().string(), 200), mismatch));
    }
    if (const auto [earlier, is_new] = seen.emplace(part.shard, path); !is_new) {
      throw file_error(path, fmt::format("shard {}/{} is repeated: it is also in {}", part.shard, part.shards,
                                         ticked(earlier->second.string(), 200)));
    }
    if (part.study.kind == StudyKind::sweep && fights_left(part) > 0) throw file_error(path, "this part is unfinished");
    if (seen.size() == 1 || part.shard == 1) whole.study = part.study;
    whole.shards = part.shards;
    whole.batch.merge(part.batch);
    whole.finished.insert(whole.finished.end(), part.finished.begin(), part.finished.end());
  }
  std::vector<std::string> missing;
  for (std::int64_t shard = 1; shard <= whole.shards && missing.size() < 10; ++shard) {
    if (!seen.contains(shard)) missing.push_back(fmt::format("{}/{}", shard, whole.shards));
  }
  if (!missing.empty())
    throw InputError(
        fmt::format("missing {}: {}", counted(whole.shards - std::ssize(seen), "part"), joined(missing, ", ")));
  whole.shards = 1;
  return whole;
}

}  // namespace spar
