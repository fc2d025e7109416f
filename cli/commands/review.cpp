#include <fmt/core.h>

#include <iostream>

#include "commands.hpp"
#include "console.hpp"
#include "shared_options.hpp"
#include "suite_warnings.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar::cli {
namespace {

enum class Answer : std::uint8_t { accept, reject, skip, quit };

// The end of the input quits, so that a review with nobody at the keyboard accepts nothing.
Answer ask_about(const CaseResult& result) {
  while (true) {
    print("[a]ccept, [r]eject, [s]kip, [v]iew the new golden, [q]uit? ");
    flush_output();
    std::string line;
    if (!std::getline(std::cin, line)) return Answer::quit;
    const std::string word = ascii_lower(trimmed(line));
    if (word == "a" || word == "accept") return Answer::accept;
    if (word == "r" || word == "reject") return Answer::reject;
    if (word == "s" || word == "skip") return Answer::skip;
    if (word == "q" || word == "quit") return Answer::quit;
    if (word == "v" || word == "view") print(indented(result.new_golden));
  }
}

Exit review(const Arguments& arguments) {
  RuleLibrary library;
  const Suite suite = suite_from(arguments);
  const HarnessOptions options = harness_options_from(arguments);
  std::vector<CaseResult> results = check_suite(suite, options, library);
  const std::vector<fs::path> orphans =
      options.selection.is_everything() ? find_orphans(suite) : std::vector<fs::path>{};
  std::erase_if(results, [](const CaseResult& result) { return result.is_green(); });
  if (results.empty()) {
    print_orphans(orphans);
    if (orphans.empty()) print("Nothing to review: every golden matches.\n");
    return orphans.empty() ? Exit::ok : Exit::check_failed;
  }

  std::size_t accepted = 0;
  std::size_t rejected = 0;
  for (std::size_t number = 0; CaseResult & result : results) {
    print(toned(fmt::format("\n[{}/{}] {}", ++number, results.size(), printable(result.checked.scenario.string())),
                Tone::bold) +
          "\n");
    print(toned_diff(indented(result.verdict == Verdict::missing ? result.report + result.new_golden : result.report)));
    if (!result.can_be_accepted()) {
      print("This cannot be accepted: mend the scenario or the rules first.\n");
      continue;
    }
    const Answer answer = ask_about(result);
    if (answer == Answer::quit) break;
    if (answer == Answer::accept) accept(result);
    if (result.verdict == Verdict::invalid) print_error(result.report);
    accepted += result.is_green() ? 1U : 0U;
    rejected += answer == Answer::reject ? 1 : 0;
  }
  warn_about(results, arguments);
  print_orphans(orphans);
  print(fmt::format("\n{} accepted, {} rejected, {} left\n", accepted, rejected, results.size() - accepted - rejected));
  if (std::ranges::any_of(results, [](const CaseResult& result) { return result.verdict == Verdict::invalid; }))
    return Exit::bad_input;
  return accepted == results.size() && orphans.empty() ? Exit::ok : Exit::check_failed;
}

}  // namespace

Command review_command() {
  return {.name = "review",
          .summary = "Walk through failing goldens, and accept, reject or skip each",
          .example = "spar review scenarios/punches",
          .options = suite_options(),
          .run = review};
}

}  // namespace spar::cli
