#include "rank/builds.hpp"

#include <numeric>

namespace spar {
namespace {

// Places among the candidates, in order.
using Build = std::vector<std::size_t>;

double count_of_builds(std::size_t candidates, std::size_t size) {
  double count = 1;
  for (std::size_t taken = 0; taken < size; ++taken)
    count = count * static_cast<double>(candidates - taken) / static_cast<double>(taken + 1);
  return count;
}

// False after the last.
bool to_next_build(Build& build, std::size_t candidates) {
  std::size_t place = build.size();
  while (place > 0 && build[place - 1] == candidates - build.size() + place - 1) --place;
  if (place == 0) return false;
  std::iota(build.begin() + static_cast<std::ptrdiff_t>(place) - 1, build.end(), build[place - 1] + 1);
  return true;
}

class BuildSearch {
 public:
  BuildSearch(Judge& judge, const std::vector<Candidate>& candidates, std::size_t size)
      : judge_(judge), candidates_(candidates), size_(size), start_size_(size) {
    constexpr double kMostStarts = 5000;
    while (start_size_ > 1 && count_of_builds(candidates.size(), start_size_) > kMostStarts) --start_size_;
  }

  // The heats share out every build of the largest size that is not too many, so a pair that is worth nothing apart
  // is still found. Each then grows its best one, and swaps each member once for the best in its place.
  std::optional<HeatWinner> run(std::size_t heat) {
    std::vector<Build> starts;
    Build build(start_size_);
    std::iota(build.begin(), build.end(), 0);
    std::size_t number = 0;
    do {
      if (number++ % kHeats == heat) starts.push_back(build);
    } while (to_next_build(build, candidates_.size()));
    if (starts.empty()) return std::nullopt;
    build = best_of(starts);
    while (build.size() < size_) build = best_of(with_one_more(build));
    for (const std::size_t member : start_size_ < size_ ? build : Build{}) {
      Build rest = build;
      std::erase(rest, member);
      const Build swapped = best_of(with_one_more(rest));
      if (judge_.merit_of(changes_for(swapped)) > judge_.merit_of(changes_for(build))) build = swapped;
    }
    HeatWinner winner{changes_for(build)};
    for (const std::size_t member : build) winner.words.push_back(candidates_[member].name);
    return winner;
  }

 private:
  [[nodiscard]] Overrides changes_for(const Build& build) const {
    Overrides changes;
    for (const std::size_t member : build)
      std::ranges::copy(candidates_[member].ways.front(), std::back_inserter(changes));
    return changes;
  }

  [[nodiscard]] std::vector<Build> with_one_more(const Build& build) const {
    std::vector<Build> larger;
    for (std::size_t member = 0; member < candidates_.size(); ++member) {
      if (std::ranges::count(build, member) > 0) continue;
      Build& added = larger.emplace_back(build);
      added.insert(std::ranges::lower_bound(added, member), member);
    }
    return larger;
  }

  Build best_of(const std::vector<Build>& builds) {
    std::vector<Overrides> changes;
    for (const Build& build : builds) changes.push_back(changes_for(build));
    return builds[judge_.best_of(changes)];
  }

  Judge& judge_;
  const std::vector<Candidate>& candidates_;
  std::size_t size_;
  std::size_t start_size_;
};

}  // namespace

Optimum search_builds(Judge& judge, const std::vector<Candidate>& candidates, std::size_t size, Shard shard) {
  BuildSearch search{judge, candidates, size};
  return find_optimum(Quarry::build, judge, [&](std::size_t heat) { return search.run(heat); }, size, shard);
}

}  // namespace spar
