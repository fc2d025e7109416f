// A career being played on a roster.
#pragma once

#include "roster/stats.hpp"

namespace spar {

SPAR_ENUM(ActKind, play, challenge, accept, decline, wait, emoji);

// Each kind uses the few fields that it needs.
struct Act {
  ActKind kind = ActKind::play;
  GameId game;
  std::vector<ContenderId> players;  // Of a challenge: who sends it, then who gets it.
  std::int32_t number = 0;           // Of the challenge, or of days.
  std::string emoji;
};

class Arcade {
 public:
  explicit Arcade(const Roster& roster, Career career = {});

  // Returns what happened, in sentences that goldens store. Throws BadValue, and changes nothing, if it cannot be done.
  std::vector<std::string> perform(const Act& act, RuleLibrary& library);

  [[nodiscard]] const Roster& roster() const { return *roster_; }
  [[nodiscard]] const Career& career() const { return career_; }

  // These take ids as text, since a career can outlive a character, a game or an achievement.
  [[nodiscard]] const Stats& stats_of(const std::string& character) const;
  [[nodiscard]] std::string emoji_of(const std::string& character) const;
  [[nodiscard]] std::string name_of_character(const std::string& character) const;
  [[nodiscard]] std::string face_and_name(const std::string& character) const {
    return emoji_of(character) + " " + name_of_character(character);
  }
  [[nodiscard]] std::string name_of_game(const std::string& game) const;
  [[nodiscard]] std::string name_of_achievement(const std::string& achievement) const;

  // The roster's in its order, then any others who have played.
  [[nodiscard]] std::vector<std::string> characters() const;

 private:
  std::vector<std::string> play(GameId game, const std::vector<ContenderId>& players, RuleLibrary& library);
  std::vector<std::string> answer(const Act& act, RuleLibrary& library);
  std::vector<std::string> wait(std::int32_t days);

  const Roster* roster_;
  Career career_;
  std::map<std::string, Stats> stats_;
};

// Such as "Sable beats Ember at Duel, 640 to 85".
std::string tell_match(const Arcade& arcade, const Match& match);

// Such as "Sable challenges Ember to Duel".
std::string tell_challenge(const Arcade& arcade, const Challenge& challenge);

}  // namespace spar
