// Every pairing of a roster played many times, and as much of the answer as one shard has worked out.
#pragma once

#include "balance/batch.hpp"
#include "balance/distribution.hpp"
#include "balance/own_samples.hpp"
#include "io/shard.hpp"
#include "roster/bout.hpp"

namespace spar {

// What reports need of a character, a game or a milestone.
struct Listing {
  std::string id;
  std::string name;
  std::string emoji;
  std::string kit;
  SPAR_FIELDS(Listing, id, name, emoji, kit);

  [[nodiscard]] std::string shown() const { return printable(emoji.empty() ? name : emoji + " " + name); }
};

// One seating's fights. Its numbers are places in the league's lists.
struct Pairing {
  std::int32_t game = 0;
  std::int32_t first = 0;
  std::int32_t second = -1;  // None in a game with one seat.
  Outcomes outcomes{};       // From the first seat.
  std::int64_t millis = 0;   // The length of all its fights. A part of version 1 lacks this and the next.
  std::vector<Attacker> attackers;
  std::vector<OwnTotals> metrics;  // Those that the game's scenario defines.
  SPAR_FIELDS(Pairing, game, first, second, outcomes, millis, attackers, metrics);
};

struct LeagueSize {
  std::int64_t fights = 1000;  // For each seating.
  std::int64_t careers = 100;  // For each character.
  std::int64_t career_games = 50;
  SPAR_FIELDS(LeagueSize, fights, careers, career_games);
};

// Its lists are in the order of their ids. A whole league is shard 1 of 1.
struct League {
  std::string title;
  std::string arguments;  // For `spar match`.
  std::uint64_t fingerprint = 0;
  LeagueSize size;
  std::int64_t shard = 1;
  std::int64_t shards = 1;
  std::vector<Listing> characters;
  std::vector<Listing> games;
  std::vector<Listing> milestones;  // Some levels, then the achievements.
  std::vector<Pairing> pairings;
  std::vector<std::vector<Moments>>
      pace;                        // By character and milestone: the games that each career needed, if it got there.
  std::int32_t rules_version = 1;  // By which its fights were played. A part of version 1 lacks it.
  SPAR_FIELDS(League, title, arguments, fingerprint, size, shard, shards, characters, games, milestones, pairings, pace,
              rules_version);

  // The mean of an entry of `pace` that some career reached.
  [[nodiscard]] Estimate games_needed(const Moments& games_of_careers) const;

  [[nodiscard]] std::string replay(const Pairing& pairing, std::int64_t fight) const;
};

inline std::string level_milestone(std::int64_t level) { return "level." + std::to_string(level); }

// `only` narrows the games; if it is empty, all are played.
League plan_league(const Roster& roster, const std::vector<GameId>& only, const LeagueSize& size, Shard shard);

std::int64_t fights_in(const League& league);
void play_league(League& league, const Roster& roster, RuleLibrary& library, const Workers& workers);

}  // namespace spar
