// The GitHub Actions workflow of a new project.
#pragma once

#include <optional>

#include "io/files.hpp"

namespace spar::cli {

// Where this spar was built from. CMake writes them.
extern const char* const source_repository;  // Empty if that is not known.
extern const char* const source_commit;

struct Workflow {
  fs::path path;          // At the root of the project's Git repository, since GitHub looks nowhere else.
  bool uses_npm = false;  // The project has spar as an npm package, so the job need not build it.
  std::vector<std::pair<std::string, std::string>> blanks;
};

Workflow workflow_for(const fs::path& project, const std::string& repository);

}  // namespace spar::cli
