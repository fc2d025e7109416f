#include "report/source_report.hpp"

#include <fmt/format.h>

#include <set>

#include "report/bar_chart.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "report/svg.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

using SourceList = std::vector<const DamageSource*>;

double damage_from(const DamageSource& source) { return static_cast<double>(source.damage.sum.value()); }
double last_blows_from(const DamageSource& source) { return static_cast<double>(source.last_blows.count); }
double late_damage_from(const DamageSource& source) { return static_cast<double>(source.in_last_moments.value()); }

using SizeOf = double (*)(const DamageSource& source);

// Those of one side that have any, the most first.
SourceList sources_by(const Totals& totals, bool is_taken, SizeOf size_of) {
  SourceList list;
  for (const DamageSource& source : totals.attribution.sources) {
    if (totals.has_sources() && source.is_taken == is_taken && size_of(source) > 0) list.push_back(&source);
  }
  std::ranges::stable_sort(list, {}, [&](const DamageSource* each) { return -size_of(*each); });
  return list;
}

double share_among(const SourceList& list, const DamageSource& source, SizeOf size_of) {
  double all = 0;
  for (const DamageSource* const each : list) all += size_of(*each);
  return all > 0 ? size_of(source) / all : 0;
}

std::string share_figure(double share) { return figure(Metric::win_rate, share); }

std::string label_of(const DamageSource& source) {
  if (source.who == source.name) return printable(source.name);
  return printable(source.who.empty() ? "the script" : source.who + "'s " + source.name);
}

Estimate damage_per_fight(const Totals& totals, const DamageSource& source) {
  Evidence evidence = evidence_of({totals.fights, source.damage.sum, source.damage.squares});
  if (totals.prospects.has_dice) {
    evidence.below = evidence.mean;
    evidence.above = static_cast<double>(source.largest);
  }
  return mean_estimate(evidence).divided_by(totals.scale_of(Metric::hp_left));
}

std::int64_t losses_in(const Totals& totals) { return totals.has_sources() ? totals.count_of(Outcome::loss) : 0; }

Estimate share_of_losses(const Totals& totals, const Bin& bin) {
  return wilson_estimate(std::min(bin.count, losses_in(totals)), std::max<std::int64_t>(losses_in(totals), 1));
}

double late_damage_per_loss(const Totals& totals, const DamageSource& source) {
  return late_damage_from(source) / static_cast<double>(std::max<std::int64_t>(losses_in(totals), 1)) /
         static_cast<double>(totals.scale_of(Metric::hp_left));
}

// In the order of the waves.
std::vector<std::size_t> waves_with_losses(const Totals& totals) {
  std::vector<std::size_t> waves;
  for (std::size_t wave = 0; wave < totals.attribution.lost_in_wave.size(); ++wave) {
    if (totals.has_sources() && totals.attribution.lost_in_wave[wave].count > 0) waves.push_back(wave);
  }
  return waves;
}

bool has_waves(const Totals& totals) { return totals.attribution.lost_in_wave.size() > 1; }
std::string wave_label(std::size_t wave) { return wave == 0 ? "before any wave" : fmt::format("in wave {}", wave); }

bool repeats_the_abilities(const SourceList& list) {
  std::set<std::string_view> names;
  return std::ranges::all_of(list, [&](const DamageSource* each) {
    return each->kind != SourceKind::buff && each->kind != SourceKind::summon && each->kind != SourceKind::script &&
           names.insert(each->name).second;
  });
}

TableRows side_table(const Totals& totals, const SourceList& list, const char* heading) {
  TableRows rows{{heading, "kind", "per fight", "share"}};
  for (const DamageSource* const source : list) {
    rows.push_back({label_of(*source), std::string{name_of(source->kind)},
                    brief_estimate(Metric::hp_left, damage_per_fight(totals, *source)),
                    share_figure(share_among(list, *source, damage_from))});
  }
  return rows;
}

