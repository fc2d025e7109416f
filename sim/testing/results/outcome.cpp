#include "results/outcome.hpp"

#include <fmt/format.h>

#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {

std::string SuiteOutcome::summary() const {
  std::string text = fmt::format("{} passed, {} failed", passed(), failed());
  if (count(Verdict::unchecked) > 0) text += fmt::format(", {} not checked", count(Verdict::unchecked));
  if (count(Verdict::skipped) > 0) text += fmt::format(", {} skipped", count(Verdict::skipped));
  if (count(Verdict::known_failure) > 0) text += ", " + counted(count(Verdict::known_failure), "known failure");
  return text;
}

std::string heading_of(const CaseResult& result) {
  return printable(result.checked.id()) + (result.title.empty() ? "" : ": " + printable(result.title));
}

std::string excuse_of(const CaseResult& result) {
  if (result.verdict == Verdict::unchecked)
    return "Not checked: " + std::string{trimmed(split(result.report, '\n').front())};
  return (result.verdict == Verdict::skipped ? "Skipped: " : "Known failure: ") + printable(result.reason);
}

}  // namespace spar
