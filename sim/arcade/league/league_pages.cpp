// The reports that people read: the terminal's and the HTML page.
#include <fmt/format.h>

#include "league/league_caveats.hpp"
#include "league/league_report.hpp"
#include "league/league_table.hpp"
#include "report/figures.hpp"
#include "report/html.hpp"
#include "report/svg.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::string_view kMatrixHint =
    "Each row's share of the points against each column, from both seats; a draw is half a point.\n"
    "The diagonal is the first seat's share of a mirror match.";

std::string share_text(const Meeting& meeting) { return brief_estimate(Metric::win_rate, meeting.share()); }

// Far enough out that chance alone would hardly ever say so.
std::optional<std::string> seat_advantage(const Matrix& matrix) {
  Meeting mirrors;
  for (std::size_t row = 0; row < matrix.cells.size(); ++row) {
    const Meeting& mirror = matrix.cells[row][row];
    mirrors = {mirrors.wins + mirror.wins, mirrors.losses + mirror.losses, mirrors.draws + mirror.draws};
  }
  const Estimate share = mirrors.share();
  if (matrix.game.empty() || std::abs(share.mean - 0.5) <= 2 * share.half_width()) return std::nullopt;
  return fmt::format("{} favours the {} seat: the first takes {} of mirror matches.", matrix.title,
                     share.mean > 0.5 ? "first" : "second", share_text(mirrors));
}

std::vector<std::string> league_headlines(const League& league, const LeagueTable& table) {
  std::vector<std::string> lines;
  for (const Placing& placing : table.placings) {
    const std::string kit = "The kit " + ticked(league.characters[placing.character].kit);
    const std::string line =
        kit + (placing.is_dominant ? " is dominant: it beats every other." : " is dominated: every other beats it.");
    if ((placing.is_dominant || placing.is_dominated) && std::ranges::count(lines, line) == 0) lines.push_back(line);
  }
  if (lines.empty())
    lines.emplace_back(table.placings.empty() ? "No two characters met: that takes a game with a `rival`."
                                              : "No kit is dominant, and none is dominated.");
  for (const Matrix& matrix : table.matrices) {
    if (const auto line = seat_advantage(matrix)) lines.push_back(*line);
  }
  lines.push_back(fmt::format("{}, {} each; ± is the 95% interval.", counted(std::ssize(league.pairings), "seating"),
                              counted(league.size.fights, "fight")));
  return lines;
}

TableRows rating_rows(const League& league, const LeagueTable& table) {
  TableRows rows{{"character", "kit", "rating", "share"}};
  for (const Placing& placing : table.placings) {
    const Listing& who = league.characters[placing.character];
    rows.push_back({who.shown(), printable(who.kit), std::to_string(placing.rating), share_text(placing.overall)});
  }
  return rows.size() > 1 ? rows : TableRows{};
}

std::vector<std::string> character_heading(const League& league, const std::string& corner) {
  std::vector<std::string> heading{corner};
  for (const Listing& character : league.characters) heading.push_back(character.shown());
  return heading;
}

TableRows matrix_rows(const League& league, const Matrix& matrix) {
  TableRows rows{character_heading(league, matrix.title)};
  for (std::size_t row = 0; row < matrix.cells.size(); ++row) {
    rows.push_back({league.characters[row].shown()});
    for (const Meeting& meeting : matrix.cells[row]) rows.back().push_back(share_text(meeting));
  }
  return rows;
}

TableRows solo_rows(const League& league, const LeagueTable& table) {
  TableRows rows{character_heading(league, "Win rate alone")};
  for (const Solo& solo : table.solos) {
    if (solo.character == 0 || rows.size() == 1) rows.push_back({league.games[solo.game].shown()});
    rows.back().push_back(share_text(solo.meeting));
  }
  return rows.size() > 1 ? rows : TableRows{};
}

TableRows metric_rows(const League& league) {
  TableRows rows{character_heading(league, "In the first seat")};
  for (const GameMetric& metric : game_metrics_of(league)) {
    rows.push_back({league.games[metric.game].shown() + ": " + printable(metric.name)});
    for (const auto& estimate : metric.by_character)
      rows.back().push_back(brief_estimate(AnyMetric{metric.name}, estimate));
  }
  return rows.size() > 1 ? rows : TableRows{};
}