// None if no fight is lost to a blow.
std::vector<std::string> loss_sentences(const Totals& totals) {
  const SourceList killers = sources_by(totals, true, last_blows_from);
  const SourceList late = sources_by(totals, true, late_damage_from);
  if (killers.empty() || late.empty()) return {};
  std::vector<std::string> lines{fmt::format("The last blow is {} in {} of {} {}.", label_of(*killers[0]),
                                             share_figure(share_of_losses(totals, killers[0]->last_blows).mean),
                                             with_commas(losses_in(totals)),
                                             losses_in(totals) == 1 ? "loss" : "losses")};
  if (late.size() > 1) {
    lines.push_back(fmt::format("In the last five seconds, {} does {} of the damage.", label_of(*late[0]),
                                share_figure(share_among(late, *late[0], late_damage_from))));
  }
  std::vector<std::size_t> waves = waves_with_losses(totals);
  const std::vector<Bin>& lost = totals.attribution.lost_in_wave;
  std::ranges::stable_sort(waves, {}, [&](std::size_t wave) { return -lost[wave].count; });
  waves.resize(std::min<std::size_t>(waves.size(), 3));
  std::vector<std::string> parts;
  for (const std::size_t wave : waves)
    parts.push_back(share_figure(share_of_losses(totals, lost[wave]).mean) + " come " + wave_label(wave));
  if (has_waves(totals))
    lines.push_back(waves.size() == 1 ? "Every loss comes " + wave_label(waves[0]) + "."
                                      : "Of the losses, " + joined(parts, ", ") + ".");
  return lines;
}

ChartRow row_of_losses(const Totals& totals, const Point& point, std::string label, const Bin& bin) {
  const Estimate share = share_of_losses(totals, bin);
  return {std::move(label), {{share, kSeriesColours[1], point.replay(bin.first.fight)}}, share_figure(share.mean)};
}

Json source_json(const DamageSource& source) {
  return {
      {"who", source.who.empty() ? Json{} : Json(source.who)}, {"kind", name_of(source.kind)}, {"name", source.name}};
}

Json losses_share_json(const Totals& totals, const Point& point, const Bin& bin) {
  return {{"count", bin.count},
          {"share", estimate_json(share_of_losses(totals, bin))},
          {"replay", point.replay(bin.first.fight)}};
}

}  // namespace

TableRows dealt_table(const Totals& totals, Rows rows) {
  const SourceList list = sources_by(totals, false, damage_from);
  if (list.empty() || (rows == Rows::unless_obvious && repeats_the_abilities(list))) return {};
  return side_table(totals, list, "damage dealt");
}

TableRows taken_table(const Totals& totals, Rows rows) {
  const SourceList list = sources_by(totals, true, damage_from);
  const bool explains_losses = losses_in(totals) > 0 && list.size() > 1;
  if (list.empty() || (rows == Rows::unless_obvious && repeats_the_abilities(list) && !explains_losses)) return {};
  TableRows table = side_table(totals, list, "damage taken");
  if (losses_in(totals) == 0) return table;
  table[0].insert(table[0].end(), {"last blow", "last 5 s"});
  for (std::size_t row = 1; const DamageSource* const source : list) {
    table[row].push_back(share_figure(share_of_losses(totals, source->last_blows).mean));
    table[row++].push_back(share_figure(share_among(list, *source, late_damage_from)));
  }
  return table;
}

std::string source_chart(const Totals& totals) {
  std::vector<ChartRow> rows;
  for (const bool is_taken : {false, true}) {
    for (const DamageSource* const source : sources_by(totals, is_taken, damage_from)) {
      const Estimate damage = damage_per_fight(totals, *source);
      rows.push_back({label_of(*source),
                      {{damage, kSeriesColours[is_taken ? 1 : 0], std::string{name_of(source->kind)}}},
                      fmt::format("{:.1f} {}", damage.mean, is_taken ? "taken" : "dealt")});
    }
  }
  return bar_chart(rows, Metric::hp_left, kNarrowChart, "Damage per fight, by source");
}

std::string losses_text(const Totals& totals, const Point& point) {
  const std::vector<std::string> lines = loss_sentences(totals);
  if (lines.empty()) return "";
  return joined(lines, "\n") + "\nTo replay such a loss:\n  " +
         point.replay(sources_by(totals, true, last_blows_from).front()->last_blows.first.fight) + "\n";
}

