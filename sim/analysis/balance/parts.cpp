#include "balance/parts.hpp"

#include <fmt/format.h>

#include <map>

#include "balance/v1_part.hpp"
#include "core/clock/opening.hpp"
#include "play/integrity.hpp"
#include "stored/namesakes.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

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

void check_totals(const Totals& totals) {
  check_outcomes(totals.outcomes, totals.fights);
  require(is_in(totals.prospects.decimals, kDecimals), "its number of decimals");
  const Attribution& attribution = totals.attribution;
  const auto is_count = [&](std::int64_t count) { return count >= 0 && count <= totals.fights; };
  require(is_count(attribution.fights), "its list of sources");
  for (const DamageSource& source : attribution.sources) {
    require(is_count(source.damage.count) && is_count(source.last_blows.count) && source.damage.sum.value() >= 0 &&
                source.in_last_moments.value() >= 0,
            "a source of damage");
  }
  for (const Bin& wave : attribution.lost_in_wave) require(is_count(wave.count), "a wave's losses");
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
    check_totals(side.totals);
    require(side.totals.fights == fights_left(part), "its share of the fights");
    for (const Distribution& samples : side.metrics) check_samples(samples, side.totals.fights);
    for (const OwnSamples& own : side.own) {
      check_samples(own.from_zero, side.totals.fights);
      check_samples(own.below_zero, side.totals.fights);
    }
  }
  for (std::int64_t expected = part.shard - 1; const FinishedPoint& point : part.finished) {
    require(point.index == expected && point.index < std::ssize(study.points) && point.summary.totals.fights > 0,
            "a finished point");
    check_totals(point.summary.totals);
    expected += part.shards;
  }
}

Part upgraded_part(const v1::Part& old) {
  Part part{.study = {.rules_version = 1}};
  copy_namesakes<1>(old, part);
  copy_namesakes<1>(old.study, part.study);
  for (const v1::Scenario& scenario : old.study.featured) part.study.featured.push_back(upgraded(scenario));
  return part;
}

// Version 1 measured a buff's time on the average NPC, and began a histogram at the smallest sample. It has no
// prospects, and only a featured scenario can supply them.
void complete_version_1(Part& part) {
  const std::vector<Scenario>& featured = part.study.featured;
  const auto upgrade = [](Totals& totals, const Scenario& scenario) {
    totals.foe_millis = totals.millis;
    totals.prospects = prospects_of(start_fight(scenario.stage, opening_state(scenario.stage)));
  };
  for (std::size_t side = 0; Tally & tally : part.batch.sides) upgrade(tally.totals, featured[side++]);
  part.batch.sides_are_equal = are_equal_sides(featured);
  for (FinishedPoint& point : part.finished) {
    upgrade(point.summary.totals, featured.front());
    point.summary.totals.prospects.has_dice = true;
    for (Spread& spread : point.summary.spreads) spread.first_bar = spread.at(Landmark::min).value;
  }
}

std::string mismatch_between(const Part& part, const Part& first) {
  if (part.study.kind != first.study.kind)
    return fmt::format("it is from a {}, not a {}", name_of(part.study.kind), name_of(first.study.kind));
  if (part.study.fights != first.study.fights)
    return fmt::format("it is from a run of {}, not {}", counted(part.study.fights, "fight"),
                       with_commas(first.study.fights));
  if (part.study.rules_version != first.study.rules_version)
    return other_rules_version(part.study.rules_version, first.study.rules_version);
  return part.study.agrees_with(first.study) ? "" : "its scenario, rules, seed or version of spar differs";
}

}  // namespace

void write_part(const fs::path& path, const Part& part) { write_file(path, encode_part(part)); }

std::string encode_part(const Part& part) { return pack_archive(kPartKind, encode(part)); }

Part decode_part(std::string_view bytes, const fs::path& path) {
  Part part = decode_archive<Part>(kPartKind, bytes, path, check_part, upgraded_part);
  if (archive_version(kPartKind, bytes) == 1) complete_version_1(part);
  return part;
}

Part read_part(const fs::path& path) { return decode_part(read_archive_file(path), path); }

void check_outcomes(const Outcomes& outcomes, std::int64_t fights) {
  require(fights >= 0 && fights <= kMostFights, "its number of fights");
  std::int64_t counted = 0;
  for (const Bin& outcome : outcomes) {
    require(outcome.count >= 0 && outcome.count <= fights, "an outcome's count");
    counted += outcome.count;
  }
  require(counted == fights, "the sum of its outcomes");
}

std::string other_rules_version(std::int32_t version, std::int32_t first) {
  return fmt::format("its fights were played by rules version {}, not {}; play the shards of version {} again", version,
                     first, std::min(version, first));
}

void ShardSet::add(const fs::path& path, Shard shard, std::string mismatch) {
  if (seen_.empty()) {
    first_ = path;
    count_ = shard.count;
  }
  if (shard.count != count_) mismatch = fmt::format("it is one of {} shards, not of {}", shard.count, count_);
  if (!mismatch.empty())
    throw file_error(path, fmt::format("this part does not match {}: {}", ticked(first_.string(), 200), mismatch));
  if (const auto [earlier, is_new] = seen_.emplace(shard.index, path); !is_new) {
    throw file_error(path, fmt::format("shard {}/{} is repeated: it is also in {}", shard.index, shard.count,
                                       ticked(earlier->second.string(), 200)));
  }
}

void ShardSet::require_all() const {
  std::vector<std::string> missing;
  for (std::int64_t shard = 1; shard <= count_ && missing.size() < 10; ++shard) {
    if (!seen_.contains(shard)) missing.push_back(fmt::format("{}/{}", shard, count_));
  }
  if (!missing.empty())
    throw InputError(fmt::format("missing {}: {}", counted(count_ - std::ssize(seen_), "part"), joined(missing, ", ")));
}

Part merge_parts(const std::vector<fs::path>& paths) {
  Part whole;
  ShardSet seen;
  for (const fs::path& path : paths) {
    Part part = read_part(path);
    const bool is_first = &path == paths.data();
    seen.add(path, {part.shard, part.shards}, is_first ? "" : mismatch_between(part, whole));
    if (part.study.kind == StudyKind::sweep && fights_left(part) > 0) throw file_error(path, "this part is unfinished");
    if (is_first || part.shard == 1) std::swap(whole.study, part.study);
    if (!is_first) whole.study.take_plans_from(part.study);

    whole.batch.merge(part.batch);
    whole.finished.insert(whole.finished.end(), part.finished.begin(), part.finished.end());
  }
  seen.require_all();
  return whole;
}

}  // namespace spar
