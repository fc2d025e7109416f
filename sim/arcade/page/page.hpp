// The arcade page: a view model like the HUDs, and a pure function of an arcade and of what its visitor has done.
#pragma once

#include "hud/model.hpp"
#include "roster/arcade.hpp"

namespace spar {

// The selection overlay; closed if it has no game.
struct Lineup {
  GameId game;
  std::size_t players = 2;
  std::vector<ContenderId> chosen;
  std::int32_t scroll = 0;

  [[nodiscard]] bool is_ready() const { return chosen.size() == players; }
};

// The numbers on a card.
struct Figures {
  std::int64_t games = 0;
  std::int64_t best = 0;
  std::int64_t streak = 0;
  std::int64_t xp = 0;
};

Figures figures_of(const Stats& stats);

// What a character's animations start from.
struct CardMemory {
  Figures before;  // Its latest match.
  Millis played_at = kLongAgo;
  Millis celebrates_from = kLongAgo;
  Millis spoke_at;
};

struct PageState {
  Millis time;
  Pixel viewport{1280, 720};
  std::int32_t scroll = 0;
  Pixel pointer{-1, -1};
  ContenderId picker;
  Lineup lineup;
  Table<ContenderId, CardMemory> cards;
  std::string notice;
  std::optional<std::size_t> watchable;  // The match that the notice is about.
};

SPAR_ENUM(ControlKind, cover, avatar, emoji, game, players, pick, start, challenge, close, accept, decline, next_day,
          watch);

// What takes a click. A cover only keeps it from what is below.
struct PageControl {
  std::string id;
  Rect rect;
  ControlKind kind = ControlKind::cover;
  std::int32_t subject = 0;
};

struct Page {
  Hud hud;
  std::vector<PageControl> controls;  // The topmost last.
  std::int32_t columns = 1;
  std::int32_t most_scroll = 0;  // Of the overlay, while that is open.

  [[nodiscard]] const PageControl* control_at(Pixel spot) const;
};

struct BoardRow {
  std::string words;
  std::string figure;
  std::int32_t challenge = 0;  // Its number, if the row is one.
};

struct BoardPanel {
  std::string id;
  std::string title;
  std::string if_empty;
  std::vector<BoardRow> rows;
};

// The part of the page that takes adding a career up, and so is kept from one frame to the next.
using Dashboard = std::vector<BoardPanel>;
Dashboard dashboard_of(const Arcade& arcade);

Page page_of(const Arcade& arcade, const Dashboard& dashboard, const PageState& state);

}  // namespace spar
