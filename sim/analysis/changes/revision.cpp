#include "changes/revision.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <vector>

#include "text/escape.hpp"

namespace spar {
namespace {

struct GitOutput {
  bool is_ok = false;
  std::string text;  // The first line of its output, or if it failed of its errors.
};

// With an index of its own, and without fetching what Git LFS keeps elsewhere.
GitOutput run_git(const fs::path& folder, const fs::path& scratch, const std::vector<std::string>& arguments) {
  std::vector<std::string> words{
      "env", "GIT_INDEX_FILE=" + (scratch / "index").string(), "GIT_LFS_SKIP_SMUDGE=1", "git", "-C", folder.string()};
  for (const char* const setting :
       {"core.splitIndex=false", "core.sparseCheckout=false", "core.fsmonitor=false", "core.hooksPath=/dev/null"})
    words.insert(words.end(), {"-c", setting});
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  const fs::path output = scratch / "output";
  const fs::path errors = scratch / "errors";
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, argv.front(), &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  int status = 0;
  while (failure == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  constexpr int kNotFound = 127;
  if (failure != 0 || (WIFEXITED(status) && WEXITSTATUS(status) == kNotFound))
    throw InputError("--base: git cannot be run", "install it, or give another folder as the base");
  const std::string text = read_file(status == 0 ? output : errors, kMebibyte);
  return {status == 0, text.substr(0, text.find('\n'))};
}

fs::path new_scratch_folder() {
  std::string name = fs::absolute(fs::temp_directory_path() / "spar-base-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw file_error(fs::temp_directory_path(), "cannot make a scratch folder here");
  return name;
}

// Returns the top of the work tree.
fs::path check_out(const fs::path& inside, const std::string& name, const fs::path& scratch, const fs::path& into) {
  const fs::path folder = fs::is_directory(inside) ? real_path(inside) : real_path(inside).parent_path();
  const GitOutput top = run_git(folder, scratch, {"rev-parse", "--show-toplevel"});
  if (!top.is_ok) {
    throw file_error(inside, "this is not in a git repository, and the base " + ticked(name) + " is not a folder",
                     "git says: " + printable(top.text));
  }
  const GitOutput commit =
      run_git(top.text, scratch, {"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"});
  if (!commit.is_ok) {
    throw InputError("--base: " + ticked(name) + " is neither a git revision nor a folder",
                     "try HEAD, a branch or a tag; a shallow clone must fetch it first");
  }
  for (const std::vector<std::string>& step : {std::vector<std::string>{"read-tree", commit.text},
                                               {"checkout-index", "--all", "--prefix=" + into.string() + "/"}}) {
    if (const GitOutput done = run_git(top.text, scratch, step); !done.is_ok)
      throw InputError("--base: git cannot read " + ticked(name) + ": " + printable(done.text));
  }
  fs::create_directories(into / ".git");  // The search for a project's spar.yaml stops at one.
  return real_path(top.text);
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
