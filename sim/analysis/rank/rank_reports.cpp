#include "rank/rank_reports.hpp"

#include "text/phrases.hpp"

namespace spar {

Reports reports_of(const Ranking& ranking) {
  const auto placings = std::make_shared<const Placings>(ranking);
  const bool is_of_numbers = ranking.kind == RankKind::numbers;
  Reports reports{
      .title = ranking.title,
      .lead = ranking_lead(*placings),
      .warnings = placings->warnings,
      .blocks = {render_table(ranking_table(*placings), is_of_numbers ? "lrrrrrrl" : "lrrrrl"),
                 render_table(pair_table(*placings, 20), "lrrrrl"), render_table(stack_table(*placings), "lr"),
                 joined(ranking_remarks(*placings), "\n") + "\n"},
      .json = ranking_json(*placings),
      .csv = ranking_csv(*placings),
      .html = [placings] { return ranking_html(*placings); }};
  std::vector<std::string> replays;
  if (!placings->rows.empty()) replays.push_back(placings->rows.front().gain.replay);
  if (!placings->pairs.empty() && placings->is_broken(*placings->pairs.front()))
    replays.push_back(placings->pairs.front()->replay);
  for (const Optimum& optimum : ranking.build) {
    const OptimumDigest build = digest_of(optimum);
    const Reports own = reports_of(optimum);
    reports.lead.insert(reports.lead.begin(), own.lead.begin(), own.lead.begin() + 2);
    reports.json["build"] = own.json;
    reports.csv += build_csv_row(optimum, build);
    reports.output_file = own.output_file;
    reports.html = [placings, opening = build.charts] { return opening + ranking_html(*placings); };
    replays.insert(replays.begin(), build.replay);
  }
  reports.blocks.push_back("To replay a fight that shows it:\n" + indented(joined(replays, "\n") + "\n"));
  return reports;
}

}  // namespace spar
