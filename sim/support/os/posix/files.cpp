#include "os/files.hpp"

#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <random>

#include "os/posix/descriptor.hpp"
#include "os/signals.hpp"

namespace spar::os {
namespace {

std::error_code write_all(const Descriptor& file, std::string_view content) {
  if (!file.is_open()) return last_error();
  while (!content.empty()) {
    const ssize_t written = ::write(file.number(), content.data(), content.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

// Random, since containers that share a volume also share process ids.
std::string temporary_name() {
  std::random_device random;
  return ".spar-" + std::to_string(std::uniform_int_distribution<std::uint64_t>{}(random)) + ".tmp";
}

// Makes `temporary`, with the permissions of `target`. On failure it leaves nothing behind.
std::error_code create_exclusively(const fs::path& temporary, const fs::path& target, std::string_view content) {
  const auto fill = [&](const Descriptor& file) {
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0) ::fchmod(file.number(), old.st_mode);
    const std::error_code error = write_all(file, content);
    return error || ::fsync(file.number()) == 0 ? error : last_error();
  };
  // A file that has no name until it is whole vanishes even if the process is killed. NFS and Node.js have none such.
  if (const Descriptor nameless{temporary.parent_path(), O_WRONLY | O_TMPFILE}; nameless.is_open()) {
    if (const std::error_code error = fill(nameless)) return error;
    const std::string handle = "/proc/self/fd/" + std::to_string(nameless.number());
    if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, temporary.c_str(), AT_SYMLINK_FOLLOW) == 0) return {};
  }
  const Descriptor named{temporary, O_WRONLY | O_CREAT | O_EXCL};
  if (!named.is_open()) return last_error();
  const std::error_code error = fill(named);
  if (error) ::unlink(temporary.c_str());
  return error;
}

// Until then, a power cut can undo a rename. Some file systems cannot sync a folder, and say EINVAL.
std::error_code sync_folder(const fs::path& folder) {
  const Descriptor opened{folder, O_RDONLY | O_DIRECTORY};
  return !opened.is_open() || ::fsync(opened.number()) == 0 || errno == EINVAL ? std::error_code{} : last_error();
}

std::error_code replace_through(const fs::path& temporary, const fs::path& target, std::string_view content) {
  if (const std::error_code error = create_exclusively(temporary, target, content)) return error;
  if (::rename(temporary.c_str(), target.c_str()) == 0) return sync_folder(target.parent_path());
  const std::error_code error = last_error();
  ::unlink(temporary.c_str());
  return error;
}

}  // namespace

std::error_code read_blocks(const fs::path& path, const std::function<bool(std::string_view)>& take) {
  const Descriptor file{path, O_RDONLY};
  if (!file.is_open()) return last_error();
  std::array<char, 16384> block{};
  while (true) {
    const ssize_t count = ::read(file.number(), block.data(), block.size());
    if (count < 0 && errno != EINTR) return last_error();
    if (count == 0 || (count > 0 && !take({block.data(), static_cast<std::size_t>(count)}))) return {};
  }
}

std::error_code replace_atomically(const fs::path& target, std::string_view content) {
  std::error_code error;
  with_stops_held([&] { error = replace_through(target.parent_path() / temporary_name(), target, content); });
  return error;
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored)) || path.native().starts_with("/dev/std");
}

std::error_code append_to_stream(const fs::path& path, std::string_view content) {
  return write_all(Descriptor{path, O_WRONLY | O_APPEND}, content);
}

bool is_device_name(const fs::path& path) { return path.native().starts_with("/dev/"); }

std::optional<std::uint64_t> pipe_number(const fs::path& path) {
  struct stat pipe{};
  if (!is_device_name(path) || ::stat(path.c_str(), &pipe) != 0 || !S_ISFIFO(pipe.st_mode)) return std::nullopt;
  return pipe.st_ino;
}

std::error_code check_writable(const fs::path& folder) {
  return ::access((folder / "").c_str(), W_OK) == 0 ? std::error_code{} : last_error();
}

std::optional<std::string> file_stamp(const fs::path& path) {
  struct stat file{};
  if (::stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return std::nullopt;
  return std::to_string(file.st_ino) + " " + std::to_string(file.st_size) + " " + std::to_string(file.st_ctim.tv_sec) +
         " " + std::to_string(file.st_ctim.tv_nsec);
}

std::optional<fs::path> make_unique_folder(const fs::path& start) {
  std::string name = start.string() + "XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) return std::nullopt;
  return name;
}

}  // namespace spar::os
