// The reports that programs read: JSON and CSV.
#include <fmt/format.h>

#include "league/league_caveats.hpp"
#include "league/league_report.hpp"
#include "league/league_table.hpp"
#include "report/report.hpp"

namespace spar {
namespace {

Json meeting_json(const Meeting& meeting) {
  return {{"wins", meeting.wins},
          {"losses", meeting.losses},
          {"draws", meeting.draws},
          {"share", estimate_json(meeting.share())},
          {"replay", meeting.replay}};
}

Json matrix_json(const League& league, const Matrix& matrix) {
  Json json = Json::object();
  for (std::size_t row = 0; row < matrix.cells.size(); ++row) {
    for (std::size_t column = 0; const Meeting& meeting : matrix.cells[row])
      json[league.characters[row].id][league.characters[column++].id] = meeting_json(meeting);
  }
  return json;
}

std::string csv_row(const char* kind, const std::string& subject, const Listing& character, const std::string& figures,
                    const std::string& note) {
  return fmt::format("{},{},{},{},{},{},{}\n", kind, csv_cell(subject), csv_cell(character.id),
                     csv_cell(character.name), csv_cell(character.kit), figures, csv_cell(note));
}

std::string csv_figures(const std::string& opponent, const Meeting& meeting) {
  const Estimate share = meeting.share();
  return fmt::format("{},{},{},{},{},{:.10g},{:.10g},{:.10g}", csv_cell(opponent), meeting.fights(), meeting.wins,
                     meeting.losses, meeting.draws, share.mean, share.low, share.high);
}

std::string csv_figures(const League& league, const Moments& games) {
  if (games.count == 0) return ",0,,,,,,";
  const Estimate needed = league.games_needed(games);
  if (!needed.has_interval) return fmt::format(",{},,,,{:.10g},,", games.count, needed.mean);
  return fmt::format(",{},,,,{:.10g},{:.10g},{:.10g}", games.count, needed.mean, needed.low, needed.high);
}

std::string metric_csv_rows(const League& league) {
  std::string csv;
  for (const GameMetric& metric : game_metrics_of(league)) {
    for (std::size_t character = 0; const auto& value : metric.by_character) {
      csv += csv_row(
          "metric", league.games[metric.game].id + "." + metric.name, league.characters[character++],
          value ? fmt::format(",,,,,{:.10g},{:.10g},{:.10g}", value->mean, value->low, value->high) : ",,,,,,,", "");
    }
  }
  return csv;
}

}  // namespace

Json json_report(const League& league) {
  const LeagueTable table = table_of(league);
  Json json{{"fights", league.size.fights}, {"careers", league.size.careers}, {"ratings", Json::array()}};
  for (const Placing& placing : table.placings) {
    const Listing& who = league.characters[placing.character];
    json["ratings"].push_back({{"character", who.id},
                               {"name", who.name},
                               {"kit", who.kit},
                               {"rating", placing.rating},
                               {"share", estimate_json(placing.overall.share())},
                               {"dominant", placing.is_dominant},
                               {"dominated", placing.is_dominated}});
  }
  json["matchups"] = matrix_json(league, table.matrices.empty() ? Matrix{} : table.matrices.front());
  for (const char* const key : {"games", "solo", "pace", "metrics"}) json[key] = Json::object();
  for (const Matrix& matrix : table.matrices) {
    if (!matrix.game.empty()) json["games"][matrix.game] = matrix_json(league, matrix);
  }
  for (const Solo& solo : table.solos)
    json["solo"][league.games[solo.game].id][league.characters[solo.character].id] = meeting_json(solo.meeting);
  for (std::size_t character = 0; character < league.pace.size(); ++character) {
    for (std::size_t milestone = 0; const Moments& games : league.pace[character]) {
      json["pace"][league.characters[character].id][league.milestones[milestone++].id] = {
          {"reached", games.count}, {"games", games.count > 0 ? estimate_json(league.games_needed(games)) : Json{}}};
    }
  }
  for (const GameMetric& metric : game_metrics_of(league)) {
    for (std::size_t character = 0; const auto& estimate : metric.by_character)
      json["metrics"][league.games[metric.game].id][metric.name][league.characters[character++].id] =
          estimate_json(estimate);
  }
  json["warnings"] = warnings_json(warnings_of(league));
  return json;
}

std::string csv_report(const League& league) {
  const LeagueTable table = table_of(league);
  std::string csv = "kind,subject,character,name,kit,opponent,count,wins,losses,draws,value,ci95_low,ci95_high,note\n";
  for (const Placing& placing : table.placings) {
    const std::string verdict =
        std::string{placing.is_dominant ? "dominant" : ""} + (placing.is_dominated ? "dominated" : "");
    csv += csv_row("rating", "", league.characters[placing.character],
                   fmt::format(",{},,,,{},,", placing.overall.fights(), placing.rating), verdict);
  }
  for (const Matrix& matrix : table.matrices) {
    for (std::size_t row = 0; row < matrix.cells.size(); ++row) {
      for (std::size_t column = 0; const Meeting& meeting : matrix.cells[row])
        csv += csv_row("matchup", matrix.game, league.characters[row],
                       csv_figures(league.characters[column++].id, meeting), meeting.replay);
    }
  }
  for (const Solo& solo : table.solos)
    csv += csv_row("solo", league.games[solo.game].id, league.characters[solo.character], csv_figures("", solo.meeting),
                   solo.meeting.replay);
  for (std::size_t character = 0; character < league.pace.size(); ++character) {
    for (std::size_t milestone = 0; const Moments& games : league.pace[character])
      csv += csv_row("pace", league.milestones[milestone++].id, league.characters[character],
                     csv_figures(league, games), "");
  }
  csv += metric_csv_rows(league);
  for (const Warning& warning : warnings_of(league))
    csv += csv_row("warning", std::string{name_of(warning.code)}, {}, ",,,,,,,", warning.text);
  return csv;
}

}  // namespace spar
