// Checks on what comes from a binary file instead of the loader, so that playing or drawing it is safe.
#pragma once

#include "core/base/encoding.hpp"
#include "core/model/events.hpp"
#include "play/scenario.hpp"

namespace spar {

inline void require(bool holds, const char* what) {
  if (!holds) throw DecodeError(std::string{what} + " makes no sense");
}

// All of these throw DecodeError.
void check_integrity(const Scenario& scenario);
void check_integrity(const Stage& stage, const State& state);
void check_integrity(const Stage& stage, const Event& event);

}  // namespace spar
