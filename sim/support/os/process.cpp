#include "os/process.hpp"

#include <algorithm>

namespace spar::os {

bool Process::wait_for_more(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
  if (exit_code_ || left.count() <= 0 || unread_.size() > kLongestLine) return false;
  transfer(left);
  constexpr std::size_t kErrorsKept = 16384;
  errors_.erase(0, errors_.size() - std::min(errors_.size(), kErrorsKept));
  return true;
}

std::optional<std::string> Process::exchange(std::string_view request, Deadline deadline) {
  unsent_ = request;
  std::size_t end = unread_.find('\n');
  for (std::size_t seen = unread_.size(); end == std::string::npos && wait_for_more(deadline); seen = unread_.size())
    end = unread_.find('\n', seen);
  unsent_ = {};
  if (end == std::string::npos) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

void Process::hang_up(Deadline deadline) {
  end_input();
  while (unread_.empty() && wait_for_more(deadline)) {
  }
}

}  // namespace spar::os
