// A scratch folder in which tests run the real programs, as a user would.
#pragma once

#include <string>

#include "support/scenes.hpp"

namespace spar {

struct Output {
  int exit = -1;
  std::string out;
  std::string err;
};

class Project : public ::testing::Test {
 public:
  Project();
  ~Project() override;
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

 protected:
  // Runs a bash command in the folder, with the built programs on the path.
  [[nodiscard]] Output sh(const std::string& command) const;

  // Likewise, for a command that must succeed. Returns its standard output.
  std::string must(const std::string& command) const;  // NOLINT(modernize-use-nodiscard): often run for its effect.

  void write(const fs::path& relative, std::string_view content) const { write_file(folder / relative, content); }
  [[nodiscard]] std::string read(const fs::path& relative) const {
    return read_file(folder / relative, 64 * kMebibyte);
  }
  [[nodiscard]] bool exists(const fs::path& relative) const { return fs::exists(folder / relative); }

  fs::path folder;
};

}  // namespace spar
