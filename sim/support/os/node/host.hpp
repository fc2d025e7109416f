// In WebAssembly, what Emscripten's C library cannot do is asked of Node.js. js/package/src/command/host.ts answers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spar::os {

// Waits for the answer, while Node.js goes on with its other work. Throws std::system_error if Node.js throws.
std::vector<std::string> ask_host(const std::string& service, const std::vector<std::string>& arguments = {});

// For clearing up, when nothing could be done about a failure.
void tell_host(const char* service, std::string_view argument = {}) noexcept;

}  // namespace spar::os
