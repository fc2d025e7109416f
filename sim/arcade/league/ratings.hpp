// Bradley-Terry strengths.
#pragma once

#include <vector>

namespace spar {

// `points[i][j]` is what i has scored against j, and is above 0. Returns the natural logarithms of the strengths that
// make those scores likeliest, with a mean of 0.
std::vector<double> log_strengths(const std::vector<std::vector<double>>& points);

}  // namespace spar
