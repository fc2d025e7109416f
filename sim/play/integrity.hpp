// Checks on what comes from a binary file instead of the loader, so that playing or drawing it is safe.
#pragma once

#include "core/base/encoding.hpp"
#include "core/model/events.hpp"
#include "play/scenario.hpp"

namespace spar {

inline void require(bool holds, const char* what) {
  if (!holds) throw DecodeError(std::string{what} + " makes no sense");
}

// All of these throw DecodeError. Each relies on the one before it.
void check_integrity(const Scenario& scenario);
void check_integrity(const Stage& stage, const State& state);
// With any state from the event on.
void check_integrity(const Stage& stage, const State& state, const Event& event);

}  // namespace spar
