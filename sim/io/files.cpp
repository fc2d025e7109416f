#include "io/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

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

// Holds Ctrl-C back while a temporary file exists, so that none is left behind.
class UninterruptedScope {
 public:
  UninterruptedScope() {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&blocked, signal);
    pthread_sigmask(SIG_BLOCK, &blocked, &before_);
  }
  ~UninterruptedScope() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  UninterruptedScope(const UninterruptedScope&) = delete;
  UninterruptedScope& operator=(const UninterruptedScope&) = delete;

 private:
  sigset_t before_{};
};

// Such as /dev/stdout or a pipe, which a rename would replace instead of writing to.
bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored)) || path.native().starts_with("/dev/std");
}

void replace_atomically(const fs::path& path, std::string_view content) {
  static std::atomic<unsigned> serial{0};
  std::error_code error;
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  const fs::path temporary = target.parent_path() / fmt::format(".spar-{}-{}.tmp", ::getpid(), serial++);

  const UninterruptedScope uninterrupted;
  const Descriptor file{temporary, O_WRONLY | O_CREAT | O_TRUNC};
  struct stat old{};
  if (file.number() >= 0 && ::stat(target.c_str(), &old) == 0) ::fchmod(file.number(), old.st_mode);
  if (file.number() >= 0 && file.write_all(content) && ::fsync(file.number()) == 0 &&
      ::rename(temporary.c_str(), target.c_str()) == 0)
    return;
  const std::string cause = last_error();
  ::unlink(temporary.c_str());
  throw file_error(path, "cannot write the file: " + cause);
}

}  // namespace

InputError file_error(const fs::path& path, const std::string& message, const std::string& hint) {
  const Place whole_file{std::make_shared<Source>(Source{.name = path.string()})};
  return InputError({whole_file, message, hint});
}

std::string read_file(const fs::path& path, std::size_t limit, std::string_view opening) {
  const Descriptor file{path, O_RDONLY};
  if (file.number() < 0) throw file_error(path, "cannot read the file: " + last_error());
  std::string content;
  std::array<char, 16384> block{};
  while (true) {
    const ssize_t count = ::read(file.number(), block.data(), block.size());
    if (count == 0) return content;
    if (count < 0 && errno != EINTR) throw file_error(path, "cannot read the file: " + last_error());
    if (count > 0) content.append(block.data(), static_cast<std::size_t>(count));
    if (content.size() >= opening.size() && !content.starts_with(opening)) return content;
    if (content.size() > limit) {
      throw file_error(path, fmt::format("the file is larger than the size limit of {} MiB", limit / kMebibyte));
    }
  }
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
  replace_atomically(path, content);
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
