// Finds the point of a grid, too large to try whole, at which several errors are nearest to zero.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "balance/axis.hpp"

namespace spar {

class LatticeSearch {
 public:
  // One signed error for each target; 1 is as far off as a target allows.
  using Measure = std::function<std::vector<double>(const GridPoint& point)>;

  LatticeSearch(std::vector<std::int64_t> counts, Measure measure)
      : counts_(std::move(counts)), measure_(std::move(measure)) {}

  // From a coarse look at the whole grid.
  GridPoint search();

  // Near a point that is already good.
  GridPoint refine(const GridPoint& start);

 private:
  const std::vector<double>& errors_at(const GridPoint& point);
  double loss_at(const GridPoint& point);
  bool improve_to(const GridPoint& point);

  void scan_coarsely();
  void search_line(std::size_t axis);
  void descend(std::int64_t divisions);
  bool try_neighbours(std::int64_t divisions);

  std::vector<std::int64_t> counts_;
  Measure measure_;
  std::map<GridPoint, std::vector<double>> measured_;
  GridPoint best_;
};

}  // namespace spar
