#include <fmt/format.h>

#include <iostream>

#include "commands.hpp"
#include "console.hpp"
#include "golden/orphans.hpp"
#include "shared_options.hpp"
#include "suite_output.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar::cli {
namespace {

enum class Answer : std::uint8_t { accept, reject, skip, each, quit };

// The end of the input quits, so that a review with nobody at the keyboard accepts nothing.
Answer ask_about(const CaseResult& first, std::size_t count) {
  while (true) {
    print(count > 1
              ? fmt::format(
                    "[a]ccept all {}, [r]eject, [s]kip, take [e]ach in turn, [v]iew the first new golden, [q]uit? ",
                    count)
              : "[a]ccept, [r]eject, [s]kip, [v]iew the new golden, [q]uit? ");
    flush_output();
    std::string line;
    if (!std::getline(std::cin, line)) return Answer::quit;
    const std::string word = ascii_lower(trimmed(line));
    if (word == "a" || word == "accept") return Answer::accept;
    if (word == "r" || word == "reject") return Answer::reject;
    if (word == "s" || word == "skip") return Answer::skip;
    if (word == "q" || word == "quit") return Answer::quit;
    if (count > 1 && (word == "e" || word == "each")) return Answer::each;
    if (word == "v" || word == "view") print(indented(first.new_golden));
  }
}

class Review {
 public:
  explicit Review(std::vector<CaseResult>& results) : results_(results) {}

  // False once the user quits.
  bool go_through(const std::vector<FailureGroup>& groups) {
    for (std::size_t number = 0; const FailureGroup& group : groups) {
      print(toned(fmt::format("\n[{}/{}]", ++number, groups.size()), Tone::bold));
      for (const std::size_t member : group.members)
        print(toned(" " + printable(results_[member].checked.id()), Tone::bold) + "\n");
      if (!decide(group)) return false;
    }
    return true;
  }

  std::size_t accepted = 0;
  std::size_t rejected = 0;

 private:
  bool decide(const FailureGroup& group) {
    const CaseResult& first = results_[group.members.front()];
    const bool is_new = first.verdict == Verdict::missing && first.moved_from.empty();
    print(toned_diff(indented(is_new ? group.report + first.new_golden : group.report)));
    if (!first.can_be_accepted()) {
      print("This cannot be accepted: mend the scenario or the rules first.\n");
      return true;
    }
    const Answer answer = ask_about(first, group.members.size());
    std::vector<FailureGroup> alone;
    for (const std::size_t member : group.members) {
      CaseResult& result = results_[member];
      if (answer == Answer::each) alone.push_back({{member}, result.report});
      if (answer == Answer::accept) accept(result);
      if (result.verdict == Verdict::invalid) print_error(result.report);
      accepted += result.is_green() ? 1U : 0U;
      rejected += answer == Answer::reject ? 1 : 0;
    }
    return answer != Answer::quit && go_through(alone);
  }

  std::vector<CaseResult>& results_;
};

Exit review(const Arguments& arguments) {
  RuleLibrary library;
  const Suite suite = suite_from(arguments);
  const HarnessOptions options = harness_options_from(arguments);
  std::vector<CaseResult> results = check_suite(suite, options, library);
  const std::vector<fs::path> orphans =
      options.selection.is_everything() ? settle_orphans(suite, results) : std::vector<fs::path>{};
  std::erase_if(results, [](const CaseResult& result) { return !result.is_failure(); });
  if (results.empty()) {
    print_orphans(orphans);
    if (orphans.empty()) print("Nothing to review: every golden matches.\n");
    return orphans.empty() ? Exit::ok : Exit::check_failed;
  }

  Review answers{results};
  answers.go_through(group_failures(results));
  remember_failures(results);
  warn_about(results, arguments);
  print_orphans(orphans);
  print(fmt::format("\n{} accepted, {} rejected, {} left\n", answers.accepted, answers.rejected,
                    results.size() - answers.accepted - answers.rejected));
  if (std::ranges::any_of(results, [](const CaseResult& result) { return result.verdict == Verdict::invalid; }))
    return Exit::bad_input;
  return answers.accepted == results.size() && orphans.empty() ? Exit::ok : Exit::check_failed;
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
