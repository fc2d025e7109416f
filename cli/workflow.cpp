#include "workflow.hpp"

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace spar::cli {
namespace {

// A project that is in no repository is taken to become one.
fs::path repository_around(const fs::path& project) {
  std::error_code ignored;
  for (fs::path above = project; above.has_relative_path(); above = above.parent_path()) {
    if (fs::exists(above / ".git", ignored)) return above;
  }
  return project;
}

std::string default_branches(const fs::path& repository) {
  constexpr std::string_view kPrefix = "ref: refs/remotes/origin/";
  const fs::path head = repository / ".git/refs/remotes/origin/HEAD";
  std::error_code ignored;
  const std::string text = fs::is_regular_file(head, ignored) ? read_file(head, kMebibyte) : "";
  return text.starts_with(kPrefix) ? yaml_scalar(trimmed(text.substr(kPrefix.size(), text.find('\n') - kPrefix.size())))
                                   : "main, master";
}

// The nearest folder, from the project up to the repository's root, whose package.json has spar's package in it.
std::optional<fs::path> folder_with_package(const fs::path& project, const fs::path& root) {
  std::error_code ignored;
  for (fs::path above = project;; above = above.parent_path()) {
    const fs::path list = above / "package.json";
    if (fs::is_regular_file(list, ignored) &&
        read_file(list, kLargestTypedFile).find("\"spar-sim\"") != std::string::npos)
      return above;
    if (above == root) return std::nullopt;
  }
}

}  // namespace

Workflow workflow_for(const fs::path& project, const std::string& repository) {
  const fs::path whole = (real_path(project) / "").parent_path();
  const fs::path root = repository_around(whole);
  const fs::path below = whole.lexically_relative(root);
  const fs::path folder = (root == whole ? project : fs::proximate(root)) / ".github/workflows";
  std::error_code ignored;
  const bool is_second = root != whole && fs::exists(folder / "spar.yml", ignored);
  std::string name = is_second ? "spar-" + below.string() : "spar";
  std::ranges::replace(name, '/', '-');
  const std::optional<fs::path> packages = folder_with_package(whole, root);
  return {root == whole ? folder / "spar.yml" : (folder / (name + ".yml")).lexically_normal(),
          packages.has_value(),
          {{"spar", packages ? "npx --no spar" : "~/spar/build/spar"},
           {"packages", quoted_text(packages.value_or(root).lexically_relative(root).string())},
           {"name", yaml_scalar(name)},
           {"branch", default_branches(root)},
           {"repository", quoted_text(repository)},
           {"commit", quoted_text(source_commit)},
           {"folder", quoted_text(below.string())},
           {"results", quoted_text((below / "spar-results").lexically_normal().string())}}};
}

}  // namespace spar::cli
