#include "golden/orphans.hpp"

#include <map>

#include "golden/corrections.hpp"
#include "golden/format.hpp"

namespace spar {
namespace {

// No correction touches a golden's first line or its events.
std::string outline_of(std::string_view golden) {
  return std::string{golden.substr(0, golden.find('\n'))}.append(
      golden.substr(std::min(golden.rfind("\nevents\n"), golden.size())));
}

class MoveFinder {
 public:
  explicit MoveFinder(const std::vector<fs::path>& orphans) {
    for (const fs::path& orphan : orphans) {
      try {
        const SourcePtr golden = read_text_file(orphan, kLargestGolden);
        unclaimed_.emplace(outline_of(golden->text), golden);
      } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it stays an orphan.
      }
    }
  }

  void claim_for(CaseResult& result, bool by_name) {
    for (const std::string& actual : result.in_each_format) {
      const auto [first, last] = unclaimed_.equal_range(outline_of(actual));
      const auto match = std::find_if(first, last, [&](const auto& entry) {
        const Source& golden = *entry.second;
        return (!by_name || fs::path{golden.name}.filename() == result.checked.golden().filename()) &&
               with_corrections(golden.text, actual) == actual;
      });
      if (match == last) continue;
      result.moved_from = match->second->name;
      result.report += "it matches " + printable(match->second->name) +
                       ", which has no scenario; accepting it moves that golden here\n";
      unclaimed_.erase(match);
      return;
    }
  }

 private:
  std::multimap<std::string, SourcePtr> unclaimed_;
};

}  // namespace

std::vector<fs::path> settle_orphans(const Suite& suite, std::vector<CaseResult>& results) {
  std::vector<fs::path> unwanted;
  for (const CaseResult& result : results) {
    if (!result.wants_golden) unwanted.push_back(result.checked.golden());
  }
  std::vector<fs::path> orphans = find_orphans(suite, unwanted);
  if (std::ranges::count(results, Verdict::missing, &CaseResult::verdict) == 0) return orphans;
  MoveFinder moves{orphans};
  for (const bool by_name : {true, false}) {
    for (CaseResult& result : results) {
      if (result.verdict != Verdict::missing || !result.moved_from.empty()) continue;
      moves.claim_for(result, by_name);
      if (!result.moved_from.empty()) std::erase(orphans, result.moved_from);
    }
  }
  return orphans;
}

}  // namespace spar
