// A roster: who plays, what they play, and what they earn by it.
#pragma once

#include "core/base/expression.hpp"
#include "load/setup.hpp"
#include "roster/looks.hpp"
#include "text/escape.hpp"

namespace spar {

using AchievementId = Id<struct AchievementTag>;
using ContenderId = Id<struct ContenderTag>;
using GameId = Id<struct GameTag>;

SPAR_ENUM(Dance, jump, sway, swell, shake);

// A character. The core's Character is only a headshot.
struct Contender {
  std::string name;
  std::string label;
  std::string emoji = "🙂";
  NodePtr kit;  // These two are read with each game's scenario. None leaves the seat as the game has it.
  NodePtr policy;
  Gradient theme;
  GameId favourite{0};
  std::string recommends = "This one is my favourite.";
  std::string celebration = "Yes!";
  Dance dance = Dance::jump;
};

struct Game {
  std::string name;
  std::string label;
  std::string emoji = "🎮";
  Document scenario;  // With the roster's rules in it, if that has any.
  NodePtr rival;      // The id of the NPC that is the second seat, if there is one.
  Expression score;
  bool is_in_place = false;
};

struct XpRules {
  std::int32_t game = 20;
  std::int32_t win = 10;
  std::int32_t level = 100;
};

struct Achievement {
  std::string name;
  std::string label;
  std::string emoji = "🏅";
  Expression when;
};

struct Roster {
  std::string title = "Arcade";
  std::string file;     // Empty for the built-in one.
  LoadOptions options;  // As they were typed.
  Overrides rule_changes;
  std::uint64_t seed = 0;
  Table<ContenderId, Contender> contenders;
  Table<GameId, Game> games;
  XpRules xp;
  Table<AchievementId, Achievement> achievements;
  std::int32_t challenge_days = 7;
  std::vector<std::string> emoji;  // The picker's.

  [[nodiscard]] std::int64_t level_at(std::int64_t points) const { return 1 + points / xp.level; }
};

// In the order of their ids, so that no result depends on their order in a file.
template <class IdType, class Row>
std::vector<IdType> ids_by_name(const Table<IdType, Row>& table) {
  std::vector<IdType> ids;
  for (const IdType id : table.ids()) ids.push_back(id);
  std::ranges::sort(ids, {}, [&](IdType id) { return std::string_view{table[id].name}; });
  return ids;
}

}  // namespace spar
