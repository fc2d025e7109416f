// All that the viewer knows and can do, with no display: one or two recordings under one playhead.
#pragma once

#include "io/watch.hpp"
#include "replay/comparison.hpp"
#include "replay/plot.hpp"
#include "replay/takeover.hpp"
#include "replay/transport.hpp"
#include "replay/what_if.hpp"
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

// What is to be explained. With nothing set, it is the failures at the playhead, or else the latest events.
struct Focus {
  std::size_t side = 0;
  ActorId actor;
  StatId stat;                       // Of that actor.
  std::optional<std::size_t> event;  // Until the playhead leaves it.

  bool operator==(const Focus&) const = default;
};

struct PlotRow {
  std::string text;
  std::vector<std::unique_ptr<Plot>> sides;  // Null where that side has no such path.
  bool is_sought = false;                    // The playhead is yet to go to where it first holds.
};

// Adds how a scenario's run differs from its golden to the trace, and returns that as text.
using GoldenCheck = std::function<std::string(const fs::path& file, const LoadOptions& options, Trace& trace)>;

// Only the constructors throw. Later failures, such as a reload of a half-edited file, become the notice.
class Session {
 public:
  Session(std::vector<fs::path> files, LoadOptions options, GoldenCheck golden_check = {});
  // One or two runs that have no file.
  explicit Session(std::vector<Trace> traces);

  [[nodiscard]] std::size_t sides() const { return sides_.size(); }
  [[nodiscard]] std::string name(std::size_t side) const;
  [[nodiscard]] const Recording& recording(std::size_t side) const { return *sides_[side]; }
  [[nodiscard]] const RunComparison& comparison() const { return comparison_; }
  // Goes up whenever the recordings are replaced.
  [[nodiscard]] int edition() const { return edition_; }

  Moment moment(std::size_t side = 0);
  // The first side just before its latest change.
  State state_before();
  const std::vector<Crew>& crews(std::size_t side);
  // The places of the events that pass `filter`.
  const std::vector<std::size_t>& kept_events(std::size_t side);

  void pass_time(double seconds);
  // Traces are verified and plots are worked out in these slices, between frames.
  void work_for(double seconds);
  void finish_work();
  [[nodiscard]] bool is_busy() const;

  // `direction` is 1 or -1. A problem is a failed check, or a divergence.
  void step_frame(int direction);
  void step_event(int direction);
  void step_problem(int direction);
  // To the next change in one plot, or with none named in any.
  void step_change(int direction, std::optional<std::size_t> plot = {});

  // Of `focus`. Where nothing can be explained, its one line says why.
  const Insight& insight();
  bool select(std::string_view actor);

  // If it is a condition and `seeks`, the playhead goes to where it first holds.
  bool add_plot(std::string_view text, bool seeks = true);
  void remove_plot(std::size_t place);
  [[nodiscard]] const std::vector<PlotRow>& plots() const { return plots_; }

  // The run with the changes takes the second side. The first's own value takes a change back.
  bool try_change(const std::string& path, std::string_view value);
  bool try_change(std::string_view assignment);
  void drop_changes();
  void save_changes();
  [[nodiscard]] const Overrides& changes() const { return changes_; }
  std::span<const RuleValue> rule_values();

  // What opens the viewer at this moment; empty if no file has it.
  [[nodiscard]] std::string command() const;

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
  Focus focus;
  std::string filter;

 private:
  // What is worked out from one side's events, and for which of them.
  struct Digest {
    std::optional<std::size_t> crews_of_events;
    std::vector<Crew> crews;
    std::optional<std::pair<std::size_t, std::string>> kept_of;
    std::vector<std::size_t> kept;
  };

  // False, with the notice set, if it throws.
  bool attempt(const std::function<void()>& work);
  void load();
  void recordings_changed();
  void step_among(std::vector<Millis> times, int direction);
  Insight explain_focus();
  [[nodiscard]] PlotRow plot_row(std::string_view text) const;
  void seek_if_found(PlotRow& row);
  WhatIf& what_if();
  void play_changes(Overrides changes);
  void save_overrides(const std::string& suffix, const std::string& text);

  std::vector<fs::path> files_;
  LoadOptions options_;
  GoldenCheck golden_check_;
  bool is_from_files_ = false;
  Watcher watcher_;
  std::vector<std::unique_ptr<Recording>> sides_;
  std::array<Digest, 2> digests_;
  RunComparison comparison_;
  std::vector<PlotRow> plots_;
  Insight insight_;
  std::optional<std::tuple<Focus, Millis, std::string, bool>> insight_of_;
  std::unique_ptr<WhatIf> what_if_;
  bool has_tried_what_if_ = false;
  Overrides changes_;
  std::unique_ptr<Recording> set_aside_;  // The second file, while a run with changes has its place.
  std::unique_ptr<Takeover> takeover_;
  std::optional<Stage> restyled_;
  bool has_unsaved_play_ = false;
  int edition_ = 0;
};

}  // namespace spar
