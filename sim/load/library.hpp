// Finds rule sets, built in or on disk, and resolves each of them once.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>

#include "io/files.hpp"
#include "load/rule_set.hpp"

namespace spar {

constexpr std::string_view kDefaultRules = "break-escape";
constexpr int kMostExtends = 16;
constexpr std::size_t kMostIncluded = 100;

std::vector<std::string> built_in_rule_names();
bool is_built_in_rules(std::string_view name);

struct ResolvedRules {
  NodePtr tree;  // With `extends`, `include` and `set` applied.
  RuleSet set;
};

// Safe to share between threads.
class RuleLibrary {
 public:
  // `reference` is a built-in name, or a path from `folder`. `named_at` is blamed if there is no such thing.
  std::shared_ptr<const ResolvedRules> resolve(std::string_view reference, const fs::path& folder,
                                               const Place& named_at);

  std::shared_ptr<const ResolvedRules> resolve_inline(const Node& root, const fs::path& folder);
  void resolve_file(const fs::path& path) { resolve((fs::path{"."} / path).string(), "", {}); }

  // The rule set files that have been read.
  std::vector<fs::path> files() const;

 private:
  struct Cached {
    std::shared_ptr<const ResolvedRules> rules;
    int levels = 0;  // Of `extends` below it.
  };

  Cached resolve_chain(std::string_view reference, const fs::path& folder, const Place& named_at,
                       std::vector<std::string>& chain);

  // A built-in rule set has no folder.
  NodePtr read_part(const Node& reference, const std::optional<fs::path>& folder, Problems& problems);
  Cached resolve_tree(const Node& root, const std::optional<fs::path>& folder, std::vector<std::string>& chain,
                      Problems& problems);

  mutable std::mutex mutex_;
  std::map<std::string, Cached> cache_;
  std::vector<fs::path> files_;
};

}  // namespace spar
