#include "support/project.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

#include "text/escape.hpp"

namespace spar {

Project::Project() {
  std::string pattern = fs::temp_directory_path() / "spar-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder = fs::path{pattern} / "project";
  fs::create_directory(folder);
}

Project::~Project() {
  std::error_code ignored;
  fs::remove_all(folder.parent_path(), ignored);
}

Output Project::sh(const std::string& command) const {
  write("../command", command);
  const std::string line =
      fmt::format("cd {} && GITHUB_ACTIONS= PATH={}:$PATH SOURCE={} bash ../command </dev/null >../out 2>../err",
                  shell_word(folder.string()), shell_word(SPAR_BINARY_DIR), shell_word(SPAR_SOURCE_DIR));
  const int status = std::system(line.c_str());  // NOLINT(cert-env33-c,concurrency-mt-unsafe): a shell is the point.
  return {.exit = WEXITSTATUS(status), .out = read("../out"), .err = read("../err")};
}

std::string Project::must(const std::string& command) const {
  const Output output = sh("set -e -o pipefail\n" + command);
  EXPECT_EQ(output.exit, 0) << command << "\n" << output.out << output.err;
  return output.out;
}

}  // namespace spar
