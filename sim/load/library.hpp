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
  std::shared_ptr<const ResolvedRules> extended;
};

struct ProjectFile;

// Safe to share between threads.
class RuleLibrary {
 public:
  // `reference` is a built-in name, or a path from `folder`. `named_at` is blamed if there is no such thing.
  std::shared_ptr<const ResolvedRules> resolve(std::string_view reference, const fs::path& folder,
                                               const Place& named_at);

  std::shared_ptr<const ResolvedRules> resolve_inline(const Node& root, const fs::path& folder);
  void resolve_file(const fs::path& path) { resolve((fs::path{"."} / path).string(), "", {}); }

  // The same each time, even if they are written in place.
  std::shared_ptr<const ResolvedRules> resolve_shared(const NodePtr& root, const fs::path& folder);

  // Null if the file is in no project.
  std::shared_ptr<const ProjectFile> project_of(const fs::path& file);

  // The rule set and project files that have been read.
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
  std::map<fs::path, std::shared_ptr<const ProjectFile>> projects_;  // By the folder of the file that asks.
  std::map<NodePtr, std::shared_ptr<const ResolvedRules>> shared_;
  std::vector<fs::path> files_;
};

}  // namespace spar
