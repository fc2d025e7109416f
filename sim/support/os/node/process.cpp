#include "os/process.hpp"

#include "os/node/host.hpp"

namespace spar::os {

std::optional<int> run_to_end(const Invocation& invocation) {
  std::vector<std::string> parts{invocation.output.string(), invocation.errors.string(),
                                 std::to_string(invocation.variables.size())};
  parts.insert(parts.end(), invocation.variables.begin(), invocation.variables.end());
  parts.insert(parts.end(), invocation.words.begin(), invocation.words.end());
  const std::vector<std::string> code = ask_host("runToEnd", parts);
  return code.empty() ? std::nullopt : std::optional{std::stoi(code.front())};
}

struct Process::Child {
  std::string handle;
};

Process::Process(const std::string& command) : child_(std::make_unique<Child>()) {
  child_->handle = ask_host("startGame", {command}).at(0);
}

Process::~Process() { tell_host("killGame", child_->handle); }

void Process::end_input() { ask_host("endInput", {child_->handle}); }

void Process::transfer(std::chrono::milliseconds longest_wait) {
  const std::vector<std::string> news = ask_host(
      "transfer", {child_->handle, std::string{std::exchange(unsent_, {})}, std::to_string(longest_wait.count())});
  unread_ += news.at(0);
  errors_ += news.at(1);
  if (news.size() > 2) exit_code_ = std::stoi(news[2]);
}

}  // namespace spar::os
