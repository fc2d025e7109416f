#include "rank/ranking.hpp"

namespace spar {

bool Looks::is_close_enough(const Contrast& contrast) const {
  const Estimate estimate = contrast.estimate();
  return estimate.has_interval && estimate.half_width() <= contrast.size * error.raw / kWhole.raw;
}

void Ranking::check() const {
  require(!versions.empty() && build.size() <= 1, "its list of versions");
  require(looks.first >= 1 && looks.first <= looks.most && looks.most <= kMostTrialFights && looks.top >= 1 &&
              looks.top <= kMostTrialFights,
          "its number of fights");
  for (const RankedVersion& version : versions) {
    require(std::ranges::all_of(version.fights, [](const FightRecord& fight) { return fight.weight >= 0; }), "a fight");
  }
  for (const RankEntry& entry : entries) require(std::max(entry.plus, entry.minus) < versions.size(), "an entry");
  for (const RankedPair& pair : pairs) {
    require(std::max(pair.first, pair.second) < entries.size() && pair.fights >= 0 && pair.fights <= looks.most,
            "a pair");
    check_stored(pair.synergy);
    check_stored(pair.together);
  }
  for (const Optimum& optimum : build) optimum.check();
}

void Ranking::merge(const Ranking& part) {
  if (part.versions.size() != versions.size() || part.entries.size() != entries.size() ||
      part.build.size() != build.size())
    throw InputError("these parts are of different rankings");
  for (std::size_t index = 0; index < versions.size(); ++index) {
    const Series& other = part.versions[index].fights;
    if (other.size() > versions[index].fights.size()) versions[index].fights = other;
  }
  pairs.insert(pairs.end(), part.pairs.begin(), part.pairs.end());
  if (!build.empty()) build.front().merge(part.build.front());
}

SeriesView Ranking::first_fights(std::size_t version, std::int64_t fights) const {
  const Series& played = versions[version].fights;
  return SeriesView{played}.first(std::min(played.size(), static_cast<std::size_t>(fights)));
}

std::optional<Contrast> Ranking::difference(std::size_t plus, std::size_t minus, std::int64_t fights) const {
  return contrast_of(metric_called(metric), {{1, first_fights(plus, fights)}, {-1, first_fights(minus, fights)}},
                     plus != minus && (versions[plus].has_dice || versions[minus].has_dice));
}

Estimate Ranking::worth_of(const Estimate& difference) const {
  return is_turned(difference.mean)
             ? Estimate{-difference.mean, -difference.high, -difference.low, difference.has_interval}
             : difference;
}

}  // namespace spar
