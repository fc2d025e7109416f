#include "load/project_file.hpp"

#include "io/watch.hpp"
#include "load/composites.hpp"
#include "load/file_kind.hpp"

namespace spar {
namespace {

void fill_project(Form& form, ProjectFile& project) {
  const auto rules = custom(Shape::anything, [](const Node& node, NodePtr& given, Problems& /*problems*/) {
    if (!node.is_map()) std::ignore = scalar_text(node);
    given = std::make_shared<const Node>(node);
  });
  form.known_key("spar", {.shape = Shape::whole}, "The format version; 1 when left out");
  form.field("rules", project.rules, rules, "For each scenario that names none: a built-in name, or a path from here");
  if (form.field("golden", project.golden, kPlain, "The golden folder, by its path from here") &&
      project.golden.empty())
    form.reject("golden", "`golden` needs the name of a folder");
  std::ranges::replace(project.golden, '\\', '/');
  if (Percent least; form.field("fail_under", least, chance(), "`spar coverage` fails with a lower score"))
    project.fail_under = least;
}

}  // namespace

bool is_place_of_project_file(const fs::path& path) {
  if (path.filename() != kProjectFileName) return false;
  const fs::path folder = fs::absolute(path).lexically_normal().parent_path();
  std::error_code ignored;
  return fs::is_directory(folder / "scenarios", ignored) || std::ranges::count(folder, "scenarios") == 0;
}

ProjectFile read_project_file(const Document& document) {
  Problems problems = document.problems;
  ProjectFile project{.path = document.path};
  read_value(*document.root, "project", project, record(fill_project), problems);
  problems.throw_if_any();
  return project;
}

std::shared_ptr<const ProjectFile> find_project(const fs::path& folder) {
  const fs::path here = fs::current_path();
  std::error_code ignored;
  for (fs::path above = (here / folder / "").lexically_normal().parent_path();; above = above.parent_path()) {
    const fs::path whole = above / kProjectFileName;
    const fs::path path = folder.is_absolute() ? whole : whole.lexically_proximate(here);
    Watcher::note(path);
    if (fs::is_regular_file(path, ignored) && is_place_of_project_file(path)) {
      if (const Document document = read_bare_document(path); kind_of(document) == FileKind::project)
        return std::make_shared<const ProjectFile>(read_project_file(document));
    }
    if (!above.has_relative_path() || fs::exists(above / ".git", ignored)) return nullptr;
  }
}

std::shared_ptr<const ResolvedRules> rules_of(const ProjectFile* project, RuleLibrary& library) {
  if (project == nullptr || !project->rules) return library.resolve(kDefaultRules, "", {});
  const Node& rules = *project->rules;
  return rules.is_map() ? library.resolve_shared(project->rules, project->folder())
                        : library.resolve(rules.text, project->folder(), rules.place);
}

std::string ProjectFile::rules_name() const {
  if (!rules) return std::string{kDefaultRules};
  return rules->is_map() || is_built_in_rules(rules->text) ? rules->text
                                                           : (folder() / rules->text).lexically_normal().string();
}

Description describe_project_format() { return record(fill_project).describe(ProjectFile{}); }

}  // namespace spar
