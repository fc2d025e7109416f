#include "load/file_kind.hpp"

#include "load/composites.hpp"
#include "load/references.hpp"

namespace spar {

bool is_scenario_key(std::string_view key) {
  static const std::vector<std::string> keys = names_in(describe_scenario_format().children);
  return std::ranges::count(keys, key) > 0;
}

bool is_rule_set_key(std::string_view key) {
  static const std::vector<std::string> keys = names_in(describe_rule_set_format().children);
  return std::ranges::count(keys, key) > 0;
}

namespace {

FileKind kind_at_depth(const Node& root, int depth) {
  constexpr std::array kRosterKeys{"roster", "games", "xp", "achievements", "challenge_days", "emoji"};
  if (root.find("arcade") != nullptr) return FileKind::season;
  bool has_rule_key = false;
  bool has_scenario_key = false;
  for (const Entry& entry : root.entries) {
    if (std::ranges::count(kRosterKeys, entry.key) > 0) return FileKind::roster;
    has_scenario_key = has_scenario_key || (is_scenario_key(entry.key) && !is_rule_set_key(entry.key));
    has_rule_key = has_rule_key || (is_rule_set_key(entry.key) && !is_scenario_key(entry.key));
  }
  if (const Entry* const extends = root.find("extends"); extends != nullptr && depth < kMostExtends) {
    if (extends->value->text == kDefaultRoster) return FileKind::roster;
    std::error_code ignored;
    const fs::path parent = path_from(*extends->value);
    if (fs::is_regular_file(parent, ignored) &&
        kind_at_depth(*read_document(parent).root, depth + 1) == FileKind::roster)
      return FileKind::roster;
  }
  return has_rule_key && !has_scenario_key ? FileKind::rule_set : FileKind::scenario;
}

}  // namespace

FileKind kind_of(const Document& document) { return kind_at_depth(*document.root, 0); }

std::string noun_of(FileKind kind) { return kind == FileKind::rule_set ? "rule set" : std::string{name_of(kind)}; }

void require_scenario(const Document& document) {
  constexpr std::array kPurposes{"", "name it in a scenario's `rules`, or with --rules",
                                 "give it to `spar league`, or to --roster",
                                 "`spar run`, `spar test` and spar-viewer play it"};
  if (const FileKind kind = kind_of(document); kind != FileKind::scenario)
    throw InputError(
        {document.root->place, "this is a " + noun_of(kind) + ", not a scenario", kPurposes[index_of(kind)]});
}

}  // namespace spar
