#include <spawn.h>
#include <sys/wait.h>

#include "os/linux/keeper.hpp"
#include "os/posix/descriptor.hpp"
#include "os/process.hpp"

namespace spar::os {

std::optional<int> run_to_end(const Invocation& invocation) {
  std::vector<std::string> words{"env"};
  words.insert(words.end(), invocation.variables.begin(), invocation.variables.end());
  words.insert(words.end(), invocation.words.begin(), invocation.words.end());
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  constexpr int kAnew = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, invocation.output.c_str(), kAnew, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, invocation.errors.c_str(), kAnew, 0600);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, argv.front(), &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  int status = 0;
  while (failure == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  constexpr int kNotFound = 127;
  if (failure != 0 || exit_code_in(status) == kNotFound) return std::nullopt;
  return exit_code_in(status);
}

}  // namespace spar::os
