// What std::filesystem cannot do. Each failure is the system's own error; io/files.hpp puts it into words.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace spar::os {

namespace fs = std::filesystem;

// Gives `take` one block after another, until the file ends or it returns false.
std::error_code read_blocks(const fs::path& path, const std::function<bool(std::string_view)>& take);

// Afterwards `target`, which is absolute, holds all of `content` or what it held before, even if the power is cut.
std::error_code replace_atomically(const fs::path& target, std::string_view content);

// Such as /dev/stdout or a pipe, which a rename would replace instead of writing to.
bool is_stream(const fs::path& path);
std::error_code append_to_stream(const fs::path& path, std::string_view content);

// Whether the name stands for something that is not in a folder of the user's, as /dev/stdin does.
bool is_device_name(const fs::path& path);
// Of the pipe that a device's name stands for, if it is one.
std::optional<std::uint64_t> pipe_number(const fs::path& path);

std::error_code check_writable(const fs::path& folder);

// It changes whenever the file is written or replaced. None unless it is a regular file.
std::optional<std::string> file_stamp(const fs::path& path);

// A new folder that only this user can read, whose name starts with `start`.
std::optional<fs::path> make_unique_folder(const fs::path& start);

// Waits until no other process holds the folder. The system lets go when a process dies.
class FolderHold {
 public:
  // Calls `before_waiting` if it has to wait. Throws std::system_error.
  FolderHold(const fs::path& folder, const std::function<void()>& before_waiting);
  ~FolderHold();
  FolderHold(const FolderHold&) = delete;
  FolderHold& operator=(const FolderHold&) = delete;

 private:
  int handle_;
};

}  // namespace spar::os
