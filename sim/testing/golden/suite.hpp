// Which scenario files a run covers, and where their goldens are.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/files.hpp"

namespace spar {

struct Case {
  fs::path scenario;
  fs::path golden_root;
  fs::path name;        // The path below the scenarios folder, with no extension.
  std::string problem;  // A whole error report, if the case cannot be checked.

  [[nodiscard]] fs::path golden() const { return golden_root / fs::path{name} += ".golden"; }
};

struct Suite {
  std::vector<Case> cases;            // In path order. Rule sets that stand among the scenarios are cases too.
  std::vector<fs::path> whole_roots;  // The golden folders whose every scenario is among the cases.
};

// The YAML files at or below each path, in order, leaving out hidden ones. Throws if a path does not exist.
std::vector<fs::path> find_yaml_files(const fs::path& path);

Suite discover_suite(const std::vector<fs::path>& paths, const std::optional<fs::path>& golden_root);

// The goldens in the suite's whole roots that belong to no case.
std::vector<fs::path> find_orphans(const Suite& suite);

}  // namespace spar
