// One thing that a sweep or a tuning varies: a path's values, or a spreadsheet's rows.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "yaml/overrides.hpp"

namespace spar {

struct Setting {
  std::string label;
  Overrides changes;
};

struct Axis {
  std::string name;
  std::int64_t count = 0;
  std::function<Setting(std::int64_t index)> at;  // Made on demand, since a range can be vast.
  bool is_ordered = true;                         // Whether neighbours are worth comparing.
};

// `PATH=LO..HI`, `PATH=LO..HI:STEP` or `PATH=a,b,c`. Throws InputError.
Axis parse_axis(std::string_view assignment, const std::string& flag = "--vary");

// One index for each axis.
using GridPoint = std::vector<std::int64_t>;

Overrides changes_at(const std::vector<Axis>& axes, const GridPoint& point);

// Throws InputError if two axes set the same path.
void require_distinct_paths(const std::vector<Axis>& axes);

}  // namespace spar
