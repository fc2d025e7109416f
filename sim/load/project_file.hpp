// `spar.yaml`: the defaults of the scenarios at and below its folder.
#pragma once

#include <optional>

#include "load/loader.hpp"

namespace spar {

constexpr std::string_view kProjectFileName = "spar.yaml";

struct ProjectFile {
  fs::path path;
  NodePtr rules;  // As a scenario's `rules`; null if it has none.
  std::string golden = "golden";
  std::optional<Percent> fail_under;

  [[nodiscard]] fs::path folder() const { return path.parent_path(); }
  // Built in, or a path from the working folder. Empty if they are written in place.
  [[nodiscard]] std::string rules_name() const;
};

// A file of that name may also be a scenario among others.
bool is_place_of_project_file(const fs::path& path);

// These throw InputError.
ProjectFile read_project_file(const Document& document);
// The nearest at or above the folder, within its Git repository. Null if there is none.
std::shared_ptr<const ProjectFile> find_project(const fs::path& folder);

// `break-escape`, if there is no project or it names none.
std::shared_ptr<const ResolvedRules> rules_of(const ProjectFile* project, RuleLibrary& library);

Description describe_project_format();

}  // namespace spar
