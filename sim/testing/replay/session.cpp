#include "replay/session.hpp"

#include <fmt/format.h>

#include "replay/style_lab.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "trace/recorder.hpp"

namespace spar {

Session::Session(std::vector<fs::path> files, LoadOptions options)
    : files_(std::move(files)), options_(std::move(options)) {
  load();
}

Session::Session(std::vector<Trace> traces) {
  for (Trace& trace : traces) {
    trace.origin.file = "match";
    files_.emplace_back(trace.scenario.title);
    sides_.push_back(std::make_unique<Recording>(std::move(trace)));
  }
  recordings_changed();
}

Moment Session::moment(std::size_t side) {
  Recording& recording = *sides_[side];
  const Trace& trace = recording.trace;
  const Stage& stage = restyled_ && side == 0 ? *restyled_ : trace.scenario.stage;
  if (takeover_ && side == 0)
    return {trace,
            stage,
            takeover_->state(),
            takeover_->state(),
            takeover_->events(),
            takeover_->timeline(),
            recording.navigator};
  return {trace,
          stage,
          recording.cursor.at(transport.time()),
          recording.last,
          trace.events,
          recording.timeline,
          recording.navigator};
}

State Session::state_before() {
  if (takeover_) return takeover_->state();
  TraceCursor cursor{sides_.front()->trace};
  return cursor.at(cursor.frame_before(transport.time() + 1_ms) - 1_ms);
}

void Session::pass_time(double seconds) {
  if (!takeover_) {
    transport.play_for(seconds);
    return;
  }
  takeover_->play_for(transport.scaled(seconds));
  transport.set_length(takeover_->state().time);
  transport.seek(kNever);
}

void Session::step_frame(int direction) {
  std::vector<Millis> times{0_ms, transport.length()};
  for (const auto& side : sides_) {
    times.push_back(direction > 0 ? side->cursor.frame_after(transport.time())
                                  : side->cursor.frame_before(transport.time()));
  }
  step_among(times, direction);
}

void Session::step_event(int direction) {
  std::vector<Millis> times{0_ms, transport.length()};
  for (const auto& side : sides_) {
    const std::span<const Event> earlier = events_between(side->trace.events, 0_ms, transport.time() - 1_ms);
    const std::span<const Event> later = events_between(side->trace.events, transport.time() + 1_ms, kNever);
    if (!earlier.empty()) times.push_back(earlier.back().time);
    if (!later.empty()) times.push_back(later.front().time);
  }
  step_among(times, direction);
}

void Session::step_problem(int direction) {
  std::vector<Millis> times;
  if (divergence_) times.push_back(divergence_->time);
  for (const auto& side : sides_) {
    for (const Failure& failure : side->trace.failures) times.push_back(failure.time);
    for (const Mismatch& mismatch : side->trace.mismatches) times.push_back(mismatch.time);
    if (const std::optional<Divergence>& drift = side->drift) times.push_back(drift->time);
  }
  step_among(times, direction);
}

void Session::step_among(std::vector<Millis> times, int direction) {
  transport.pause();
  std::erase_if(times,
                [&](Millis time) { return direction > 0 ? time <= transport.time() : time >= transport.time(); });
  if (!times.empty()) transport.seek(direction > 0 ? std::ranges::min(times) : std::ranges::max(times));
}

void Session::reload_if_changed() {
  if (has_unsaved_play_ || !watcher_.has_changed()) return;
  try {
    load();
    notice = {"Reloaded."};
  } catch (const InputError& error) {
    notice = {error.what(), true};
  }
}

void Session::load() {
  RuleLibrary library;
  std::vector<std::unique_ptr<Recording>> opened;
  watcher_.watch_inputs_of([&] {
    for (const fs::path& path : files_) opened.push_back(open_recording(path, options_, library));
  });
  sides_ = std::move(opened);
  restyled_.reset();
  recordings_changed();
}

void Session::recordings_changed() {
  divergence_ = sides_.size() > 1 ? diff_traces(sides_.front()->trace, sides_.back()->trace) : std::nullopt;
  transport.set_length(std::max(sides_.front()->trace.ends, sides_.back()->trace.ends));
  ++edition_;
}

void Session::take_over() {
  if (takeover_) return;
  if (const std::optional<Divergence>& found = drift(0); found && found->time <= transport.time()) {
    notice = {"Today's rules never reach this moment. Take over before " + format_time(found->time) + ".", true};
    return;
  }
  transport.pause();
  takeover_ = std::make_unique<Takeover>(*sides_.front(), transport.time());
  has_unsaved_play_ = true;
  notice = {};
  ++edition_;
}

void Session::hand_back() {
  if (!takeover_) return;
  sides_.front() = std::make_unique<Recording>(record_trace(takeover_->result(), sides_.front()->trace.origin));
  takeover_.reset();
  recordings_changed();
  transport.seek(sides_.front()->trace.ends);
  notice = {"What you played is not saved yet: Ctrl+S saves it as a scenario."};
}

fs::path Session::free_path(const std::string& suffix, const std::string& extension) const {
  const fs::path source = sides_.front()->trace.origin.file;
  std::error_code ignored;
  const fs::path folder = (fs::exists(source, ignored) ? source : files_.front()).parent_path();
  fs::path path = folder / (source.stem().string() + suffix + extension);
  for (int take = 2; fs::exists(path, ignored); ++take)
    path = folder / fmt::format("{}{}-{}{}", source.stem().string(), suffix, take, extension);
  return path;
}

bool Session::save_scenario(const fs::path& path) {
  hand_back();
  try {
    if (std::error_code ignored; fs::exists(path, ignored))
      throw file_error(path, "this file exists; choose another name");
    write_scenario(path, sides_.front()->trace.origin, sides_.front()->trace.scenario);
  } catch (const InputError& error) {
    notice = {error.what(), true};
    return false;
  }
  has_unsaved_play_ = false;
  notice = {"Saved " + printable(path.string()) + "."};
  return true;
}

Stage& Session::restyled() { return restyled_ ? *restyled_ : restyled_.emplace(sides_.front()->trace.scenario.stage); }

void Session::save_styles() {
  const fs::path path = free_path("-styles", ".overrides");
  try {
    write_file(path, style_overrides(sides_.front()->trace.scenario.stage.rules, restyled().rules));
    notice = {"Saved the styles. Use them with --overrides " + shell_path(path.string())};
  } catch (const InputError& error) {
    notice = {error.what(), true};
  }
}

}  // namespace spar
