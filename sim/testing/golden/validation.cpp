#include "golden/validation.hpp"

#include "load/file_kind.hpp"
#include "load/project_file.hpp"
#include "roster/roster_loader.hpp"
#include "season/season.hpp"

namespace spar {

void validate(const Document& document, const LoadOptions& options, RuleLibrary& library) {
  switch (kind_of(document)) {
    case FileKind::scenario: build_scenario(document, options, library); break;
    case FileKind::rule_set: library.resolve_file(document.path); break;
    case FileKind::roster: load_roster(document.path.string(), options, library); break;
    case FileKind::project: {
      const ProjectFile project = read_project_file(document);
      rules_of(&project, library);
      break;
    }
    case FileKind::season: build_season(document, options, library); break;
  }
}

}  // namespace spar
