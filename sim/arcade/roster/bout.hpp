// One fight of the arcade: characters in a game's seats.
#pragma once

#include "roster/facts.hpp"
#include "roster/roster.hpp"

namespace spar {

struct Seating {
  GameId game;
  ContenderId first;
  ContenderId second;  // None leaves the game's NPCs as they are.
};

// Its seed comes from the ids, so that no result depends on who else is on the roster.
Setup setup_of(const Roster& roster, const Seating& seating);

// One or two players. Two fight each other if the game has a rival; if not, each has a turn. Throws BadValue.
std::vector<Seating> seatings_of(const Roster& roster, GameId game, std::span<const ContenderId> players);

// From each seat, with its score. A fight that runs out of time is a draw.
std::array<Facts, 2> play_bout(const Roster& roster, GameId game, const Scenario& scenario, std::uint64_t fight);

// For each player. Of two who take turns, the higher score wins.
std::vector<Facts> play_match(const Roster& roster, GameId game, std::span<const ContenderId> players,
                              std::uint64_t fight, RuleLibrary& library);

}  // namespace spar
