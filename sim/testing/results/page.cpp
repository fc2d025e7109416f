#include <fmt/format.h>

#include "report/html.hpp"
#include "results/hud_picture.hpp"
#include "results/reports.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

std::string html_diff(std::string_view text) {
  std::string html =
      R"(<pre style="background: #fff; padding: 10px; border-radius: 6px; overflow: auto; font-size: 13px">)";
  for (const std::string_view line : split(text.substr(0, text.find_last_not_of('\n') + 1), '\n')) {
    const std::string_view sign = trimmed(line).substr(0, 2);
    html += sign == "- " || sign == "+ " ? fmt::format(R"(<span style="background: {}">{}</span>)",
                                                       sign == "- " ? "#ffebe9" : "#dafbe1", markup_escaped(line))
                                         : markup_escaped(line);
    html += '\n';
  }
  return html + "</pre>\n";
}

std::string html_list(const std::vector<std::string>& lines) {
  std::string html;
  for (const std::string& line : lines) html += tag("li", line);
  return "<ul>\n" + html + "</ul>\n";
}

std::string html_huds(const HudChange& hud) {
  if (!hud.before) return captioned("The HUD at " + hud.heading, hud_picture(hud, hud.after));
  return chart_grid(captioned("Before, in the golden: " + hud.heading, hud_picture(hud, *hud.before)) +
                    captioned("After, in this run", hud_picture(hud, hud.after))) +
         "<details>" + tag("summary", "The elements that differ") + html_diff(hud.lines) + "</details>\n";
}

std::string replay_link(const ReplayLinks& replays, std::size_t result, std::string_view text) {
  const auto link = replays.by_result.find(result);
  return link == replays.by_result.end() ? "" : fmt::format(R"(<a href="{}">{}</a>)", link->second, text);
}

std::string html_failure(const SuiteOutcome& outcome, const FailureGroup& group, const ReplayLinks& replays) {
  const CaseResult& first = outcome.results[group.members.front()];
  const std::size_t more = group.members.size() - 1;
  std::string html =
      tag("h2", heading_of(first) + (more > 0 ? fmt::format(", and {} more", more) : "")) + html_diff(group.report);
  if (const std::string link = replay_link(replays, group.members.front(), "Watch it go wrong"); !link.empty())
    html += "<p>" + link + "</p>\n";
  for (const HudChange& hud : first.huds) html += html_huds(hud);
  if (more == 0) return html;
  html += "<details>" + tag("summary", "The scenarios") + "<ul>\n";
  for (const std::size_t member : group.members) {
    html += fmt::format("<li>{} {}</li>\n", markup_escaped(heading_of(outcome.results[member])),
                        replay_link(replays, member, "Watch"));
  }
  return html + "</ul>\n</details>\n";
}

}  // namespace

std::string html_report(const SuiteOutcome& outcome, const ReplayLinks& replays) {
  std::string body;
  for (const FailureGroup& group : group_failures(outcome.results)) body += html_failure(outcome, group, replays);
  std::vector<std::string> orphans;
  for (const fs::path& orphan : outcome.orphans) orphans.push_back(printable(orphan.string()));
  if (!orphans.empty()) body += tag("h2", "Goldens that have no scenario") + html_list(orphans);
  std::vector<std::string> excused;
  for (const CaseResult& result : outcome.results) {
    if (result.is_skipped()) excused.push_back(heading_of(result) + ". " + excuse_of(result));
  }
  if (!excused.empty()) body += tag("h2", "Not counted") + html_list(excused);
  std::vector<std::string> lead{outcome.summary()};
  if (outcome.acceptable() > 0) lead.emplace_back("If a golden's change is meant, accept it with spar review.");
  if (!replays.note.empty()) body += hint(replays.note);
  return html_page("spar test", lead, body);
}

}  // namespace spar
