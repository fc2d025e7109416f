#include "load/file_kind.hpp"

#include "load/composites.hpp"

namespace spar {

bool is_scenario_key(std::string_view key) {
  static const std::vector<std::string> keys = names_in(describe_scenario_format().children);
  return std::ranges::count(keys, key) > 0;
}

bool is_rule_set_key(std::string_view key) {
  static const std::vector<std::string> keys = names_in(describe_rule_set_format().children);
  return std::ranges::count(keys, key) > 0;
}

FileKind kind_of(const Document& document) {
  const Node& root = *document.root;
  if (root.find("arcade") != nullptr) return FileKind::season;
  bool has_rule_key = false;
  bool has_scenario_key = false;
  for (const auto& [key, place, value, implied] : root.entries) {
    const bool extends_roster = key == "extends" && value->text == kDefaultRoster;
    if (extends_roster || key == "roster" || key == "games" || key == "xp" || key == "achievements")
      return FileKind::roster;
    has_scenario_key = has_scenario_key || (is_scenario_key(key) && !is_rule_set_key(key));
    has_rule_key = has_rule_key || (is_rule_set_key(key) && !is_scenario_key(key));
  }
  return has_rule_key && !has_scenario_key ? FileKind::rule_set : FileKind::scenario;
}

std::string noun_of(FileKind kind) { return kind == FileKind::rule_set ? "rule set" : std::string{name_of(kind)}; }

void require_scenario(const Document& document) {
  constexpr std::array kUses{"", "name it in a scenario's `rules`, or with --rules",
                             "give it to `spar league`, or to --roster",
                             "`spar run`, `spar test` and spar-viewer play it"};
  if (const FileKind kind = kind_of(document); kind != FileKind::scenario)
    throw InputError({document.root->place, "this is a " + noun_of(kind) + ", not a scenario", kUses[index_of(kind)]});
}

}  // namespace spar
