#include "load/library.hpp"

#include <fmt/core.h>

#include "io/embedded.hpp"
#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/references.hpp"
#include "yaml/overrides.hpp"

namespace spar {
namespace {

constexpr auto kBuiltInRules = std::to_array<EmbeddedFile>({
#include "rules.inc"
});

const EmbeddedFile* find_built_in(std::string_view name) {
  const auto* const found = std::ranges::find(kBuiltInRules, ascii_lower(name) + ".yaml", &EmbeddedFile::path);
  return found != kBuiltInRules.end() ? found : nullptr;
}

fs::path locate_rules(const std::string& reference, const fs::path& folder, const Place& named_at) {
  fs::path path = path_from(folder, reference);
  if (std::error_code ignored; fs::exists(path, ignored)) return path;
  if (path.has_extension() || reference.find_first_of("/\\") != std::string::npos) {
    throw InputError({named_at, fmt::format("there is no rule set file {}", ticked(path.string())),
                      "a path in a file starts from that file's folder"});
  }
  throw InputError({named_at, "unknown rule set " + ticked(reference), hint_for(reference, built_in_rule_names())});
}

InputError too_many_extends(const Place& place) {
  return InputError({place, fmt::format("`extends` goes over the limit of {} levels", kMostExtends)});
}

}  // namespace

std::vector<std::string> built_in_rule_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : kBuiltInRules) names.push_back(fs::path{file.path}.stem());
  std::ranges::sort(names);
  return names;
}

bool is_built_in_rules(std::string_view name) { return find_built_in(name) != nullptr; }

std::shared_ptr<const ResolvedRules> RuleLibrary::resolve(std::string_view reference, const fs::path& folder,
                                                          const Place& named_at) {
  const std::lock_guard lock{mutex_};
  std::vector<std::string> chain;
  return resolve_chain(reference, folder, named_at, chain).rules;
}

std::shared_ptr<const ResolvedRules> RuleLibrary::resolve_inline(const Node& root, const fs::path& folder) {
  const std::lock_guard lock{mutex_};
  std::vector<std::string> chain;
  Problems problems;
  return resolve_tree(root, folder, chain, problems).rules;
}

std::vector<fs::path> RuleLibrary::files() const {
  const std::lock_guard lock{mutex_};
  return files_;
}

RuleLibrary::Cached RuleLibrary::resolve_chain(std::string_view reference, const fs::path& folder,
                                               const Place& named_at, std::vector<std::string>& chain) {
  const EmbeddedFile* const built_in = find_built_in(reference);
  const fs::path path = built_in != nullptr ? fs::path{} : locate_rules(std::string{reference}, folder, named_at);
  const std::string key = built_in != nullptr ? ascii_lower(reference) : real_path(path).string();
  if (const auto cached = cache_.find(key); cached != cache_.end()) return cached->second;
  if (std::ranges::find(chain, key) != chain.end()) {
    throw InputError({named_at, fmt::format("`extends` makes a cycle: {} extends itself", ticked(reference))});
  }
  if (std::ssize(chain) > kMostExtends) throw too_many_extends(named_at);
  chain.push_back(key);
  if (built_in == nullptr) files_.push_back(path);

  Problems problems;
  const NodePtr root =
      parse_yaml(built_in != nullptr ? decode_text(key, built_in->text) : read_text_file(path), problems);
  if (const FileKind kind = kind_of({.root = root}); kind >= FileKind::roster)
    throw file_error(path, "this is a " + noun_of(kind) + ", not a rule set");
  return cache_[key] = resolve_tree(*root, path.parent_path(), chain, problems);
}

RuleLibrary::Cached RuleLibrary::resolve_tree(const Node& root, const fs::path& folder, std::vector<std::string>& chain,
                                              Problems& problems) {
  check_format_version(root);
  NodePtr tree = without_keys(root, {"spar", "extends", "set"});
  int levels = 0;
  std::string parent_name;
  if (const Entry* const extends = root.find("extends");
      extends != nullptr && read_value(*extends->value, "extends", parent_name, kPlain, problems)) {
    const Cached parent = resolve_chain(parent_name, folder, extends->value->place, chain);
    levels = parent.levels + 1;
    if (levels > kMostExtends) throw too_many_extends(extends->value->place);
    tree = merged(parent.rules->tree, tree);
  }
  if (const Entry* const set = root.find("set")) {
    for (const Override& change : overrides_in(*set->value, problems)) tree = overridden(tree, change, problems);
  }
  auto rules = std::make_shared<const ResolvedRules>(ResolvedRules{tree, read_rule_set(*tree, problems)});
  problems.throw_if_any();
  return {std::move(rules), levels};
}

}  // namespace spar
