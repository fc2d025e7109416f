#include "load/file_kind.hpp"

#include "load/composites.hpp"
#include "load/project_file.hpp"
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

bool has_something_to_play(const Node& root) {
  return std::ranges::any_of(std::array{"script", "player", "npcs", "waves", "cases"},
                             [&](const char* key) { return root.find(key) != nullptr; });
}

// None if no key says.
std::optional<FileKind> kind_at_depth(const Node& root, int depth) {
  constexpr std::array kRosterKeys{"roster", "games", "xp", "achievements", "challenge_days", "emoji"};
  if (root.find("arcade") != nullptr) return FileKind::season;
  bool has_rule_key = false;
  bool has_scenario_key = false;
  for (const Entry& entry : root.entries) {
    if (std::ranges::count(kRosterKeys, entry.key) > 0) return FileKind::roster;
    has_scenario_key = has_scenario_key || (is_scenario_key(entry.key) && !is_rule_set_key(entry.key));
    has_rule_key = has_rule_key || (is_rule_set_key(entry.key) && !is_scenario_key(entry.key));
  }
  const Entry* const extends = root.find("extends");
  if (extends != nullptr && depth < kMostExtends && !has_something_to_play(root)) {
    if (extends->value->text == kDefaultRoster) return FileKind::roster;
    std::error_code ignored;
    const fs::path parent = path_from(*extends->value);
    const std::optional<FileKind> above = fs::is_regular_file(parent, ignored)
                                              ? kind_at_depth(*read_bare_document(parent).root, depth + 1)
                                              : std::nullopt;
    if (above == FileKind::roster || (above == FileKind::scenario && !has_rule_key)) return above;
  }
  if (has_scenario_key) return FileKind::scenario;
  return has_rule_key || extends != nullptr ? std::optional{FileKind::rule_set} : std::nullopt;
}

}  // namespace

FileKind kind_of(const Document& document) {
  const Node& root = *document.root;
  if (!document.bases.empty()) return FileKind::scenario;
  const FileKind kind = kind_at_depth(root, 0).value_or(FileKind::scenario);
  const bool is_project = kind == FileKind::scenario && document.is_on_disk &&
                          is_place_of_project_file(document.path) && !has_something_to_play(root);
  return is_project ? FileKind::project : kind;
}

std::string noun_of(FileKind kind) { return kind == FileKind::rule_set ? "rule set" : std::string{name_of(kind)}; }

void require_scenario(const Document& document) {
  constexpr std::array kPurposes{
      "", "name it in a scenario's `rules`, or with --rules", "give it to `spar league`, or to --roster",
      "`spar run`, `spar test` and spar-viewer play it", "it holds the defaults of the scenarios beside it"};
  if (const FileKind kind = kind_of(document); kind != FileKind::scenario)
    throw InputError(
        {document.root->place, "this is a " + noun_of(kind) + ", not a scenario", kPurposes[index_of(kind)]});
}

}  // namespace spar
