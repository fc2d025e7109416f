#include "io/files.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "io/watch.hpp"
#include "os/files.hpp"

namespace spar {
namespace {

void read_on(const fs::path& path, std::size_t limit, std::string_view opening, std::string& content) {
  const auto wants_more = [&](std::string_view block) {
    content += block;
    if (content.size() >= opening.size() && !content.starts_with(opening)) return false;
    if (content.size() > limit)
      throw file_error(path, fmt::format("the file is larger than the size limit of {} MiB", limit / kMebibyte));
    return true;
  };
  if (!wants_more("")) return;
  if (const std::error_code error = os::read_blocks(path, wants_more))
    throw file_error(path, "cannot read the file: " + error.message());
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
  if (const std::optional<std::uint64_t> pipe = os::pipe_number(path)) {
    static std::mutex mutex;
    static std::map<std::uint64_t, std::string> given;
    const std::lock_guard lock{mutex};
    read_on(path, limit, opening, given[*pipe]);
    return given[*pipe];
  }
  std::string content;
  read_on(path, limit, opening, content);
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (os::is_stream(path)) {
    if (const std::error_code error = os::append_to_stream(path, content))
      throw file_error(path, "cannot write: " + error.message());
    return;
  }
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw file_error(path, "cannot create the file's folder: " + error.message());
  error = os::replace_atomically(real_path(path), content);
  if (error) throw file_error(path, "cannot write the file: " + error.message());
}

void require_writable(const fs::path& path) {
  std::error_code ignored;
  if (os::is_stream(path)) return;
  if (fs::is_directory(path, ignored)) throw file_error(path, "cannot write the file: it is a folder");
  fs::path folder = fs::absolute(path, ignored).parent_path();
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
  if (const std::error_code error = os::check_writable(folder))
    throw file_error(path, "cannot write the file: " + error.message());
}

SourcePtr read_text_file(const fs::path& path, std::size_t limit) {
  return decode_text(path.string(), read_file(path, limit));
}

}  // namespace spar
