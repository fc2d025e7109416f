// Which scenario files a run covers, and where their goldens are.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/files.hpp"
#include "load/cases.hpp"

namespace spar {

// A file, or one of its `cases`.
struct Case {
  fs::path scenario;
  fs::path golden_root;
  fs::path name;        // The path below the scenarios folder, with the case's name in place of the extension.
  std::string problem;  // A whole error report, if the case cannot be checked.
  fs::path results_root;
  CaseName chosen;                         // With no name, if the file has no `cases`.
  std::shared_ptr<const Document> parsed;  // If finding its cases took that.

  [[nodiscard]] fs::path golden() const { return golden_root / fs::path{name} += ".golden"; }
  // Such as `scenarios/reach.yaml[near]`.
  [[nodiscard]] std::string id() const {
    return scenario.string() + (chosen.name.empty() ? "" : "[" + chosen.name + "]");
  }
  [[nodiscard]] Document document() const { return parsed ? *parsed : read_document(scenario); }
};

struct Suite {
  std::vector<Case> cases;            // In path order. Rule sets that stand among the scenarios are cases too.
  std::vector<fs::path> whole_roots;  // The golden folders whose every scenario is among the cases.
};

std::optional<fs::path> enclosing_scenarios_folder(const fs::path& file);

// The YAML files at or below each path, in order, leaving out hidden ones. Throws if a path does not exist.
std::vector<fs::path> find_yaml_files(const fs::path& path);

Suite discover_suite(const std::vector<fs::path>& paths, const std::optional<fs::path>& golden_root,
                     std::size_t jobs = 1);

// The goldens in the suite's whole roots that belong to no case, or to one of those that have `golden: none`.
std::vector<fs::path> find_orphans(const Suite& suite, const std::vector<fs::path>& unwanted = {});

}  // namespace spar
