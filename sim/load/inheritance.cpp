#include "load/inheritance.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/references.hpp"

namespace spar {
namespace {

fs::path locate_base(const Node& reference) {
  Problems problems;
  std::string typed;
  read_value(reference, "extends", typed, kPlain, problems);
  problems.throw_if_any();
  fs::path path = path_from(reference);
  if (std::error_code ignored; fs::is_regular_file(path, ignored)) return path;
  throw InputError({reference.place, "there is no scenario file " + ticked(path.string(), 200),
                    is_built_in_rules(typed) ? "a scenario names its rule set under `rules`"
                                             : "a path in a file starts from that file's folder"});
}

// Its changes to the scenario are made now, so that the keys of what extends it win over them.
NodePtr with_own_changes(NodePtr root, Overrides& of_rules, Problems& problems) {
  const Entry* const set = root->find("set");
  for (const Override& change : set != nullptr ? overrides_in(*set->value, problems) : Overrides{}) {
    const std::string_view key = change.root_key();
    if (is_scenario_key(key) && std::ranges::count(root_keys(), key) > 0) {
      root = overridden(root, change, problems);
    } else {
      of_rules.push_back(change);
    }
  }
  // A base that is skipped must not silence all that is built on it.
  return without_keys(*root, {"set", "skip", "known_failure"});
}

// The forms of actors and objects already take `none` for no entry.
void drop_removed(Entry& section) {
  if (section.key != "cases" && section.key != "invariants" && section.key != "bands") return;
  Node kept = *section.value;
  std::erase_if(kept.entries, [](const Entry& entry) { return entry.value->text == "none"; });
  section.value = std::make_shared<const Node>(std::move(kept));
}

NodePtr laid_over(const NodePtr& base, const Node& own, Problems& problems) {
  Overrides changes;
  Node root = *merged(with_own_changes(base, changes, problems), without_keys(own, {"extends", "set"}));
  root.place = own.place;
  for (Entry& section : root.entries) drop_removed(section);
  if (const Entry* const set = own.find("set"))
    std::ranges::copy(overrides_in(*set->value, problems), std::back_inserter(changes));
  Node set{.kind = Node::Kind::map, .place = own.place};
  for (const Override& change : changes) set.entries.push_back({change.path, change.place, change.value});
  root.entries.push_back({"set", own.place, std::make_shared<const Node>(std::move(set))});
  return std::make_shared<const Node>(std::move(root));
}

Document resolved(Document document, BaseCache& cache, std::vector<fs::path>& chain) {
  const Entry* const extends = document.root->find("extends");
  if (extends == nullptr) return document;
  const Node& reference = *extends->value;
  const fs::path path = locate_base(reference);
  chain.push_back(real_path(document.path));
  if (std::ranges::count(chain, real_path(path)) > 0)
    throw InputError(
        {reference.place, fmt::format("`extends` makes a cycle: {} extends itself", ticked(reference.text))});
  if (std::ssize(chain) > kMostExtends)
    throw InputError({reference.place, fmt::format("`extends` goes over the limit of {} levels", kMostExtends)});

  Document base = cache.read(path);
  base.problems.throw_if_any();
  if (base.root->is_scalar() || base.root->is_list())
    throw InputError({base.root->place, "a scenario must be a map of keys"});
  // One that only extends another is judged by the end of its chain.
  const bool only_extends = std::ranges::all_of(
      base.root->entries, [](const Entry& entry) { return is_scenario_key(entry.key) && is_rule_set_key(entry.key); });
  if (const FileKind kind = kind_of(base); kind != FileKind::scenario && !only_extends) {
    throw InputError({reference.place, fmt::format("{} is a {}, not a scenario", ticked(reference.text), noun_of(kind)),
                      kind == FileKind::rule_set ? "name it under `rules`" : ""});
  }
  const SourcePtr source = base.root->place.source;
  base = resolved(std::move(base), cache, chain);
  base.problems.throw_if_any();
  document.bases = std::move(base.bases);
  document.bases.push_back(source);
  document.root = laid_over(base.root, *document.root, document.problems);
  return document;
}

}  // namespace

Document BaseCache::read(const fs::path& path) {
  {
    const std::lock_guard lock{mutex_};
    if (const auto known = documents_.find(path); known != documents_.end()) return known->second;
  }
  Document document = read_bare_document(path);
  const std::lock_guard lock{mutex_};
  return documents_.emplace(path, std::move(document)).first->second;
}

Document with_bases(Document document, BaseCache& cache) {
  if (document.root->find("extends") == nullptr || kind_of(document) != FileKind::scenario) return document;
  std::vector<fs::path> chain;
  return resolved(std::move(document), cache, chain);
}

Document with_bases(Document document) {
  BaseCache cache;
  return with_bases(std::move(document), cache);
}

}  // namespace spar
