#include <fmt/format.h>

#include "results/reports.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::size_t kLongestMarkdown = 900'000;
constexpr std::size_t kLongestBlock = 20'000;

// For text on one line, and never at its start.
std::string markdown_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view{"<>&"}.find(letter) != std::string_view::npos) {
      escaped += markup_escaped({&letter, 1});
      continue;
    }
    if (std::string_view{"\\`*_{}[]()#!|~$@:"}.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string markdown_heading(const CaseResult& result) {
  return markdown_escaped(printable(result.checked.id())) +
         (result.title.empty() ? "" : ": " + markdown_escaped(cut_to(printable(result.title), 400)));
}

// The fence is longer than any run of backticks inside. GitHub colours a line only if its sign comes first.
std::string fenced_diff(std::string_view text) {
  std::string body;
  for (const std::string_view line : split(text.substr(0, text.find_last_not_of('\n') + 1), '\n')) {
    if (body.size() + line.size() > kLongestBlock) {
      body += "...\n";
      break;
    }
    const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
    const bool has_sign = line.substr(start).starts_with("- ") || line.substr(start).starts_with("+ ");
    body += has_sign ? fmt::format("{}{}{}\n", line[start], line.substr(0, start), line.substr(start + 1))
                     : fmt::format(" {}\n", line);
  }
  std::string fence = "```";
  while (body.find(fence) != std::string::npos) fence += '`';
  return fence + "diff\n" + body + fence + "\n\n";
}

std::string folded_away(std::string_view summary, const std::string& markdown) {
  return fmt::format("<details><summary>{}</summary>\n\n{}</details>\n\n", markup_escaped(summary), markdown);
}

std::string markdown_failure(const SuiteOutcome& outcome, const FailureGroup& group) {
  const CaseResult& first = outcome.results[group.members.front()];
  std::string text = fmt::format("### ❌ {}{}\n\n{}", markdown_heading(first),
                                 group.members.size() > 1 ? fmt::format(", and {} more", group.members.size() - 1) : "",
                                 fenced_diff(group.report));
  for (const HudChange& hud : first.huds)
    text +=
        folded_away((hud.before ? "The HUD before and after: " : "The HUD at ") + hud.heading, fenced_diff(hud.lines));
  if (group.members.size() == 1) return text;
  std::string list;
  for (const std::size_t member : group.members) {
    if (list.size() < kLongestBlock * 5) list += "- ❌ " + markdown_heading(outcome.results[member]) + "\n";
  }
  return text + folded_away("The scenarios", list + "\n");
}

}  // namespace

std::string markdown_report(const SuiteOutcome& outcome) {
  std::vector<std::string> parts;
  for (const FailureGroup& group : group_failures(outcome.results)) parts.push_back(markdown_failure(outcome, group));
  for (const fs::path& orphan : outcome.orphans)
    parts.push_back("- ❌ " + markdown_escaped(printable(orphan.string())) + " has no scenario\n");
  for (const CaseResult& result : outcome.results) {
    if (result.is_skipped())
      parts.push_back("- ⚠️ " + markdown_heading(result) + ". " + markdown_escaped(excuse_of(result)) + "\n");
  }
  std::string text = fmt::format("## {} spar: {}\n\n", outcome.is_green() ? "✅" : "❌", outcome.summary());
  if (outcome.acceptable() > 0) text += "If a golden's change is meant, accept it with `spar review`.\n\n";
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (text.size() + parts[index].size() > kLongestMarkdown)
      return text + fmt::format("\nThere is no room for {} more.\n", parts.size() - index);
    text += parts[index];
  }
  return text;
}

}  // namespace spar
