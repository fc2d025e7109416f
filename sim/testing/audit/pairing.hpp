// Which of the model's events stands for which of the game's.
#pragma once

#include "audit/log.hpp"

namespace spar {

// One side is null for an event that the other has nothing like.
struct EventPair {
  const Happening* game = nullptr;
  const Happening* model = nullptr;

  [[nodiscard]] Millis time() const {
    return std::min(game != nullptr ? game->time : kNever, model != nullptr ? model->time : kNever);
  }
};

// In time order. Hits and knockouts are always paired, and other kinds only if the log has any of that kind.
std::vector<EventPair> pair_events(const Log& log, const std::vector<Happening>& model, Millis within);

inline Millis gap_between(Millis first, Millis second) { return std::max(first - second, second - first); }

}  // namespace spar
