// The page's one replay. Its playhead is in the address, and the files that it saves become downloads.
#pragma once

#include <set>

#include "replay/session.hpp"

namespace spar::viewer {

// Throws InputError for a trace that is damaged, or newer than the page.
std::unique_ptr<Session> open_shared_trace();

class SharedReplay {
 public:
  // It goes to the address's moment, or else to the first failure.
  explicit SharedReplay(Session& session);

  // Both are for each frame. Either of the address and the playhead follows the other.
  void follow_address(double now);
  void download_new_files();

  void copy_address();

 private:
  void seek_to_fragment();
  void write_fragment();

  Session& session_;
  std::string fragment_;
  Millis time_in_fragment_;
  double written_at_ = 0;
  std::string notice_;
  std::set<fs::path> files_;
};

}  // namespace spar::viewer
