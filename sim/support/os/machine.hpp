// Where this program runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

namespace spar::os {

// Those that this process may use.
std::size_t processors();

enum class Output : std::uint8_t { standard = 1, error = 2 };
bool is_terminal(Output output);

std::filesystem::path program_file();

// Inside spar, a path has forward slashes and is absolute if it starts with one. These two convert from and to what a
// user types and other programs take, which differs on Windows.
std::string inner_path(const std::string& outer);
std::string outer_path(const std::filesystem::path& inner);

}  // namespace spar::os
