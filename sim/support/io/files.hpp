// Reading and writing whole files. Every failure is an InputError that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "io/errors.hpp"

namespace spar {

namespace fs = std::filesystem;

constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
constexpr std::size_t kLargestTypedFile = 8 * kMebibyte;

InputError file_error(const fs::path& path, const std::string& message, const std::string& hint = "");

// Absolute, and with links followed as far as they lead. The file need not exist.
fs::path real_path(const fs::path& path);

// A file that does not start with `opening` is read no further than its first block.
std::string read_file(const fs::path& path, std::size_t limit, std::string_view opening = "");

// Afterwards the file holds either all of `content` or what it held before. Creates missing folders.
void write_file(const fs::path& path, std::string_view content);

// Fails now, instead of after a long run, if write_file could not write there.
void require_writable(const fs::path& path);

// Takes UTF-8, or UTF-16 with a byte-order mark, with any line ends. Refuses the markers of an unfinished merge.
SourcePtr decode_text(std::string name, std::string_view bytes);
SourcePtr read_text_file(const fs::path& path, std::size_t limit = kLargestTypedFile);

}  // namespace spar
