#include "io/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <map>
#include <mutex>
#include <random>
#include <system_error>

#include "io/signals.hpp"
#include "io/watch.hpp"

namespace spar {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }

  [[nodiscard]] bool write_all(std::string_view content) const {
    while (number_ >= 0 && !content.empty()) {
      const ssize_t written = ::write(number_, content.data(), content.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
    }
    return number_ >= 0;
  }

 private:
  int number_;
};

// Such as /dev/stdout or a pipe, which a rename would replace instead of writing to.
bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored)) || path.native().starts_with("/dev/std");
}

void remove_keeping_errno(const fs::path& path) {
  const int cause = errno;
  ::unlink(path.c_str());
  errno = cause;
}

// Random, since containers that share a volume also share process ids.
std::string temporary_name() {
  std::random_device random;
  return fmt::format(".spar-{:08x}{:08x}.tmp", random(), random());
}

// Makes `temporary`, with the permissions of `target`. On failure it sets errno, and leaves nothing behind.
bool create_exclusively(const fs::path& temporary, const fs::path& target, std::string_view content) {
  const auto fill = [&](const Descriptor& file) {
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0) ::fchmod(file.number(), old.st_mode);
    return file.write_all(content) && ::fsync(file.number()) == 0;
  };
  // A file that has no name until it is whole vanishes even if the process is killed. NFS has no such files.
  if (const Descriptor nameless{temporary.parent_path(), O_WRONLY | O_TMPFILE}; nameless.number() >= 0) {
    if (!fill(nameless)) return false;
    const std::string handle = fmt::format("/proc/self/fd/{}", nameless.number());
    if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, temporary.c_str(), AT_SYMLINK_FOLLOW) == 0) return true;
  }
  const Descriptor named{temporary, O_WRONLY | O_CREAT | O_EXCL};
  if (named.number() < 0) return false;
  if (fill(named)) return true;
  remove_keeping_errno(temporary);
  return false;
}

// Until then, a power cut can undo a rename. Some file systems cannot sync a folder, and say EINVAL.
bool sync_folder(const fs::path& folder) {
  const Descriptor opened{folder, O_RDONLY | O_DIRECTORY};
  return opened.number() < 0 || ::fsync(opened.number()) == 0 || errno == EINVAL;
}

bool replace_atomically(const fs::path& path, std::string_view content) {
  const fs::path target = real_path(path);
  const fs::path temporary = target.parent_path() / temporary_name();
  const StopSignalsHeld held;
  if (!create_exclusively(temporary, target, content)) return false;
  if (::rename(temporary.c_str(), target.c_str()) == 0) return sync_folder(target.parent_path());
  remove_keeping_errno(temporary);
  return false;
}

void read_on(const fs::path& path, std::size_t limit, std::string_view opening, std::string& content) {
  const Descriptor file{path, O_RDONLY};
  if (file.number() < 0) throw file_error(path, "cannot read the file: " + last_error());
  std::array<char, 16384> block{};
  while (content.size() < opening.size() || content.starts_with(opening)) {
    if (content.size() > limit)
      throw file_error(path, fmt::format("the file is larger than the size limit of {} MiB", limit / kMebibyte));
    const ssize_t count = ::read(file.number(), block.data(), block.size());
    if (count == 0) return;
    if (count < 0 && errno != EINTR) throw file_error(path, "cannot read the file: " + last_error());
    if (count > 0) content.append(block.data(), static_cast<std::size_t>(count));
  }
}

}  // namespace

InputError file_error(const fs::path& path, const std::string& message, const std::string& hint) {
  const Place whole_file{std::make_shared<Source>(Source{.name = path.string()})};
  return InputError({whole_file, message, hint});
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path, error);
  const fs::path real = fs::weakly_canonical(whole, error);
  return error ? whole.lexically_normal() : real;
}

std::string read_file(const fs::path& path, std::size_t limit, std::string_view opening) {
  Watcher::note(path);
  // A pipe such as /dev/stdin gives its bytes only once, so they are kept for a command that opens its file twice.
  if (struct stat pipe{};
      path.native().starts_with("/dev/") && ::stat(path.c_str(), &pipe) == 0 && S_ISFIFO(pipe.st_mode)) {
    static std::mutex mutex;
    static std::map<ino_t, std::string> given;
    const std::lock_guard lock{mutex};
    read_on(path, limit, opening, given[pipe.st_ino]);
    return given[pipe.st_ino];
  }
  std::string content;
  read_on(path, limit, opening, content);
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (is_stream(path)) {
    if (!Descriptor{path, O_WRONLY | O_APPEND}.write_all(content))
      throw file_error(path, "cannot write: " + last_error());
    return;
  }
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw file_error(path, "cannot create the file's folder: " + error.message());
  if (!replace_atomically(path, content)) throw file_error(path, "cannot write the file: " + last_error());
}

void require_writable(const fs::path& path) {
  std::error_code ignored;
  if (is_stream(path)) return;
  if (fs::is_directory(path, ignored)) throw file_error(path, "cannot write the file: it is a folder");
  fs::path folder = fs::absolute(path, ignored).parent_path();
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
  if (::access((folder / "").c_str(), W_OK) != 0) throw file_error(path, "cannot write the file: " + last_error());
}

SourcePtr read_text_file(const fs::path& path, std::size_t limit) {
  return decode_text(path.string(), read_file(path, limit));
}

}  // namespace spar
