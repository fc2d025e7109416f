#include "shared_replay.hpp"

#include "dom.hpp"
#include "load/scalars.hpp"

namespace spar::viewer {
namespace {

// The page has a file system of its own, in memory.
std::set<fs::path> files_in_memory() {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry{"/"}; entry != fs::recursive_directory_iterator{}; ++entry) {
    if (entry->path() == "/dev" || entry->path() == "/proc") entry.disable_recursion_pending();
    if (entry->is_regular_file()) files.insert(entry->path());
  }
  return files;
}

}  // namespace

std::unique_ptr<Session> open_shared_trace() {
  const std::string bytes = dom::trace();
  const fs::path stem = fs::path{decode_trace(bytes, "this page").origin.file}.stem();
  const fs::path name = (stem.empty() ? "replay" : stem.string()) + ".trace";
  write_file(name, bytes);
  return std::make_unique<Session>(std::vector{name}, LoadOptions{});
}

SharedReplay::SharedReplay(Session& session) : session_(session), files_(files_in_memory()) {
  session_.step_problem(1);
  seek_to_fragment();
}

void SharedReplay::follow_address(double now) {
  constexpr double kLeastGap = 0.4;  // Some browsers refuse more than 100 changes in 30 seconds.
  if (dom::fragment() != fragment_) {
    seek_to_fragment();
  } else if (session_.transport.time() != time_in_fragment_ && !session_.transport.is_playing() &&
             session_.takeover() == nullptr && now - written_at_ > kLeastGap) {
    write_fragment();
    written_at_ = now;
  }
}

void SharedReplay::seek_to_fragment() {
  constexpr std::string_view kOpening = "#at=";
  fragment_ = dom::fragment();
  try {
    if (fragment_.starts_with(kOpening) && session_.takeover() == nullptr) {
      Millis at;
      duration_up_to(kLongestRun).read_text(fragment_.substr(kOpening.size()), at);
      session_.transport.pause();
      session_.transport.seek(at);
      session_.notice = session_.transport.time() < at ? Notice{"#at is past the end of the run.", true} : Notice{};
    }
  } catch (const BadValue& bad) {
    session_.notice = {std::string{"#at: "} + bad.what(), true};
  }
  time_in_fragment_ = session_.transport.time();
}

void SharedReplay::write_fragment() {
  time_in_fragment_ = session_.transport.time();
  fragment_ = "#at=" + format_time(time_in_fragment_);
  dom::replace_fragment(fragment_);
}

void SharedReplay::copy_address() {
  write_fragment();
  dom::copy_to_clipboard(dom::address());
  session_.notice = {"Copied: " + dom::address()};
}

// Whatever saves a file says so in the notice.
void SharedReplay::download_new_files() {
  if (std::exchange(notice_, session_.notice.text) == session_.notice.text) return;
  for (const fs::path& path : files_in_memory()) {
    if (files_.insert(path).second) dom::download(path.filename().string(), read_file(path, kLargestArchive));
  }
}

}  // namespace spar::viewer
