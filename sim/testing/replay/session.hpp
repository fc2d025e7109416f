// All that the viewer knows and can do, with no display: one or two recordings under one playhead.
#pragma once

#include <memory>

#include "io/watch.hpp"
#include "replay/takeover.hpp"
#include "replay/transport.hpp"
#include "text/numbers.hpp"

namespace spar {

// One side at the playhead.
struct Moment {
  const Trace& trace;
  const Stage& stage;
  const State& state;
  const State& last;     // It has everyone who ever joins.
  const Events& events;  // Also those still to come.
  const Timeline& timeline;
  Navigator& navigator;
};

struct Notice {
  std::string text;
  bool is_error = false;
};

class Session {
 public:
  // Throws InputError. Later failures, such as a reload of a half-edited file, become the notice instead.
  Session(std::vector<fs::path> files, LoadOptions options);

  // One or two runs that have no file.
  explicit Session(std::vector<Trace> traces);

  [[nodiscard]] std::size_t sides() const { return sides_.size(); }
  [[nodiscard]] const fs::path& file(std::size_t side) const { return files_[side]; }
  [[nodiscard]] const std::optional<Divergence>& drift(std::size_t side) const { return sides_[side]->drift; }
  [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }
  // Goes up whenever the recordings are replaced.
  [[nodiscard]] int edition() const { return edition_; }
  Moment moment(std::size_t side = 0);
  // The first side just before its latest change.
  State state_before();

  void pass_time(double seconds);
  // `direction` is 1 or -1. A problem is a failed check, or a divergence.
  void step_frame(int direction);
  void step_event(int direction);
  void step_problem(int direction);

  // Keeps the playhead where it is.
  void reload_if_changed();

  void take_over();
  // What was played replaces the first side, and can be scrubbed.
  void hand_back();
  [[nodiscard]] Takeover* takeover() const { return takeover_.get(); }
  // A name beside the first file that nothing has yet.
  [[nodiscard]] fs::path free_path(const std::string& suffix, const std::string& extension) const;
  // Never replaces a file.
  bool save_scenario(const fs::path& path);

  // The first side's stage, for changing how it looks. It is shown from then on, but never played.
  Stage& restyled();
  void save_styles();

  Transport transport;
  Notice notice;

 private:
  void load();
  void recordings_changed();
  void step_among(std::vector<Millis> times, int direction);

  std::vector<fs::path> files_;
  LoadOptions options_;
  Watcher watcher_;
  std::vector<std::unique_ptr<Recording>> sides_;
  std::optional<Divergence> divergence_;
  std::unique_ptr<Takeover> takeover_;
  std::optional<Stage> restyled_;
  bool has_unsaved_play_ = false;
  int edition_ = 0;
};

}  // namespace spar