TableRows pace_rows(const League& league) {
  if (league.size.careers == 0) return {};
  TableRows rows{character_heading(league, "Games needed")};
  for (std::size_t milestone = 0; milestone < league.milestones.size(); ++milestone) {
    rows.push_back({league.milestones[milestone].shown()});
    for (const std::vector<Moments>& pace : league.pace) {
      const Moments& games = pace[milestone];
      std::string cell = "never";
      if (games.count > 0) {
        const Estimate needed = league.games_needed(games);
        cell =
            fmt::format("{:.1f}", needed.mean) + (needed.has_interval ? fmt::format(" ±{:.1f}", needed.margin()) : "");
      }
      if (games.count > 0 && games.count < league.size.careers)
        cell += fmt::format(" ({}%)", games.count * 100 / league.size.careers);
      rows.back().push_back(cell);
    }
  }
  return rows;
}

std::string pace_hint(const League& league) {
  return fmt::format("From {} of {} for each character. In brackets: how many got there, if not all.",
                     counted(league.size.careers, "career"), counted(league.size.career_games, "game"));
}

// From orange through white to blue, which colour-blind readers can tell apart.
std::string share_colour(double share) {
  const std::array<double, 3> end = share < 0.5 ? std::array{213.0, 94.0, 0.0} : std::array{0.0, 114.0, 178.0};
  std::string colour = "#";
  for (const double part : end)
    colour += fmt::format("{:02x}", std::lround(247 + (part - 247) * std::abs(share - 0.5) * 2));
  return colour;
}

std::string matchup_map(const League& league, const Matrix& matrix) {
  constexpr double kLeft = 120;
  constexpr double kTop = 24;
  constexpr double kWidth = 96;
  constexpr double kHeight = 40;
  const auto count = static_cast<double>(matrix.cells.size());
  Svg svg{kLeft + kWidth * count, kTop + kHeight * count, "Heat map of " + matrix.title};
  for (std::size_t row = 0; row < matrix.cells.size(); ++row) {
    const double top = kTop + kHeight * static_cast<double>(row);
    svg.text(kLeft - 6, top + 24, league.characters[row].shown(), "end", 15);
    svg.text(kLeft + kWidth * (static_cast<double>(row) + 0.5), 16, league.characters[row].shown(), "middle", 11);
    for (std::size_t column = 0; const Meeting& meeting : matrix.cells[row]) {
      const double left = kLeft + kWidth * static_cast<double>(column++);
      const double share = meeting.share().mean;
      svg.rect({left, top, left + kWidth - 2, top + kHeight - 2}, share_colour(share), meeting.replay);
      svg.text(left + kWidth / 2, top + 24, share_text(meeting), "middle", 16,
               std::abs(share - 0.5) > 0.35 ? "#ffffff" : "#111111");
    }
  }
  return svg.finish();
}

}  // namespace

std::string text_report(const League& league) {
  const LeagueTable table = table_of(league);
  std::string text = joined(league_headlines(league, table), "\n") + "\n" + warnings_text(warnings_of(league));
  const auto add = [&](const TableRows& rows, std::string_view alignment) {
    text += rows.empty() ? "" : "\n" + render_table(rows, alignment);
  };
  add(rating_rows(league, table), "llr");
  for (const Matrix& matrix : table.matrices) add(matrix_rows(league, matrix), "lr");
  if (!table.matrices.empty()) text += std::string{kMatrixHint} + "\n";
  add(solo_rows(league, table), "lr");
  add(metric_rows(league), "lr");
  add(pace_rows(league), "lr");
  if (league.size.careers > 0) text += pace_hint(league) + "\n";
  return league.pairings.empty()
             ? text
             : text + "\nTo watch a fight: " +
                   league.replay(league.pairings[std::min<std::size_t>(1, league.pairings.size() - 1)], 0) +
                   " --trace match.trace\n";
}

std::string html_report(const League& league) {
  const LeagueTable table = table_of(league);
  std::string maps;
  std::string matrices;
  for (const Matrix& matrix : table.matrices) {
    maps += captioned(matrix.title, matchup_map(league, matrix));
    matrices += html_table(matrix_rows(league, matrix),
                           [&](std::size_t row, std::size_t column) { return matrix.cells[row][column - 1].replay; });
  }
  std::string body = warnings_html(warnings_of(league)) + html_table(rating_rows(league, table));
  if (!maps.empty()) body += tag("h2", "Who beats whom") + hint(kMatrixHint) + chart_grid(maps);
  if (league.size.careers > 0)
    body += tag("h2", "The pace of progression") + hint(pace_hint(league)) + html_table(pace_rows(league));
  body += tag("h2", "Every number") + hint("Click one for the command that replays a fight behind it.") + matrices;
  body += html_table(solo_rows(league, table), [&](std::size_t row, std::size_t column) {
    return table.solos[std::min(row * league.characters.size() + column - 1, table.solos.size() - 1)].meeting.replay;
  });
  body += html_table(metric_rows(league));
  return html_page(league.title, league_headlines(league, table), body);
}

}  // namespace spar
