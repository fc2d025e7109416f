// The reports that programs read: JSON and CSV.
#include <fmt/format.h>

#include "rank/rank_reports.hpp"
#include "report/report.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

Json gain_json(const Gain& gain) {
  return {{"difference", estimate_json(gain.difference)},
          {"value", estimate_json(gain.value)},
          {"fights", gain.fights},
          {"replay", gain.replay}};
}

Json nudge_json(const std::string& value, const Gain& gain) {
  if (value.empty()) return nullptr;
  Json json{{"to", assigned_json(value)}};
  json.update(gain_json(gain));
  return json;
}

Json row_json(const Placings& placings, const RankedRow& row) {
  Json json{{"name", row.entry->name}};
  json.update(gain_json(row.gain));
  json["significant"] = row.is_significant;
  json["does_nothing"] = row.does_nothing;
  if (placings.ranking.kind == RankKind::numbers) {
    json["value"] = assigned_json(row.entry->written);
    json["down"] = nudge_json(row.entry->down, row.down);
    json["up"] = nudge_json(row.entry->up, row.up);
    json["breakpoint"] = !row.breakpoint.empty();
  } else {
    json["always_better_than"] = row.always_beats;
  }
  for (const auto& [stacks, gain] : row.curve)
    json["stacks"].emplace_back(Json{{"stacks", stacks}}).update(gain_json(gain));
  return json;
}

struct RankCsvRow {
  std::string kind;
  std::string name;
  std::string with;
  Gain gain;
  std::optional<bool> is_significant;
  std::string note;

  [[nodiscard]] std::string line() const {
    return fmt::format("{},{},{},{},{},{},{},{},{}\n", kind, csv_cell(name), csv_cell(with), gain.fights,
                       gain.value ? fmt::format("{:.10g}", gain.value->mean) : "", csv_cells(gain.difference),
                       is_significant ? fmt::format("{}", *is_significant) : "", csv_cell(note), csv_cell(gain.replay));
  }
};

std::string note_on(const RankedRow& row) {
  if (row.does_nothing) return "does nothing";
  if (!row.breakpoint.empty()) return "breakpoint: " + row.breakpoint;
  return row.always_beats.empty() ? "" : "always better than " + joined(row.always_beats, ", ");
}

}  // namespace

Json ranking_json(const Placings& placings) {
  const Ranking& ranking = placings.ranking;
  Json json{{"metric", ranking.metric},
            {"baseline", estimate_json(placings.baseline.value)},
            {"ranking", Json::array()},
            {"pairs", Json::array()},
            {"fights", placings.played + placings.played_for_pairs}};
  for (const RankedRow& row : placings.rows) json["ranking"].push_back(row_json(placings, row));
  for (const RankedPair* const pair : placings.pairs) {
    json["pairs"].push_back(
        {{"names", Json::array({ranking.entries[pair->first].name, ranking.entries[pair->second].name})},
         {"synergy", estimate_json(pair->synergy.value())},
         {"significant", pair->is_significant},
         {"together", estimate_json(pair->together.value())},
         {"fights", pair->fights},
         {"replay", pair->replay}});
  }
  return json;
}

std::string ranking_csv(const Placings& placings) {
  const Ranking& ranking = placings.ranking;
  std::string csv = "kind,name,with,fights,value,difference,ci95_low,ci95_high,significant,note,replay\n" +
                    RankCsvRow{"baseline", ranking.metric, "", placings.baseline}.line();
  for (const RankedRow& row : placings.rows) {
    const RankEntry& entry = *row.entry;
    csv += RankCsvRow{"ranking", entry.name, entry.written, row.gain, row.is_significant, note_on(row)}.line();
    if (!entry.down.empty()) csv += RankCsvRow{"down", entry.name, entry.down, row.down}.line();
    if (!entry.up.empty()) csv += RankCsvRow{"up", entry.name, entry.up, row.up}.line();
    for (const auto& [stacks, gain] : row.curve)
      csv += RankCsvRow{"stacks", entry.name, std::to_string(stacks), gain}.line();
  }
  for (const RankedPair* const pair : placings.pairs) {
    csv += RankCsvRow{"pair",
                      ranking.entries[pair->first].name,
                      ranking.entries[pair->second].name,
                      {{}, pair->synergy.value(), pair->fights, pair->replay},
                      pair->is_significant}
               .line();
  }
  for (const Warning& warning : placings.warnings)
    csv += RankCsvRow{.kind = "warning", .name = std::string{name_of(warning.code)}, .note = warning.text}.line();
  return csv;
}

std::string build_csv_row(const Optimum& optimum, const OptimumDigest& build) {
  return RankCsvRow{"build",
                    joined(optimum.finalists.front().words, " + "),
                    "",
                    {build.value, build.difference, build.fights, build.replay},
                    build.is_better}
      .line();
}

}  // namespace spar
