// Scripts read these keys, so they may be added to but never changed.
#include "balance/findings.hpp"
#include "report/caveats.hpp"
#include "report/report.hpp"
#include "report/source_report.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

Json metric_json(const Summary& summary, const AnyMetric& metric) {
  Json json = estimate_json(summary.estimate(metric));
  if (json.is_null() || !has_percentiles(metric)) return json;
  const std::int64_t scale = summary.totals.scale_of(metric);
  for (std::size_t index = 0; const Sample& sample : summary.spread(metric).landmarks) {
    json[std::string{kNames<Landmark>[index++]}] =
        scale == 1 ? Json(sample.value) : Json(static_cast<double>(sample.value) / static_cast<double>(scale));
  }
  return json;
}

const char* side_word(bool is_players) { return is_players ? "player" : "npcs"; }

void add_breakdown(const Totals& totals, Json& json) {
  const auto each = [&](std::int64_t total) { return static_cast<double>(total) / static_cast<double>(totals.fights); };
  const auto each_if_kept = [&](const WideSum& total) {
    return totals.is_complete() ? Json(totals.per_fight(total)) : Json{};
  };
  json["abilities"] = {{"player", Json::object()}, {"npcs", Json::object()}};
  for (const AbilityTotals& row : totals.abilities) {
    json["abilities"][side_word(row.is_players)][row.name] = {{"uses", each(row.uses)},
                                                              {"hits", each(row.hits)},
                                                              {"damage", totals.per_fight(row.damage)},
                                                              {"overkill", totals.per_fight(row.overkill)},
                                                              {"absorbed", totals.per_fight(row.absorbed)},
                                                              {"healed", each_if_kept(row.healed)},
                                                              {"shielded", each_if_kept(row.shielded)}};
  }
  json["items"] = Json::object();
  for (const ItemTotals& item : totals.items) {
    if (item.healed.value() != 0) json["items"][item.name] = {{"healed", each_if_kept(item.healed)}};
  }
  json["uptime"] = Json::object();
  for (const BuffTotals& buff : totals.buffs)
    json["uptime"][buff.name] = {{"player", totals.uptime_on_player(buff)}, {"npcs", totals.uptime_on_npcs(buff)}};
  for (std::size_t index = 0; const std::int64_t millis : totals.idle)
    json["idle"][std::string{kNames<Idle>[index++]}] = each(millis);
  json["priorities"] = Json::array();
  for (const PriorityTotals& entry : totals.priorities) {
    json["priorities"].push_back({{"side", side_word(entry.is_players)},
                                  {"place", entry.place},
                                  {"ability", entry.ability},
                                  {"uses", each(entry.uses)}});
  }
}

Json summary_json(const Results& results, std::size_t point) {
  const Summary& summary = results.summaries[point];
  Json json{{"fights", summary.totals.fights}};
  for (const Outcome outcome : {Outcome::win, Outcome::loss, Outcome::draw, Outcome::undecided}) {
    json["outcomes"][std::string{outcome_word(outcome)}] = summary.totals.count_of(outcome);
  }
  for (const Metric metric : kMetrics) json["metrics"][std::string{name_of(metric)}] = metric_json(summary, metric);
  for (const OwnSpread& own : summary.own) json["metrics"][own.name] = metric_json(summary, AnyMetric{own.name});
  add_breakdown(summary.totals, json);
  json["sources"] = sources_json(summary.totals);
  json["losses"] = losses_json(summary.totals, results.study().points[point]);
  json["examples"] = {
      {"best", summary.examples.best}, {"median", summary.examples.median}, {"worst", summary.examples.worst}};
  json["replay"] = results.study().points[point].replay(summary.examples.median);
  json["warnings"] = warnings_json(warnings_of(results, point));
  return json;
}

Json comparison_json(const Results& results) {
  Json json{{"fights", results.summaries.front().totals.fights}};
  for (const Metric metric : kMetrics)
    json["difference"][std::string{name_of(metric)}] = estimate_json(results.whole.batch.difference(metric));
  for (const AnyMetric& metric : results.own_metrics())
    json["difference"][metric.own] = estimate_json(results.whole.batch.difference(metric));
  json["a"] = summary_json(results, 0);
  json["b"] = summary_json(results, 1);
  return json;
}

Json sweep_json(const Results& results) {
  Json json{{"points", Json::array()}, {"findings", Json::array()}};
  for (std::size_t index = 0; const Point& point : results.study().points) {
    Json row{{"label", point.label}, {"values", values_json(point.values)}};
    row.update(summary_json(results, index++));
    json["points"].push_back(std::move(row));
  }
  for (const Finding& finding : findings_of(results.study(), results.summaries)) {
    json["findings"].push_back({{"kind", name_of(finding.kind)},
                                {"path", finding.path},
                                {"from", finding.from},
                                {"to", finding.to},
                                {"text", finding.text}});
  }
  return json;
}

}  // namespace

Json estimate_json(const std::optional<Estimate>& estimate) {
  if (!estimate) return nullptr;
  return {{"mean", estimate->mean}, {"ci95", estimate->has_interval ? Json{estimate->low, estimate->high} : Json{}}};
}

Json json_report(const Results& results) {
  if (results.study().kind == StudyKind::batch) return summary_json(results, 0);
  Json json = results.study().kind == StudyKind::compare ? comparison_json(results) : sweep_json(results);
  json["warnings"] = warnings_json(warnings_of(results));
  return json;
}

Json json_report(const Tuning& tuning, const Results& confirmation) {
  return {{"reached", tuning.reached},
          {"values", values_json(tuning.values)},
          {"tried", tuning.tried},
          {"confirmation", json_report(confirmation)},
          {"warnings", warnings_json(warnings_of(confirmation))}};
}

Json values_json(const std::vector<Assignment>& values) {
  Json json = Json::object();
  for (const Assignment& value : values) json[value.path] = assigned_json(value.value);
  return json;
}

Json assigned_json(const std::string& text) {
  try {
    const Decimal number = parse_decimal(text);
    if (!number.unit.empty()) return parse_milliseconds(text);
    return number.millionths % kMillion == 0 ? Json(number.millionths / kMillion)
                                             : Json(static_cast<double>(number.millionths) / kMillion);
  } catch (const BadValue&) {
    return text;
  }
}

}  // namespace spar
