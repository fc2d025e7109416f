#include "golden/suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>
#include <set>

#include "golden/expansion.hpp"
#include "io/watch.hpp"
#include "load/project_file.hpp"
#include "text/escape.hpp"
#include "text/unicode.hpp"
#include "yaml/extension.hpp"

namespace spar {
namespace {

fs::path normal(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// Follows links to folders, but never into a folder that it is already in.
template <class Wanted>
void collect_files(const fs::path& folder, const Wanted& wanted, std::vector<fs::path>& above,
                   std::vector<fs::path>& found) {
  Watcher::note(folder);
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  if (std::ranges::find(above, real) != above.end()) return;
  above.push_back(real);
  for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
       entry.increment(error)) {
    if (entry->path().filename().native().starts_with('.')) continue;
    std::error_code broken_link;
    if (entry->is_directory(broken_link)) {
      collect_files(entry->path(), wanted, above, found);
    } else if (wanted(ascii_lower(entry->path().extension().native()))) {
      found.push_back(entry->path().lexically_normal());
    }
  }
  if (error) throw file_error(folder, "cannot list the folder: " + error.message());
  above.pop_back();
}

template <class Wanted>
std::vector<fs::path> files_below(const fs::path& folder, const Wanted& wanted) {
  std::vector<fs::path> above;
  std::vector<fs::path> found;
  collect_files(folder, wanted, above, found);
  std::ranges::sort(found, [](const fs::path& a, const fs::path& b) { return a.native() < b.native(); });
  return found;
}

struct Folders {
  fs::path golden;
  fs::path results;
};

InputError clash(const Case& one, const Case& with) {
  const std::string message = fmt::format("this and {} would share a golden", ticked(with.id(), 200));
  const std::string hint = "names must differ by more than letter case or extension; rename one";
  return one.chosen.name.empty() ? file_error(one.scenario, message, hint)
                                 : InputError(Problem{one.chosen.place, message, hint});
}

bool is_unreadable(const Case& each) {
  try {
    std::ignore = cases_in(each.document());
    return false;
  } catch (const InputError&) {
    return true;
  }
}

class SuiteFinder {
 public:
  explicit SuiteFinder(std::optional<fs::path> golden_root) : golden_root_(std::move(golden_root)) {}

  void add_path(const fs::path& path) {
    const fs::path given = normal(path);
    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    if (is_folder && given.filename() == "scenarios") note_whole(folders_for(given, path).golden);
    for (const fs::path& file : find_yaml_files(path)) {
      const fs::path whole = normal(file);
      if (!seen_.insert(whole.native()).second) continue;
      const std::optional<fs::path> enclosing = enclosing_scenarios_folder(whole);
      const fs::path root = enclosing.value_or(is_folder ? given : given.parent_path());
      const Folders folders = folders_for(root, path);
      Case found{.scenario = file,
                 .golden_root = folders.golden,
                 .name = whole.lexically_relative(root).replace_extension(),
                 .results_root = folders.results};
      if (!enclosing && !golden_root_) {
        found.problem = file_error(file, "this file is in no `scenarios` folder, so it has no golden",
                                   "move it into one, name a folder with --golden, or use `spar run`")
                            .what();
      } else if (is_folder && is_inside(root, given)) {
        note_whole(found.golden_root);
      }
      files_.push_back(std::move(found));
    }
  }

  Suite finish(std::size_t jobs) {
    for (Case& found : tests_in(files_, jobs)) {
      if (found.problem.empty()) check_golden_path(found);
      suite_.cases.push_back(std::move(found));
    }
    return std::move(suite_);
  }

 private:
  // Relative if the user's path is, so that reports stay short.
  Folders folders_for(const fs::path& scenarios, const fs::path& as_typed) {
    if (golden_root_) return {*golden_root_, (*golden_root_ / ".." / "spar-results").lexically_normal()};
    const auto beside = [&](const fs::path& name) {
      const fs::path whole = normal(scenarios.parent_path() / name);
      return as_typed.is_absolute() ? whole : whole.lexically_proximate(working_folder_);
    };
    const std::shared_ptr<const ProjectFile> project = projects_.project_of(beside(kProjectFileName));
    const bool is_its_own = project && normal(project->path).parent_path() == scenarios.parent_path();
    return {beside(is_its_own ? project->golden : "golden"), beside("spar-results")};
  }

  void note_whole(const fs::path& root) {
    if (std::ranges::find(suite_.whole_roots, root) == suite_.whole_roots.end()) suite_.whole_roots.push_back(root);
  }

  void check_golden_path(Case& found) {
    const auto [other, is_new] = owners_.emplace(folded(normal(found.golden()).native()), suite_.cases.size());
    if (!is_new) {
      Case& first = suite_.cases[other->second];
      first.problem = clash(first, found).what();
      found.problem = clash(found, first).what();
      return;
    }
    if (found.golden().filename().native().size() > NAME_MAX) {
      const std::string cause = fmt::format("with .golden, this file's name is over the limit of {} bytes", NAME_MAX);
      found.problem = file_error(found.scenario, cause, "give it a shorter name").what();
    } else if (!is_inside(normal(real_path(normal(found.golden()))), normal(real_path(normal(found.golden_root))))) {
      found.problem = file_error(found.golden(), "a link leads this golden out of the golden folder").what();
    }
  }

  std::optional<fs::path> golden_root_;
  fs::path working_folder_ = fs::current_path();
  RuleLibrary projects_;
  std::vector<Case> files_;
  Suite suite_;
  std::set<std::string> seen_;
  std::map<std::string, std::size_t> owners_;
};

}  // namespace

std::optional<fs::path> enclosing_scenarios_folder(const fs::path& file) {
  for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() == "scenarios") return folder;
  }
  return std::nullopt;
}

std::vector<fs::path> find_yaml_files(const fs::path& path) {
  Watcher::note(path);
  std::error_code error;
  if (!fs::exists(path, error)) throw file_error(path, "no such file or folder");
  if (!fs::is_directory(path, error)) return {path};
  return files_below(path, is_yaml_extension);
}

Suite discover_suite(const std::vector<fs::path>& paths, const std::optional<fs::path>& golden_root, std::size_t jobs) {
  SuiteFinder finder{golden_root};
  for (const fs::path& path : paths) finder.add_path(path);
  return finder.finish(jobs);
}

std::vector<fs::path> find_orphans(const Suite& suite, const std::vector<fs::path>& unwanted) {
  std::map<std::string, const Case*> live;
  for (const Case& each : suite.cases) live.emplace(normal(each.golden()).native(), &each);
  for (const fs::path& golden : unwanted) live.erase(normal(golden).native());
  // A file that cannot be read may have any cases.
  const auto may_be_of_a_case = [&](const fs::path& golden) {
    const auto file = live.find(normal(golden).replace_extension().replace_extension().native() + ".golden");
    return file != live.end() && file->second != nullptr && is_unreadable(*file->second);
  };
  std::vector<fs::path> orphans;
  for (const fs::path& root : suite.whole_roots) {
    Watcher::note(root);
    if (std::error_code ignored; !fs::is_directory(root, ignored)) continue;
    for (const fs::path& file :
         files_below(root, [](const std::string& extension) { return extension == ".golden"; })) {
      // What a link leads to outside the folder is not this suite's to remove.
      const bool is_own = is_inside(fs::canonical(normal(file).parent_path()), fs::canonical(root));
      if (is_own && live.emplace(normal(file).native(), nullptr).second && !may_be_of_a_case(file))
        orphans.push_back(file);
    }
  }
  return orphans;
}

}  // namespace spar
