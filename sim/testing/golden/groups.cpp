#include "golden/groups.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "text/phrases.hpp"

namespace spar {
namespace {

bool can_be_grouped(const CaseResult& result) { return result.verdict == Verdict::differs && !result.changes.empty(); }

// Changes of layout that come together in any golden are taken for parts of one change.
class LayoutChanges {
 public:
  void join(const CaseResult& result) {
    const std::string first = name_in(result);
    for (const GoldenChange& change : result.changes) {
      if (const std::string root = root_of(change.key); change.is_layout && root != first) parents_[root] = first;
    }
  }

  // Empty if it has no such change.
  [[nodiscard]] std::string name_in(const CaseResult& result) const {
    const auto first = std::ranges::find(result.changes, true, &GoldenChange::is_layout);
    return first == result.changes.end() ? "" : root_of(first->key);
  }

 private:
  [[nodiscard]] std::string root_of(std::string key) const {
    for (auto above = parents_.find(key); above != parents_.end(); above = parents_.find(key)) key = above->second;
    return key;
  }

  std::map<std::string, std::string> parents_;
};

std::set<std::string> signature_of(const CaseResult& result, const LayoutChanges& layout) {
  std::set<std::string> keys{layout.name_in(result)};
  for (const GoldenChange& change : result.changes) {
    if (!change.is_layout) keys.insert(change.key);
  }
  return keys;
}

// Every change of every member has a line, so that nothing is accepted unseen.
std::string group_report(const std::vector<CaseResult>& results, const std::vector<std::size_t>& members) {
  struct Tally {
    std::int64_t goldens = 0;
    std::set<std::string> texts;
  };
  std::vector<const GoldenChange*> firsts;
  std::map<std::string, Tally> tallies;
  for (const std::size_t member : members) {
    for (const GoldenChange& change : results[member].changes) {
      Tally& tally = tallies[change.key];
      if (tally.goldens++ == 0) firsts.push_back(&change);
      tally.texts.insert(change.text);
    }
  }
  std::string report = fmt::format("these {} differ in the same way\n", counted(std::ssize(members), "golden"));
  for (const GoldenChange* const change : firsts) {
    const Tally& tally = tallies[change->key];
    std::vector<std::string> notes;
    if (tally.goldens < std::ssize(members)) notes.push_back("in " + with_commas(tally.goldens));
    if (tally.texts.size() > 1) notes.push_back("with " + counted(std::ssize(tally.texts) - 1, "variation"));
    report += "  " + change->text + (notes.empty() ? "" : " (" + joined(notes, ", ") + ")") + "\n";
  }
  return report + results[members.front()].how_to_see;
}

}  // namespace

std::vector<FailureGroup> group_failures(const std::vector<CaseResult>& results) {
  LayoutChanges layout;
  for (const CaseResult& result : results) {
    if (can_be_grouped(result)) layout.join(result);
  }
  std::vector<FailureGroup> groups;
  std::map<std::set<std::string>, std::size_t> places;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const CaseResult& result = results[index];
    if (!result.is_failure()) continue;
    const std::size_t place = can_be_grouped(result)
                                  ? places.try_emplace(signature_of(result, layout), groups.size()).first->second
                                  : groups.size();
    if (place == groups.size()) groups.push_back({.report = result.report});
    groups[place].members.push_back(index);
  }
  for (FailureGroup& group : groups) {
    if (group.members.size() > 1) group.report = group_report(results, group.members);
  }
  return groups;
}

}  // namespace spar
