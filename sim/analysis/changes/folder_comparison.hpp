// `spar compare FOLDER`: what a change does to every scenario that has a policy.
#pragma once

#include "trial/answer.hpp"
#include "trial/trial.hpp"

namespace spar {

struct MetricChange {
  std::string metric;
  StoredEstimate a;
  StoredEstimate b;
  StoredEstimate difference;
  bool is_of_other_fights = false;
  SPAR_FIELDS(MetricChange, metric, a, b, difference, is_of_other_fights);
};

struct StoredWarning {
  WarningCode code = WarningCode::no_contest;
  std::string text;
  SPAR_FIELDS(StoredWarning, code, text);
};

struct ScenarioChange {
  std::string file;
  bool plays_alike = false;  // In every fight. If both sides are the same scenario, none is played.
  std::int64_t fights = 0;
  std::vector<MetricChange> metrics;
  std::vector<StoredWarning> warnings;
  std::string replay;
  std::string replay_of_base;  // Empty for a revision, whose files are gone by then.
  SPAR_FIELDS(ScenarioChange, file, plays_alike, fights, metrics, warnings, replay, replay_of_base);
};

struct FolderComparison {
  Stamp stamp;
  std::string folder;
  std::string a;  // What each side is, in words.
  std::string b;
  std::vector<ScenarioChange> scenarios;  // Another shard's has only its file.
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<std::string> left_out;  // Each with its reason.
  SPAR_FIELDS(FolderComparison, stamp, folder, a, b, scenarios, added, removed, left_out);

  static constexpr ArchiveKind kKind{.name = "changes"};
  void check() const;
  void merge(const FolderComparison& part);
};

struct FoundScenario {
  fs::path file;
  std::string case_name;  // Empty if the file has no `cases`.
};

struct FolderQuestion {
  fs::path folder;                  // Or one file.
  std::optional<std::string> base;  // A folder, or else a git revision. With none, A is the folder as it is.
  LoadOptions options;              // For both sides.
  Overrides of_a;
  Overrides of_b;
  std::optional<std::string> rules_of_b;
  Effort effort;
  // Each scenario at or below a path, in order.
  std::function<std::vector<FoundScenario>(const fs::path&)> scenarios_in;
};

// Throws InputError.
FolderComparison compare_folder(const FolderQuestion& question, const Facilities& facilities);

Reports reports_of(const FolderComparison& comparison);

}  // namespace spar
