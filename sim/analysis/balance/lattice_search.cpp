#include "balance/lattice_search.hpp"

#include <algorithm>

namespace spar {
namespace {

// Up to `most` places from `low` to `high`, evenly spread, ends included.
std::vector<std::int64_t> spread_between(std::int64_t low, std::int64_t high, std::int64_t most) {
  const std::int64_t gaps = std::min(high - low, most - 1);
  std::vector<std::int64_t> places{low};
  for (std::int64_t gap = 1; gap <= gaps; ++gap)
    places.push_back(low + (high - low) / gaps * gap + (high - low) % gaps * gap / gaps);
  return places;
}

}  // namespace

GridPoint LatticeSearch::search() {
  best_.assign(counts_.size(), 0);
  scan_coarsely();
  constexpr int kMostRounds = 4;
  GridPoint before;
  for (int round = 0; round < kMostRounds && before != best_; ++round) {
    before = best_;
    for (std::size_t axis = 0; axis < counts_.size(); ++axis) search_line(axis);
    descend(8);
  }
  return best_;
}

GridPoint LatticeSearch::refine(const GridPoint& start) {
  best_ = start;
  descend(32);
  return best_;
}

const std::vector<double>& LatticeSearch::errors_at(const GridPoint& point) {
  const auto known = measured_.find(point);
  return known != measured_.end() ? known->second : measured_[point] = measure_(point);
}

double LatticeSearch::loss_at(const GridPoint& point) {
  double loss = 0;
  for (const double error : errors_at(point)) loss += error * error;
  return loss;
}

bool LatticeSearch::improve_to(const GridPoint& point) {
  if (loss_at(point) >= loss_at(best_)) return false;
  best_ = point;
  return true;
}

void LatticeSearch::scan_coarsely() {
  constexpr std::array<std::int64_t, 5> kPlacesByAxes{0, 33, 9, 5, 3};
  const std::int64_t most = counts_.size() < kPlacesByAxes.size() ? kPlacesByAxes[counts_.size()] : 2;
  std::vector<GridPoint> points(1);
  for (const std::int64_t count : counts_) {
    std::vector<GridPoint> longer;
    for (const GridPoint& start : points) {
      for (const std::int64_t place : spread_between(0, count - 1, most)) {
        longer.push_back(start);
        longer.back().push_back(place);
      }
    }
    points = std::move(longer);
  }
  for (const GridPoint& point : points) improve_to(point);
}

// A win rate is flat at 0 and at 1 with a cliff between, so it bisects wherever an error changes sign.
void LatticeSearch::search_line(std::size_t axis) {
  const auto at = [axis, start = best_](std::int64_t place) {
    GridPoint point = start;
    point[axis] = place;
    return point;
  };
  const std::vector<std::int64_t> places = spread_between(0, counts_[axis] - 1, 9);
  for (std::size_t gap = 1; gap < places.size(); ++gap) {
    for (std::size_t target = 0; target < errors_at(best_).size(); ++target) {
      const auto is_under = [&](std::int64_t place) {
        improve_to(at(place));
        return errors_at(at(place))[target] < 0;
      };
      std::int64_t low = places[gap - 1];
      std::int64_t high = places[gap];
      const bool starts_under = is_under(low);
      if (is_under(high) == starts_under) continue;
      while (high - low > 1) {
        const std::int64_t middle = low + (high - low) / 2;
        (is_under(middle) == starts_under ? low : high) = middle;
      }
    }
  }
}

// A pattern search, whose steps start at 1/`divisions` of each axis and halve down to one place.
void LatticeSearch::descend(std::int64_t divisions) {
  constexpr int kMostMovesPerStepSize = 32;
  for (; true; divisions *= 2) {
    for (int moves = 0; moves < kMostMovesPerStepSize && try_neighbours(divisions);) ++moves;
    if (std::ranges::max(counts_) / divisions <= 1) return;
  }
}

// Along one axis or two at once, since two targets leave a valley that runs across the axes.
bool LatticeSearch::try_neighbours(std::int64_t divisions) {
  const GridPoint centre = best_;
  const auto moved = [&](GridPoint point, std::size_t axis, std::int64_t sign) {
    point[axis] = std::clamp<std::int64_t>(point[axis] + sign * std::max<std::int64_t>(counts_[axis] / divisions, 1), 0,
                                           counts_[axis] - 1);
    return point;
  };
  for (std::size_t axis = 0; axis < counts_.size(); ++axis) {
    for (const std::int64_t sign : {-1, 1}) {
      const GridPoint straight = moved(centre, axis, sign);
      improve_to(straight);
      for (std::size_t other = 0; other < axis; ++other) {
        improve_to(moved(straight, other, -1));
        improve_to(moved(straight, other, 1));
      }
    }
  }
  return best_ != centre;
}

}  // namespace spar
