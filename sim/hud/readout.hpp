// How an ability stands, as a HUD shows it, and how it looks.
#pragma once

#include <optional>

#include "core/model/stage.hpp"
#include "core/model/state.hpp"

namespace spar {

struct Readout {
  std::int32_t charges = 0;
  std::int32_t recharge = 100;            // Of the next charge, rounded down.
  std::optional<std::int32_t> countdown;  // Seconds, rounded up, while no charge is left.
  std::optional<std::int32_t> duration;   // From 100 down, of a buff that the ability gave the player.
};

Readout readout_of(const State& state, SlotId id);

// With every fallback applied, and the brightness worked into the colour.
Style style_of(const Stage& stage, const Actor& user, const Style& own);
Style style_of(const Stage& stage, const Actor& user, const Ability& ability);
Style style_of(const HudRules& rules, Surface surface);

}  // namespace spar
