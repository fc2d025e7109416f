// Opening the recordings, and moving about in them.
#include "replay/session.hpp"

#include "replay/inspection.hpp"

namespace spar {

Session::Session(std::vector<fs::path> files, LoadOptions options, GoldenCheck golden_check)
    : files_(std::move(files)),
      options_(std::move(options)),
      golden_check_(std::move(golden_check)),
      is_from_files_(true) {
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

bool Session::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const BadValue& bad) {
    notice = {bad.what() + (bad.hint.empty() ? "" : "; " + bad.hint), true};
  } catch (const DecodeError& error) {
    notice = {std::string{"The trace is damaged: "} + error.what(), true};
  } catch (const std::runtime_error& error) {
    notice = {error.what(), true};
  }
  return false;
}

std::string Session::name(std::size_t side) const {
  if (side == 0 || changes_.empty()) return files_[side].filename().string();
  std::string text;
  for (const Override& change : changes_) text += (text.empty() ? "" : ", ") + change.path + "=" + change.value_text();
  return text;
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
          recording.state_at(transport.time()),
          recording.last,
          trace.events,
          recording.timeline,
          recording.navigator};
}

State Session::state_before() {
  if (takeover_) return takeover_->state();
  Recording& first = *sides_.front();
  Millis changed;
  attempt([&] { changed = first.cursor.frame_before(transport.time() + 1_ms); });
  return first.state_at(changed - 1_ms);
}

const std::vector<Crew>& Session::crews(std::size_t side) {
  const Moment now = moment(side);
  Digest& digest = digests_[side];
  if (std::exchange(digest.crews_of_events, now.events.size()) != now.events.size())
    digest.crews = crews_of(now.stage, now.last, now.timeline);
  return digest.crews;
}

const std::vector<std::size_t>& Session::kept_events(std::size_t side) {
  const Moment now = moment(side);
  Digest& digest = digests_[side];
  if (const std::pair wanted{now.events.size(), filter}; std::exchange(digest.kept_of, wanted) != wanted)
    digest.kept = filter_events(now.stage, now.last, now.events, filter);
  return digest.kept;
}

void Session::pass_time(double seconds) {
  if (!takeover_) {
    transport.play_for(seconds);
    return;
  }
  if (!attempt([&] { takeover_->play_for(transport.scaled(seconds)); })) {
    takeover_.reset();
    recordings_changed();
    return;
  }
  transport.set_length(takeover_->state().time);
  transport.seek(kNever);
}

void Session::step_frame(int direction) {
  std::vector<Millis> times{0_ms, transport.length()};
  for (const auto& side : sides_) {
    attempt([&] {
      times.push_back(direction > 0 ? side->cursor.frame_after(transport.time())
                                    : side->cursor.frame_before(transport.time()));
    });
  }
  step_among(times, direction);
}

void Session::step_event(int direction) {
  std::vector<Millis> times{0_ms, transport.length()};
  for (std::size_t side = 0; side < sides(); ++side) {
    const auto time_of = [&events = moment(side).events](std::size_t place) { return events[place].time; };
    const std::vector<std::size_t>& kept = kept_events(side);
    const auto now = std::ranges::equal_range(kept, transport.time(), {}, time_of);
    if (now.begin() != kept.begin()) times.push_back(time_of(now.begin()[-1]));
    if (now.end() != kept.end()) times.push_back(time_of(*now.end()));
  }
  step_among(times, direction);
}

void Session::step_problem(int direction) {
  std::vector<Millis> times;
  const auto add = [&](const std::optional<Divergence>& found) {
    if (found) times.push_back(found->time);
  };
  add(comparison_.first);
  add(comparison_.first_event);
  for (const auto& side : sides_) {
    for (const Failure& failure : side->trace.failures) times.push_back(failure.time);
    for (const Mismatch& mismatch : side->trace.mismatches) times.push_back(mismatch.time);
    add(side->drift);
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
  attempt([this] {
    const Overrides tried = changes_;
    load();
    notice = {"Reloaded."};
    if (!tried.empty()) play_changes(tried);
  });
}

void Session::load() {
  // Enough for a test's trace, which then opens with all that is to be said of it.
  constexpr double kFirstSlice = 0.2;
  RuleLibrary library;
  std::vector<std::unique_ptr<Recording>> opened;
  watcher_.watch_inputs_of([&] {
    for (const fs::path& path : files_) {
      Recording& recording = *opened.emplace_back(open_recording(path, options_, library));
      if (recording.setup && golden_check_) recording.golden_diff = golden_check_(path, options_, recording.trace);
    }
  });
  sides_ = std::move(opened);
  restyled_.reset();
  what_if_.reset();
  has_tried_what_if_ = false;
  changes_.clear();
  set_aside_.reset();
  recordings_changed();
  work_for(kFirstSlice);
}

void Session::recordings_changed() {
  comparison_ = {};
  if (sides() > 1) attempt([this] { comparison_ = compare_runs(*sides_.front(), *sides_.back()); });
  transport.set_length(std::max(sides_.front()->trace.ends, sides_.back()->trace.ends));
  digests_ = {};
  insight_of_.reset();
  focus.event.reset();
  if (focus.side >= sides() || !sides_[focus.side]->last.actors.holds(focus.actor) || focus.stat) focus = {};
  for (const PlotRow& old : std::exchange(plots_, {})) attempt([&] { plots_.push_back(plot_row(old.text)); });
  ++edition_;
}

}  // namespace spar
