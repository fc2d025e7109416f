// The pace of progression, from whole careers of real matches.
#pragma once

#include "league/league.hpp"

namespace spar {

// Each match is a game, an opponent and a seat drawn at random. There is a scenario for each pairing.
void measure_pace(League& league, const Roster& roster, const std::vector<Scenario>& scenarios, const Workers& workers);

}  // namespace spar
