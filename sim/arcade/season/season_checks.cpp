#include "season/season_checks.hpp"

#include "load/composites.hpp"
#include "load/expectations.hpp"
#include "roster/career_paths.hpp"
#include "season/page_paths.hpp"

namespace spar {

const Value& SeasonChecks::example_of(const std::string& path) {
  if (examples_.empty()) {
    examples_ = read_career_paths(Arcade{*roster_, {.challenges = {Challenge{}}}});
    std::ranges::move(read_page_paths(Visit{roster_}), std::back_inserter(examples_));
  }
  std::string general = path;
  const std::vector<std::string_view> parts = split(path, '.');
  if (parts.size() > 2 && parts.front() == "page") general = "page.banner." + std::string{parts.back()};
  if (parts.size() == 3 && parts.front() == "challenges") general = "challenges.1." + std::string{parts.back()};
  if (const auto found = std::ranges::find(examples_, general, &Reading::path); found != examples_.end())
    return found->value;
  std::vector<std::string> known;
  std::ranges::transform(examples_, std::back_inserter(known), &Reading::path);
  throw BadValue("unknown path " + ticked(path), hint_for(general, known));
}

void SeasonChecks::read(const Node& node, std::vector<SeasonCheck>& checks, Problems& problems) {
  require_map(node);
  if (node.entries.empty()) throw BadValue("this checks nothing", "for example: expect: {week: 1}");
  for (const Entry& entry : node.entries) {
    try {
      is_wanted(*entry.value, example_of(entry.key));
      checks.push_back({entry.key, entry.value});
    } catch (const BadValue& bad) {
      problems.add(entry.place, bad.what(), bad.hint);
    }
  }
}

bool is_wanted(const Node& wanted, const Value& value) {
  if (value.kind == ValueKind::text) return scalar_text(wanted) == value.text;
  if (value.kind == ValueKind::number)
    return scalar_text(wanted) != "none" && matches(number_pattern(wanted.text, parse_whole), value);
  if (!wanted.is_list()) throw BadValue("expected a list in square brackets");
  return std::ranges::equal(wanted.items, value.items,
                            [](const NodePtr& item, const Value& each) { return is_wanted(*item, each); });
}

}  // namespace spar
