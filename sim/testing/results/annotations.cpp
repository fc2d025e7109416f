#include <fmt/format.h>

#include <charconv>
#include <set>

#include "results/reports.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

struct Annotation {
  fs::path file;
  int line = 0;
  std::string message;
};

std::string percent_encoded(std::string_view text, std::string_view special) {
  std::string encoded;
  for (const char letter : text) {
    const bool is_special = special.find(letter) != std::string_view::npos;
    encoded += is_special ? fmt::format("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
  }
  return encoded;
}

// Failed checks and errors both start with `FILE:LINE:`, as a compiler's do.
std::optional<Annotation> located(std::string_view line, const fs::path& scenario) {
  for (std::size_t colon = line.find(':'); colon != std::string_view::npos; colon = line.find(':', colon + 1)) {
    int number = 0;
    const char* const end = std::from_chars(line.data() + colon + 1, line.data() + line.size(), number).ptr;
    const std::string_view rest = line.substr(static_cast<std::size_t>(end - line.data()));
    if (number <= 0 || !rest.starts_with(':')) continue;
    const std::string_view name = line.substr(0, colon);
    const fs::path file = name == printable(scenario.string()) ? scenario : fs::path{name};
    if (std::error_code ignored; fs::is_regular_file(file, ignored))
      return Annotation{file, number, std::string{rest.substr(std::min(rest.find(' '), rest.size() - 1) + 1)}};
  }
  return std::nullopt;
}

// What follows a located line goes with it.
std::vector<Annotation> annotations_of(const CaseResult& result, std::string_view report) {
  std::vector<Annotation> found;
  for (const std::string_view line : split(report, '\n')) {
    if (std::optional<Annotation> own = line.starts_with(' ') ? std::nullopt : located(line, result.checked.scenario)) {
      found.push_back(std::move(*own));
    } else if (found.empty()) {
      found.push_back({result.script_file.empty() ? result.checked.scenario : fs::path{result.script_file},
                       std::max(result.line, 1), std::string{line}});
    } else if (!line.empty()) {
      found.back().message.append("\n").append(line);
    }
  }
  return found;
}

std::string command_for(const Annotation& annotation, std::string_view title, const fs::path& repository) {
  constexpr std::string_view kInMessage = "%\r\n";
  constexpr std::string_view kInProperty = "%\r\n:,";
  const fs::path file = real_path(annotation.file).lexically_proximate(real_path(repository));
  return fmt::format("::error file={},line={},title={}::{}\n", percent_encoded(file.string(), kInProperty),
                     annotation.line, percent_encoded(title, kInProperty),
                     percent_encoded(annotation.message, kInMessage));
}

}  // namespace

std::string github_annotations(const SuiteOutcome& outcome, const fs::path& repository) {
  std::string commands;
  std::set<std::string> errors;
  for (const FailureGroup& group : group_failures(outcome.results)) {
    const CaseResult& first = outcome.results[group.members.front()];
    for (const Annotation& annotation : annotations_of(first, group.report)) {
      // A slip in a rule set makes every scenario invalid, with one and the same error.
      const bool is_repeat =
          first.verdict == Verdict::invalid && !errors.insert(command_for(annotation, "", repository)).second;
      if (!is_repeat) commands += command_for(annotation, heading_of(first), repository);
    }
  }
  for (const fs::path& orphan : outcome.orphans)
    commands += command_for({orphan, 1, "this golden has no scenario; remove it with `spar test --prune`"},
                            "Orphaned golden", repository);
  return commands;
}

}  // namespace spar
