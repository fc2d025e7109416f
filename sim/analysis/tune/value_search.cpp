#include "tune/value_search.hpp"

#include "core/base/hash.hpp"

namespace spar {
namespace {

constexpr std::int64_t kStartsInAHeat = 32;

// Every point of a small grid is in some heat. Of a large one, each heat has its own at random.
std::vector<GridPoint> starts_of(const std::vector<Axis>& axes, std::size_t heat, bool is_small) {
  std::vector<GridPoint> starts;
  for (std::int64_t start = 0; start < kStartsInAHeat; ++start) {
    auto rest = static_cast<std::uint64_t>(start) * kHeats + heat;
    GridPoint point;
    for (const Axis& axis : axes) {
      const auto count = static_cast<std::uint64_t>(axis.count);
      if (!is_small) rest = scramble(rest + kGoldenRatio);
      point.push_back(static_cast<std::int64_t>(rest % count));
      rest /= is_small ? count : 1;
    }
    if (!is_small || rest == 0) starts.push_back(point);
  }
  return starts;
}

// The centre, and a step each way along each axis and each two axes.
std::vector<GridPoint> around(const std::vector<Axis>& axes, const GridPoint& centre, std::int64_t divisions) {
  std::vector<GridPoint> points{centre};
  const auto add = [&](GridPoint point, std::size_t axis, std::int64_t sign) {
    const std::int64_t step = std::max<std::int64_t>(axes[axis].count / divisions, 1);
    point[axis] = std::clamp<std::int64_t>(point[axis] + sign * step, 0, axes[axis].count - 1);
    if (std::ranges::count(points, point) == 0) points.push_back(point);
    return point;
  };
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    for (const std::int64_t sign : {-1, 1}) {
      const GridPoint straight = add(centre, axis, sign);
      for (std::size_t other = 0; other < axis; ++other) {
        add(straight, other, -1);
        add(straight, other, 1);
      }
    }
  }
  return points;
}

GridPoint best_point(Judge& judge, const std::vector<Axis>& axes, const std::vector<GridPoint>& points) {
  std::vector<Overrides> changes;
  for (const GridPoint& point : points) changes.push_back(changes_at(axes, point));
  return points[judge.best_of(changes)];
}

// A pattern search, whose steps start at an eighth of each axis and halve down to one place.
GridPoint climb_from(Judge& judge, const std::vector<Axis>& axes, GridPoint point) {
  constexpr int kMostMovesPerStepSize = 8;
  const std::int64_t longest = std::ranges::max(axes, {}, &Axis::count).count;
  for (std::int64_t divisions = 8; true; divisions *= 2) {
    for (int moves = 0; moves < kMostMovesPerStepSize; ++moves) {
      const GridPoint next = best_point(judge, axes, around(axes, point, divisions));
      if (next == point) break;
      point = next;
    }
    if (longest / divisions <= 1) return point;
  }
}

}  // namespace

Optimum search_values(Judge& judge, const std::vector<Axis>& axes, Shard shard) {
  constexpr std::size_t kMostPaths = 6;
  if (axes.size() > kMostPaths) throw InputError("tuning is limited to 6 paths at once");
  require_distinct_paths(axes);
  double size = 1;
  GridPoint far_corner;
  for (const Axis& axis : axes) {
    size *= static_cast<double>(axis.count);
    far_corner.push_back(axis.count - 1);
  }
  // The judge would pass over a range's bad end, or a list's bad value, in silence.
  std::ignore = judge.stage().with(changes_at(axes, far_corner)).build(judge.facilities().library);
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    GridPoint point(axes.size());
    for (; point[axis] < (axes[axis].count <= kStartsInAHeat ? axes[axis].count : 1); ++point[axis])
      std::ignore = judge.stage().with(changes_at(axes, point)).build(judge.facilities().library);
  }
  const bool is_small = size <= kStartsInAHeat * kHeats;
  const auto heat = [&](std::size_t index) -> std::optional<HeatWinner> {
    const std::vector<GridPoint> starts = starts_of(axes, index, is_small);
    if (starts.empty()) return std::nullopt;
    const GridPoint start = best_point(judge, axes, starts);
    HeatWinner winner{changes_at(axes, is_small ? start : climb_from(judge, axes, start))};
    for (const Override& change : winner.changes) winner.words.push_back(change.path + "=" + change.value_text());
    return winner;
  };
  return find_optimum(Quarry::values, judge, heat, hash_of_axes(axes), shard);
}

std::uint64_t hash_of_axes(const std::vector<Axis>& axes) {
  Hasher hasher;
  for (const Axis& axis : axes) {
    hasher.add(axis.name);
    hasher.add(axis.count);
    for (std::int64_t index = 0; index < std::min<std::int64_t>(axis.count, 1000); ++index)
      hasher.add(axis.at(index).label);
  }
  return hasher.digest();
}

}  // namespace spar
