#include "league/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spar {
namespace {

using Square = std::vector<std::vector<double>>;

// Solves, for each i, the sum over j of weights[i][j] (x[i] - x[j]) = pulls[i], with the last x at 0.
// Eliminating in this form subtracts no weight from another, so it stays exact where they differ hugely in size.
std::vector<double> solve_springs(Square weights, std::vector<double> pulls) {
  const std::size_t count = pulls.size();
  std::vector<double> totals(count);
  for (std::size_t gone = 0; gone + 1 < count; ++gone) {
    for (std::size_t other = gone + 1; other < count; ++other) totals[gone] += weights[gone][other];
    for (std::size_t row = gone + 1; row < count; ++row) {
      const double share = weights[gone][row] / totals[gone];
      pulls[row] += share * pulls[gone];
      for (std::size_t column = gone + 1; column < count; ++column)
        weights[row][column] += share * weights[gone][column];
    }
  }
  std::vector<double> solution(count);
  for (std::size_t row = count - 1; row-- > 0;) {
    for (std::size_t other = row + 1; other < count; ++other) pulls[row] += weights[row][other] * solution[other];
    solution[row] = pulls[row] / totals[row];
  }
  return solution;
}

std::vector<double> newton_step(const Square& points, const std::vector<double>& logs) {
  const std::size_t count = logs.size();
  Square weights(count, std::vector<double>(count));
  std::vector<double> pulls(count);
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t column = 0; column < count; ++column) {
      if (column == row) continue;
      const double wins = 1 / (1 + std::exp(logs[column] - logs[row]));
      const double loses = 1 / (1 + std::exp(logs[row] - logs[column]));
      pulls[row] += points[row][column] * loses - points[column][row] * wins;
      weights[row][column] = (points[row][column] + points[column][row]) * wins * loses;
    }
  }
  return solve_springs(std::move(weights), std::move(pulls));
}

}  // namespace

// By Newton's method. Updating one strength at a time needs about as many rounds as there are fights when one side
// never wins.
std::vector<double> log_strengths(const Square& points) {
  constexpr int kMostRounds = 3000;
  constexpr double kCloseEnough = 1e-6;
  std::vector<double> logs(points.size());
  for (int round = 0; round < kMostRounds && logs.size() > 1; ++round) {
    const std::vector<double> step = newton_step(points, logs);
    const auto [least, most] = std::ranges::minmax(step);
    // A longer step could overshoot.
    for (std::size_t index = 0; index < logs.size(); ++index) logs[index] += step[index] / std::max(most - least, 1.0);
    if (most - least < kCloseEnough) break;
  }
  const double sum = std::accumulate(logs.begin(), logs.end(), 0.0);
  for (double& log : logs) log -= sum / static_cast<double>(logs.size());
  return logs;
}

}  // namespace spar
