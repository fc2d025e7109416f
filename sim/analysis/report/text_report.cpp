#include <fmt/format.h>

#include "balance/findings.hpp"
#include "report/answers.hpp"
#include "report/caveats.hpp"
#include "report/report.hpp"
#include "report/source_report.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

std::string as_lines(const std::vector<std::string>& lines) { return lines.empty() ? "" : joined(lines, "\n") + "\n"; }

std::vector<std::string> batch_blocks(const Point& point, const Summary& summary) {
  const Examples& examples = summary.examples;
  return {render_table(metric_table(summary), "lr"),
          render_table(ability_table(summary.totals), "lr"),
          render_table(dealt_table(summary.totals, Rows::unless_obvious), "llr"),
          render_table(taken_table(summary.totals, Rows::unless_obvious), "llr"),
          losses_text(summary.totals, point),
          as_lines(policy_remarks(summary.totals)),
          fmt::format("The best fight is number {}, the median {} and the worst {}. To replay the median:\n  {}\n",
                      examples.best, examples.median, examples.worst, point.replay(examples.median))};
}

std::vector<std::string> comparison_blocks(const Results& results) {
  std::string replays = "To replay each side's median fight:\n";
  std::vector<std::string> remarks;
  for (std::size_t side = 0; const Summary& summary : results.summaries) {
    for (const std::string& remark : policy_remarks(summary.totals))
      remarks.push_back((side == 0 ? "A: " : "B: ") + remark);
    replays += "  " + results.study().points[side++].replay(summary.examples.median) + "\n";
  }
  return {render_table(difference_table(results), "lrrrrl"), as_lines(remarks), replays};
}

std::vector<std::string> sweep_blocks(const Results& results) {
  std::string found;
  for (const Finding& finding : findings_of(results.study(), results.summaries)) {
    found += (finding.kind == FindingKind::breakpoint ? "Breakpoint: " : "No effect: ") + finding.text + "\n";
  }
  const std::size_t middle = results.study().middle_point();
  return {render_table(sweep_table(results), std::string(results.study().axes.size(), 'l') + "r"), found,
          "To replay the middle point's median fight:\n  " +
              results.study().points[middle].replay(results.summaries[middle].examples.median) + "\n"};
}

}  // namespace

std::string text_report(const Results& results, const std::vector<std::string>& lead) {
  std::vector<std::string> blocks;
  switch (results.study().kind) {
    case StudyKind::batch: blocks = batch_blocks(results.study().points.front(), results.summaries.front()); break;
    case StudyKind::compare: blocks = comparison_blocks(results); break;
    case StudyKind::sweep: blocks = sweep_blocks(results); break;
  }
  std::erase(blocks, "");
  return as_lines(lead) + warnings_text(warnings_of(results)) + "\n" + joined(blocks, "\n");
}

}  // namespace spar
