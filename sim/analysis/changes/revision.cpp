#include "changes/revision.hpp"

#include <vector>

#include "os/files.hpp"
#include "os/machine.hpp"
#include "os/process.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

struct GitOutput {
  bool is_ok = false;
  std::string text;  // The first line of its output, or if it failed of its errors.
};

// With an index of its own, and without fetching what Git LFS keeps elsewhere.
GitOutput run_git(const fs::path& folder, const fs::path& scratch, const std::vector<std::string>& arguments) {
  os::Invocation git{.words = {"git", "-C", os::outer_path(folder)},
                     .variables = {"GIT_INDEX_FILE=" + os::outer_path(scratch / "index"), "GIT_LFS_SKIP_SMUDGE=1"},
                     .output = scratch / "output",
                     .errors = scratch / "errors"};
  for (const char* const setting :
       {"core.splitIndex=false", "core.sparseCheckout=false", "core.fsmonitor=false", "core.hooksPath=/dev/null"})
    git.words.insert(git.words.end(), {"-c", setting});
  git.words.insert(git.words.end(), arguments.begin(), arguments.end());
  const std::optional<int> code = os::run_to_end(git);
  if (!code) throw InputError("--base: git cannot be run", "install it, or give another folder as the base");
  const std::string text = read_file(code == 0 ? git.output : git.errors, kMebibyte);
  return {code == 0, text.substr(0, text.find('\n'))};
}

fs::path new_scratch_folder() {
  const std::optional<fs::path> folder = os::make_unique_folder(fs::absolute(fs::temp_directory_path() / "spar-base-"));
  if (!folder) throw file_error(fs::temp_directory_path(), "cannot make a scratch folder here");
  return *folder;
}

// Returns the top of the work tree.
fs::path check_out(const fs::path& inside, const std::string& name, const fs::path& scratch, const fs::path& into) {
  const fs::path folder = fs::is_directory(inside) ? real_path(inside) : real_path(inside).parent_path();
  const GitOutput top = run_git(folder, scratch, {"rev-parse", "--show-toplevel"});
  if (!top.is_ok) {
    throw file_error(inside, "this is not in a git repository, and the base " + ticked(name) + " is not a folder",
                     "git says: " + printable(top.text));
  }
  const fs::path work_tree = os::inner_path(top.text);
  const GitOutput commit =
      run_git(work_tree, scratch, {"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"});
  if (!commit.is_ok) {
    throw InputError("--base: " + ticked(name) + " is neither a git revision nor a folder",
                     "try HEAD, a branch or a tag; a shallow clone must fetch it first");
  }
  for (const std::vector<std::string>& step : {std::vector<std::string>{"read-tree", commit.text},
                                               {"checkout-index", "--all", "--prefix=" + os::outer_path(into) + "/"}}) {
    if (const GitOutput done = run_git(work_tree, scratch, step); !done.is_ok)
      throw InputError("--base: git cannot read " + ticked(name) + ": " + printable(done.text));
  }
  fs::create_directories(into / ".git");  // The search for a project's spar.yaml stops at one.
  return real_path(work_tree);
}

}  // namespace

Revision::Revision(const fs::path& inside, const std::string& name) : scratch_(new_scratch_folder()) {
  try {
    counterpart_ =
        (root() / real_path(inside).lexically_relative(check_out(inside, name, scratch_, root()))).lexically_normal();
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
    throw;
  }
}

Revision::~Revision() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

}  // namespace spar
