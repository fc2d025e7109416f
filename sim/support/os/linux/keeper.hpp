// The process between spar and a game. It is there because spar may be killed outright, and because a game's own
// children, such as a browser, may leave its process group.
#pragma once

#include <sys/types.h>

#include <array>
#include <string>

namespace spar::os {

// For a process that `parent` has just forked. Runs the command on the three standard streams until it exits, the
// parent ends or SIGTERM comes. Then kills all that descend from it, and exits with the command's exit code.
[[noreturn]] void keep(const std::string& command, const std::array<int, 3>& streams, pid_t parent);

int exit_code_in(int wait_status);

}  // namespace spar::os
