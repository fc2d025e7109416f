#include "load/library.hpp"

#include <fmt/format.h>

#include "io/embedded.hpp"
#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/project_file.hpp"
#include "load/references.hpp"
#include "yaml/overrides.hpp"

namespace spar {
namespace {

constexpr auto kBuiltInRules = std::to_array<EmbeddedFile>({
#include "rules.inc"
});

const EmbeddedFile* find_embedded(std::string_view path) {
  const auto found = std::ranges::find(kBuiltInRules, path, &EmbeddedFile::path);
  return found != kBuiltInRules.end() ? &*found : nullptr;
}

// The files in folders are parts that a built-in rule set includes.
const EmbeddedFile* find_built_in(std::string_view name) {
  return name.find('/') == std::string_view::npos ? find_embedded(ascii_lower(name) + ".yaml") : nullptr;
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
  for (const EmbeddedFile& file : kBuiltInRules) {
    if (!fs::path{file.path}.has_parent_path()) names.push_back(fs::path{file.path}.stem());
  }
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

std::shared_ptr<const ResolvedRules> RuleLibrary::resolve_shared(const NodePtr& root, const fs::path& folder) {
  const std::lock_guard lock{mutex_};
  std::shared_ptr<const ResolvedRules>& rules = shared_[root];
  std::vector<std::string> chain;
  Problems problems;
  if (!rules) rules = resolve_tree(*root, folder, chain, problems).rules;
  return rules;
}

std::shared_ptr<const ProjectFile> RuleLibrary::project_of(const fs::path& file) {
  const std::lock_guard lock{mutex_};
  const fs::path folder = file.native().starts_with("/dev/") ? "" : file.parent_path();
  if (const auto known = projects_.find(folder); known != projects_.end()) return known->second;
  std::shared_ptr<const ProjectFile> project = find_project(folder);
  for (const auto& [other, known] : projects_) {
    if (project && known && real_path(known->path) == real_path(project->path)) return projects_[folder] = known;
  }
  if (project) files_.push_back(project->path);
  return projects_[folder] = std::move(project);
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
  return cache_[key] = resolve_tree(*root, built_in != nullptr ? std::nullopt : std::optional{path.parent_path()},
                                    chain, problems);
}

NodePtr RuleLibrary::read_part(const Node& reference, const std::optional<fs::path>& folder, Problems& problems) {
  SourcePtr source;
  if (const EmbeddedFile* const built_in = folder ? nullptr : find_embedded(reference.text)) {
    source = decode_text(reference.text, built_in->text);
  } else {
    const fs::path path = path_from(folder.value_or(""), reference.text);
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
      throw InputError({reference.place, fmt::format("there is no file {} to include", ticked(path.string())),
                        "a path in a file starts from that file's folder"});
    }
    source = read_text_file(files_.emplace_back(path));
  }
  const NodePtr root = parse_yaml(source, problems);
  if (root->is_scalar() || root->is_list())
    throw InputError({root->place, "an included file must be a map of rule keys"});
  check_format_version(*root);
  for (const char* const key : {"extends", "include", "set"}) {
    if (const Entry* const entry = root->find(key))
      throw InputError(
          {entry->place, "an included file cannot have " + ticked(key), "move it to the file that includes this one"});
  }
  return without_keys(*root, {"spar"});
}

RuleLibrary::Cached RuleLibrary::resolve_tree(const Node& root, const std::optional<fs::path>& folder,
                                              std::vector<std::string>& chain, Problems& problems) {
  check_format_version(root);
  NodePtr tree;
  std::shared_ptr<const ResolvedRules> extended;
  int levels = 0;
  std::string parent_name;
  if (const Entry* const extends = root.find("extends");
      extends != nullptr && read_value(*extends->value, "extends", parent_name, kPlain, problems)) {
    const Cached parent = resolve_chain(parent_name, folder.value_or(""), extends->value->place, chain);
    levels = parent.levels + 1;
    if (levels > kMostExtends) throw too_many_extends(extends->value->place);
    extended = parent.rules;
    tree = extended->tree;
  }
  if (const Entry* const include = root.find("include")) {
    const auto part = custom(Shape::text, [&](const Node& node, NodePtr& read, Problems& found) {
      std::ignore = scalar_text(node);
      read = read_part(node, folder, found);
    });
    std::vector<NodePtr> parts;
    if (include->value->items.size() > kMostIncluded)
      throw InputError({include->place, fmt::format("`include` is over the limit of {} files", kMostIncluded)});
    read_value(*include->value, "include", parts, list_of("file", part), problems);
    for (const NodePtr& each : parts) tree = each ? merged(tree, each) : tree;
  }
  tree = merged(tree, without_keys(root, {"spar", "extends", "include", "set"}));
  if (const Entry* const set = root.find("set")) {
    for (const Override& change : overrides_in(*set->value, problems)) tree = overridden(tree, change, problems);
  }
  auto rules = std::make_shared<const ResolvedRules>(ResolvedRules{tree, read_rule_set(*tree, problems), extended});
  problems.throw_if_any();
  return {std::move(rules), levels};
}

}  // namespace spar