std::string losses_html(const Totals& totals, const Point& point) {
  constexpr std::size_t kMostRows = 6;
  const std::vector<std::string> lines = loss_sentences(totals);
  if (lines.empty()) return "";
  std::array<std::vector<ChartRow>, 3> rows;
  for (const DamageSource* const source : sources_by(totals, true, last_blows_from))
    rows[0].push_back(row_of_losses(totals, point, label_of(*source), source->last_blows));
  const SourceList late = sources_by(totals, true, late_damage_from);
  for (const DamageSource* const source : late) {
    const double share = share_among(late, *source, late_damage_from);
    rows[1].push_back({label_of(*source), {{Estimate::bare(share), kSeriesColours[1], ""}}, share_figure(share)});
  }
  for (std::size_t chart = 0; chart < 2; ++chart) rows[chart].resize(std::min(rows[chart].size(), kMostRows));
  for (const std::size_t wave : has_waves(totals) ? waves_with_losses(totals) : std::vector<std::size_t>{})
    rows[2].push_back(row_of_losses(totals, point, wave_label(wave), totals.attribution.lost_in_wave[wave]));
  std::string figures;
  for (std::size_t chart = 0;
       const char* const title : {"Who deals the last blow", "Damage in the last five seconds", "When it is lost"})
    figures += captioned(title, bar_chart(rows[chart++], Metric::win_rate, 420, title));
  return tag("p", joined(lines, " ")) +
         (late.size() > 1 || has_waves(totals) ? chart_grid(figures, Columns::three) : "");
}

Json sources_json(const Totals& totals) {
  if (!totals.has_sources()) return nullptr;
  Json json;
  for (const bool is_taken : {false, true}) {
    Json& side = json[is_taken ? "taken" : "dealt"] = Json::array();
    const SourceList list = sources_by(totals, is_taken, damage_from);
    for (const DamageSource* const source : list) {
      side.push_back(source_json(*source));
      side.back()["damage"] = estimate_json(damage_per_fight(totals, *source));
      side.back()["share"] = share_among(list, *source, damage_from);
    }
  }
  return json;
}

Json losses_json(const Totals& totals, const Point& point) {
  if (!totals.has_sources()) return nullptr;
  Json json{{"count", losses_in(totals)}};
  for (const char* const key : {"last_blow", "waves", "last_seconds"}) json[key] = Json::array();
  for (const DamageSource* const source : sources_by(totals, true, last_blows_from)) {
    json["last_blow"].push_back(source_json(*source));
    json["last_blow"].back().update(losses_share_json(totals, point, source->last_blows));
  }
  for (const std::size_t wave : waves_with_losses(totals)) {
    json["waves"].push_back({{"wave", wave}});
    json["waves"].back().update(losses_share_json(totals, point, totals.attribution.lost_in_wave[wave]));
  }
  const SourceList late = sources_by(totals, true, late_damage_from);
  for (const DamageSource* const source : late) {
    json["last_seconds"].push_back(source_json(*source));
    json["last_seconds"].back()["damage"] = late_damage_per_loss(totals, *source);
    json["last_seconds"].back()["share"] = share_among(late, *source, late_damage_from);
  }
  return json;
}

std::vector<std::pair<std::string, std::string>> source_cells(const Totals& totals) {
  std::vector<std::pair<std::string, std::string>> cells;
  const auto add = [&](const char* group, bool is_taken, SizeOf size_of, const auto& value_of) {
    for (const DamageSource* const source : sources_by(totals, is_taken, size_of)) {
      cells.emplace_back(csv_cell(fmt::format("{}.{}.{}.{}", group, source->who, name_of(source->kind), source->name)),
                         fmt::format("{:.10g}", value_of(*source)));
    }
  };
  const auto per_fight = [&](const DamageSource& source) { return totals.per_fight(source.damage.sum); };
  add("dealt", false, damage_from, per_fight);
  add("taken", true, damage_from, per_fight);
  add("last_blow", true, last_blows_from, last_blows_from);
  add("last_seconds", true, late_damage_from, [&](const auto& source) { return late_damage_per_loss(totals, source); });
  for (const std::size_t wave : waves_with_losses(totals))
    cells.emplace_back(fmt::format("lost_in_wave.{}", wave),
                       std::to_string(totals.attribution.lost_in_wave[wave].count));
  return cells;
}

}  // namespace spar
