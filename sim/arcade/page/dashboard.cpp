// The week, head to head, recent achievements and open challenges.
#include <fmt/format.h>

#include "page/life.hpp"
#include "roster/standings.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostRows = 5;
constexpr std::size_t kMostChallenges = 100;
constexpr std::int32_t kRowHeight = 24;
constexpr std::int32_t kPanelHead = 48;
constexpr std::int32_t kAnswerHeight = 32;

std::int32_t height_of(const BoardRow& row) { return kRowHeight + (row.challenge > 0 ? kAnswerHeight : 0); }

BoardPanel week_panel(const Arcade& arcade) {
  const std::int32_t day = arcade.career().day;
  BoardPanel panel{"week", fmt::format("Week {}, day {}", week_of(day), day), "No champion yet"};
  for (const Rank& rank : leaderboard(arcade.career(), week_of(day))) {
    const std::string place = panel.rows.empty() ? "👑" : fmt::format("{}.", panel.rows.size() + 1);
    panel.rows.push_back({place + " " + arcade.face_and_name(rank.character), fmt::format("{} XP", rank.xp)});
  }
  return panel;
}

BoardPanel rivalry_panel(const Arcade& arcade) {
  BoardPanel panel{"versus", "Head to head", "Nobody has met yet"};
  for (const Rivalry& each : rivalries(arcade)) {
    panel.rows.push_back({fmt::format("{} v {} {}", arcade.emoji_of(each.first), arcade.emoji_of(each.second),
                                      arcade.name_of_game(each.game)),
                          to_text(each.line)});
  }
  return panel;
}

BoardPanel achievement_panel(const Arcade& arcade) {
  BoardPanel panel{"earned", "Recent achievements", "None yet"};
  const std::vector<Match>& matches = arcade.career().matches;
  for (auto match = matches.rbegin(); match != matches.rend() && panel.rows.size() < kMostRows; ++match) {
    for (const Showing& showing : match->showings) {
      for (const std::string& earned : showing.achievements)
        panel.rows.push_back({arcade.emoji_of(showing.character) + " " + arcade.name_of_achievement(earned),
                              fmt::format("day {}", match->day)});
    }
  }
  return panel;
}

BoardPanel challenge_panel(const Arcade& arcade) {
  BoardPanel panel{"challenges", "Open challenges", "None. Send one from a game."};
  for (std::int32_t number = 0; const Challenge& each : arcade.career().challenges) {
    ++number;
    if (each.status != ChallengeStatus::open) continue;
    const std::int32_t days_left = std::max(each.day + arcade.roster().challenge_days - arcade.career().day, 0);
    panel.rows.push_back({fmt::format("{} dares {} {}", arcade.emoji_of(each.from), arcade.emoji_of(each.to),
                                      arcade.name_of_game(each.game)),
                          counted(days_left, "day"), number});
  }
  return panel;
}

void add_panel(Sheet& sheet, const BoardPanel& panel, const Rect& frame) {
  const std::string id = "board." + panel.id;
  sheet.add({.id = id, .rect = frame, .fill = ink::kPanel, .rounding = 12});
  sheet.add(
      {.id = id + ".stripe", .rect = {frame.x + kPad, frame.y + 38, frame.width - 2 * kPad, 3}, .gradient = rainbow()});
  Rect line{frame.x + kPad, frame.y + 10, frame.width - 2 * kPad, kRowHeight};
  sheet.add_text(id + ".title", line, panel.title);
  if (panel.id == "week")
    sheet.add_button("next_day", {line.right() - 84, line.y - 2, 84, 24}, "Next day", ControlKind::next_day);
  line.y = frame.y + kPanelHead;
  if (panel.rows.empty()) sheet.add_text(id + ".empty", line, panel.if_empty, kPlainFont, ink::kFaint);
  for (std::size_t place = 0; const BoardRow& row : panel.rows) {
    const std::string row_id = fmt::format("{}.{}", id, ++place);
    const std::int32_t figure_width =
        std::min(static_cast<std::int32_t>(row.figure.size() + 1) * kPlainFont / 2, line.width / 2);
    sheet.add_text(row_id, {line.x, line.y, line.width - figure_width, kRowHeight}, row.words, kPlainFont, ink::kSoft);
    sheet.add_text(row_id + ".figure", {line.right() - figure_width, line.y, figure_width, kRowHeight}, row.figure,
                   kPlainFont, ink::kGold, Align::right);
    if (row.challenge > 0) {
      const std::string number = std::to_string(row.challenge);
      sheet
          .add_button("accept." + number, {line.x, line.bottom() + 2, 84, 24}, "Accept", ControlKind::accept,
                      row.challenge)
          .outline = pulse_at(sheet.state.time);
      sheet.add_button("decline." + number, {line.x + 96, line.bottom() + 2, 84, 24}, "Decline", ControlKind::decline,
                       row.challenge);
    }
    line.y += height_of(row);
  }
}

}  // namespace

Dashboard dashboard_of(const Arcade& arcade) {
  const auto first = [](std::size_t rows, BoardPanel panel) {
    panel.rows.resize(std::min(panel.rows.size(), rows));
    return panel;
  };
  return {first(kMostRows, week_panel(arcade)), first(kMostRows, rivalry_panel(arcade)),
          first(kMostRows, achievement_panel(arcade)), first(kMostChallenges, challenge_panel(arcade))};
}

void add_dashboard(Sheet& sheet, const Dashboard& panels) {
  std::vector<std::int32_t> heights;
  for (const BoardPanel& panel : panels) {
    heights.push_back(kPanelHead + 8 + (panel.rows.empty() ? kRowHeight : 0));
    for (const BoardRow& row : panel.rows) heights.back() += height_of(row);
  }
  const std::vector<Rect> frames = sheet.grid(heights, sheet.page.columns == 3 ? 2 : sheet.page.columns);
  for (std::size_t index = 0; index < panels.size(); ++index) add_panel(sheet, panels[index], frames[index]);
}

}  // namespace spar
