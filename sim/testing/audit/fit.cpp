#include "audit/fit.hpp"

#include <limits>
#include <numeric>

#include "audit/misfit.hpp"
#include "io/parallel.hpp"

namespace spar {
namespace {

constexpr std::int64_t kAsWritten = -1;  // In place of an index: the value that the stage has.
constexpr std::int64_t kUnloadable = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kCoarseSteps = 16;
constexpr int kMostRounds = 8;

// One path at a time, in rounds. A misfit has cliffs and plateaus, so each path is scanned instead of descended.
class Fitter {
 public:
  Fitter(const std::vector<StagedLog>& logs, const std::vector<Axis>& axes, Tolerance within, RuleLibrary& library,
         std::size_t jobs)
      : logs_(logs), axes_(axes), within_(within), library_(library), jobs_(jobs), best_(axes.size(), kAsWritten) {}

  Fit search() {
    GridPoint before;
    for (int round = 0; round < kMostRounds && best_ != before; ++round) {
      before = best_;
      for (std::size_t axis = 0; axis < axes_.size(); ++axis) scan(axis);
    }
    Fit found;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
      if (best_[axis] == kAsWritten) std::ignore = measure(with(axis, 0));  // Throws what is wrong with it.
      conclude(axis, found);
    }
    return found;
  }

 private:
  [[nodiscard]] GridPoint with(std::size_t axis, std::int64_t index) const {
    GridPoint point = best_;
    point[axis] = index;
    return point;
  }

  [[nodiscard]] std::int64_t measure(const GridPoint& point) const {
    Overrides changes;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
      if (point[axis] == kAsWritten) continue;
      for (Override& change : axes_[axis].at(point[axis]).changes) changes.push_back(std::move(change));
    }
    std::int64_t total = 0;
    for (const auto& [log, setup] : logs_)
      total += misfit(follow(setup.with(changes).build(library_), log, within_), log, within_.time);
    return total;
  }

  // Some values cannot go together, such as a windup and a longer telegraph.
  std::vector<std::int64_t> misfits(std::size_t axis, const std::vector<std::int64_t>& indices) {
    std::vector<std::int64_t> found(indices.size(), kUnloadable);
    parallel_for(indices.size(), jobs_, [&](std::size_t each, std::size_t /*worker*/) {
      const GridPoint point = with(axis, indices[each]);
      try {
        found[each] = measured_.contains(point) ? measured_.at(point) : measure(point);
      } catch (const InputError&) {
        found[each] = kUnloadable;
      }
    });
    for (std::size_t each = 0; each < indices.size(); ++each) measured_[with(axis, indices[each])] = found[each];
    return found;
  }

  std::int64_t misfit_at(std::size_t axis, std::int64_t index) { return misfits(axis, {index}).front(); }

  void try_values(std::size_t axis, std::int64_t low, std::int64_t high, std::int64_t step) {
    std::vector<std::int64_t> indices;
    if (best_[axis] != kAsWritten) indices.push_back(best_[axis]);  // First, so that it wins a tie.
    for (std::int64_t index = low; index < high + step; index += step)
      indices.push_back(std::clamp<std::int64_t>(index, 0, axes_[axis].count - 1));
    const std::vector<std::int64_t> found = misfits(axis, indices);
    const auto least = std::ranges::min_element(found);
    if (*least != kUnloadable) best_[axis] = indices[static_cast<std::size_t>(least - found.begin())];
  }

  void scan(std::size_t axis) {
    const std::int64_t last = axes_[axis].count - 1;
    std::int64_t step = last / kCoarseSteps + 1;
    try_values(axis, 0, last, step);
    while (step > 1 && best_[axis] != kAsWritten) {
      step = (step + 2) / 3;
      try_values(axis, best_[axis] - 2 * step, best_[axis] + 2 * step, step);
    }
  }

  // The furthest index towards `limit` that does as well as the best, by bisection.
  std::int64_t end_of_plateau(std::size_t axis, std::int64_t limit) {
    const std::int64_t best = misfit_at(axis, best_[axis]);
    if (misfit_at(axis, limit) == best) return limit;
    std::int64_t inside = best_[axis];
    while (std::abs(limit - inside) > 1) {
      const std::int64_t middle = std::midpoint(inside, limit);
      (misfit_at(axis, middle) == best ? inside : limit) = middle;
    }
    return inside;
  }

  void conclude(std::size_t axis, Fit& found) {
    const Axis& values = axes_[axis];
    const std::int64_t last = values.count - 1;
    const std::int64_t low = end_of_plateau(axis, 0);
    const std::int64_t high = end_of_plateau(axis, last);
    const std::int64_t middle = std::midpoint(low, high);
    const bool is_level = misfit_at(axis, middle) == misfit_at(axis, best_[axis]);
    if (is_level && low == 0 && high == last && last > 0) {
      found.unaffected.push_back(values.name);
      return;
    }
    if (is_level) best_[axis] = middle;
    found.values.push_back({values.name, values.at(best_[axis]), values.at(is_level ? low : best_[axis]).label,
                            values.at(is_level ? high : best_[axis]).label, last > 1 && (low == 0 || high == last)});
  }

  const std::vector<StagedLog>& logs_;
  const std::vector<Axis>& axes_;
  Tolerance within_;
  RuleLibrary& library_;
  std::size_t jobs_;
  GridPoint best_;
  std::map<GridPoint, std::int64_t> measured_;
};

}  // namespace

Fit fit(const std::vector<StagedLog>& logs, const std::vector<Axis>& axes, Tolerance within, RuleLibrary& library,
        std::size_t jobs) {
  require_distinct_paths(axes);
  return Fitter{logs, axes, within, library, jobs}.search();
}

}  // namespace spar
