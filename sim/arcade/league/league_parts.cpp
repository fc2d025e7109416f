#include "league/league_parts.hpp"

#include "balance/parts.hpp"
#include "play/integrity.hpp"

namespace spar {
namespace {

void check_league(const League& league) {
  const auto is_within = [](std::int64_t value, std::int64_t low, std::int64_t high) {
    return value >= low && value <= high;
  };
  require(is_within(league.shard, 1, league.shards) && league.shards <= kMostShards, "its shard number");
  require(is_within(league.size.fights, 1, kMostFights) && is_within(league.size.careers, 0, kMostFights),
          "its number of fights");
  require(is_within(std::ssize(league.characters), 1, 100) && is_within(std::ssize(league.games), 1, 100),
          "its roster");
  require(league.pace.size() == league.characters.size(), "its list of careers");
  const Shard shard{league.shard, league.shards};
  for (const std::vector<Moments>& pace : league.pace) {
    require(pace.size() == league.milestones.size(), "its list of milestones");
    for (const Moments& games : pace)
      require(is_within(games.count, 0, share_of(league.size.careers, shard).count()), "a milestone");
  }
  const std::int64_t last = std::ssize(league.characters) - 1;
  for (const Pairing& pairing : league.pairings) {
    require(is_within(pairing.game, 0, std::ssize(league.games) - 1) && is_within(pairing.first, 0, last) &&
                is_within(pairing.second, -1, last),
            "a pairing");
    require(is_within(pairing.millis, 0, share_of(league.size.fights, shard).count() * kLongestRun.raw),
            "a pairing's time");
    for (const OwnTotals& own : pairing.metrics)
      require(is_within(own.moments.count, 0, league.size.fights), "a pairing's metric");
    check_outcomes(pairing.outcomes, share_of(league.size.fights, shard).count());
  }
}

std::string mismatch_between(const League& part, const League& first) {
  if (part.rules_version != first.rules_version) return other_rules_version(part.rules_version, first.rules_version);
  const bool is_same = part.fingerprint == first.fingerprint && part.size == first.size &&
                       part.characters == first.characters && part.milestones == first.milestones &&
                       part.pairings.size() == first.pairings.size();
  return is_same ? "" : "its roster, rules, size or version of spar differs";
}

void add_part(League& whole, const League& part) {
  for (std::size_t index = 0; const Pairing& pairing : part.pairings) {
    Pairing& sum = whole.pairings[index++];
    merge_outcomes(sum.outcomes, pairing.outcomes);
    sum.millis += pairing.millis;
    for (std::size_t own = 0; own < pairing.metrics.size(); ++own) {
      if (own == sum.metrics.size()) sum.metrics.push_back({pairing.metrics[own].name});
      sum.metrics[own].merge(pairing.metrics[own]);
    }
    merge_attackers(sum.attackers, pairing.attackers);
  }
  for (std::size_t character = 0; character < part.pace.size(); ++character) {
    for (std::size_t index = 0; const Moments& games : part.pace[character])
      whole.pace[character][index++].merge(games);
  }
  if (part.shard == 1) whole.arguments = part.arguments;
}

}  // namespace

League decode_league(std::string_view bytes, const fs::path& path) {
  return decode_archive<League>(kLeagueKind, bytes, path, check_league);
}

League merge_leagues(const std::vector<fs::path>& paths) {
  League whole;
  ShardSet seen;
  for (const fs::path& path : paths) {
    const League part = decode_league(read_archive_file(path), path);
    const bool is_first = &path == paths.data();
    seen.add(path, {part.shard, part.shards}, is_first ? "" : mismatch_between(part, whole));
    if (is_first) {
      whole = part;
    } else {
      add_part(whole, part);
    }
  }
  seen.require_all();
  whole.shard = whole.shards = 1;
  return whole;
}

}  // namespace spar
