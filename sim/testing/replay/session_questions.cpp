// The questions that a session can be asked: why, when, and what if.
#include <fmt/format.h>

#include "replay/session.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {

void Session::work_for(double seconds) {
  const Deadline deadline =
      Deadline::clock::now() + std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>{seconds});
  for (PlotRow& row : plots_) {
    for (const auto& plot : row.sides) {
      attempt([&] {
        while (plot && !plot->is_done() && Deadline::clock::now() < deadline) plot->step();
      });
    }
    if (row.is_sought) seek_if_found(row);
  }
  for (const auto& side : sides_) {
    if (!side->is_being_verified()) continue;
    side->verify_until(deadline);
    insight_of_.reset();
  }
}

void Session::finish_work() {
  while (is_busy()) work_for(1);
}

bool Session::is_busy() const {
  const auto is_unfinished = [](const PlotRow& row) {
    return row.is_sought || std::ranges::any_of(row.sides, [](const auto& plot) { return plot && !plot->is_done(); });
  };
  return std::ranges::any_of(sides_, &Recording::is_being_verified) || std::ranges::any_of(plots_, is_unfinished);
}

const Insight& Session::insight() {
  if (focus.event && moment(focus.side).events[*focus.event].time != transport.time()) focus.event.reset();
  if (const std::tuple asked{focus, transport.time(), filter, transport.is_playing()};
      std::exchange(insight_of_, asked) != asked) {
    try {
      insight_ = explain_focus();
    } catch (const std::runtime_error& error) {
      insight_ = {.lines = {{.text = error.what()}}};
    }
  }
  return insight_;
}

Insight Session::explain_focus() {
  constexpr std::ptrdiff_t kMostAtOnce = 20;
  if (takeover_) throw BadValue("What you play is explained once you stop.");
  Recording& recording = *sides_[focus.side];
  Explainer& explainer = recording.explainer();
  const Millis now = std::min(transport.time(), recording.trace.ends);
  if (focus.event) {
    Insight insight = explainer.of_events({&*focus.event, 1});
    if (const std::int32_t line = recording.trace.events[*focus.event].line; line > 0)
      insight.lines.front().parts.push_back(
          {.text = fmt::format("line {}: {}", line, source_line(recording.trace.origin, line))});
    return insight;
  }
  if (focus.actor)
    return focus.stat ? explainer.of_stat(focus.actor, focus.stat, now) : explainer.of_actor(focus.actor, now);

  if (transport.is_playing()) return {};

  Insight failures;
  for (const Failure& failure : recording.trace.failures) {
    if (failure.time == now && std::ssize(failures.lines) < kMostAtOnce) failures.append(explainer.of_failure(failure));
  }
  if (!failures.lines.empty()) return failures;

  const auto time_of = [&](std::size_t place) { return recording.trace.events[place].time; };
  const std::vector<std::size_t>& kept = kept_events(focus.side);
  const auto end = std::ranges::upper_bound(kept, now, {}, time_of);
  if (end == kept.begin()) return {};
  const auto first = std::ranges::lower_bound(kept, time_of(end[-1]), {}, time_of);
  Insight latest = explainer.of_events({first, first + std::min(end - first, kMostAtOnce)});
  // A miss stays on the floor for a moment. Other attacks would only hide what goes on.
  std::erase_if(latest.sketches, [&](const Sketch& each) {
    return each.label.empty() ? each.time != now || latest.lines.size() > 3 : now - each.time > 1000_ms;
  });
  if (end - first > kMostAtOnce)
    latest.lines.push_back({.text = "and " + counted(end - first - kMostAtOnce, "more event")});
  return latest;
}

bool Session::select(std::string_view actor) {
  return attempt([&] {
    const Moment now = moment();
    std::vector<std::string> names;
    for (const ActorId id : now.last.actors.ids()) names.push_back(name_of(now.stage, now.last, id));
    const auto found = std::ranges::find(names, actor);
    if (found == names.end()) throw BadValue("there is no actor " + ticked(actor), hint_for(actor, names));
    focus = {.actor = {static_cast<std::int32_t>(found - names.begin())}};
  });
}

PlotRow Session::plot_row(std::string_view text) const {
  PlotRow row{.text = std::string{trimmed(text)}};
  for (const auto& side : sides_) {
    try {
      row.sides.push_back(std::make_unique<Plot>(side->trace, Probe{side->trace.scenario.stage, side->last, text}));
    } catch (const BadValue&) {
      if (side == sides_.back() && (row.sides.empty() || !row.sides.front())) throw;
      row.sides.emplace_back();
    }
  }
  return row;
}

bool Session::add_plot(std::string_view text, bool seeks) {
  return attempt([&] {
    PlotRow row = plot_row(text);
    row.is_sought =
        seeks && std::ranges::any_of(row.sides, [](const auto& plot) { return plot && plot->probe().is_condition(); });
    std::erase_if(plots_, [&](const PlotRow& each) { return each.text == row.text; });
    plots_.push_back(std::move(row));
    notice = {};
  });
}

void Session::remove_plot(std::size_t place) { plots_.erase(plots_.begin() + static_cast<std::ptrdiff_t>(place)); }

void Session::seek_if_found(PlotRow& row) {
  Millis first = kNever;
  for (const auto& plot : row.sides) {
    if (plot && plot->first_true() == kNever && !plot->is_done()) return;
    if (plot) first = std::min(first, plot->first_true());
  }
  row.is_sought = false;
  if (first == kNever) {
    notice = {ticked(row.text) + " never holds.", true};
    return;
  }
  notice = {ticked(row.text) + " first holds at " + format_time(first) + "."};
  transport.pause();
  transport.seek(first);
}

void Session::step_change(int direction, std::optional<std::size_t> plot) {
  std::vector<Millis> times;
  for (const PlotRow& row : plot ? std::span{plots_}.subspan(*plot, 1) : plots_) {
    for (const auto& side : row.sides) {
      if (side) attempt([&] { times.push_back(side->change_from(transport.time(), direction)); });
    }
  }
  std::erase(times, kNever);
  step_among(times, direction);
}

WhatIf& Session::what_if() {
  if (takeover_) throw BadValue("Stop playing first.");
  has_tried_what_if_ = true;
  if (!what_if_) what_if_ = std::make_unique<WhatIf>(*sides_.front());
  return *what_if_;
}

std::span<const RuleValue> Session::rule_values() {
  if (!has_tried_what_if_ && !takeover_) attempt([this] { what_if(); });
  return what_if_ ? what_if_->values() : std::span<const RuleValue>{};
}

bool Session::try_change(const std::string& path, std::string_view value) {
  return attempt([&] {
    Overrides changes = changes_;
    std::erase_if(changes, [&](const Override& each) { return each.path == path; });
    const auto is_original = [&](const RuleValue& each) { return each.path == path && each.value == trimmed(value); };
    if (std::ranges::none_of(what_if().values(), is_original))
      changes.push_back(parse_override("what if", fmt::format("{}={}", path, trimmed(value))));
    notice = {};
    changes.empty() ? drop_changes() : play_changes(std::move(changes));
  });
}

bool Session::try_change(std::string_view assignment) {
  const std::size_t sign = assignment.find('=');
  if (sign != std::string_view::npos)
    return try_change(std::string{trimmed(assignment.substr(0, sign))}, assignment.substr(sign + 1));
  notice = {ticked(assignment) + " is not PATH=VALUE", true};
  return false;
}

void Session::play_changes(Overrides changes) {
  auto changed = std::make_unique<Recording>(what_if().play_with(changes));
  sides_.resize(2);
  if (changes_.empty()) set_aside_ = std::move(sides_.back());
  sides_.back() = std::move(changed);
  changes_ = std::move(changes);
  recordings_changed();
}

void Session::drop_changes() {
  if (changes_.empty()) return;
  changes_.clear();
  sides_.pop_back();
  if (set_aside_) sides_.push_back(std::move(set_aside_));
  recordings_changed();
}

}  // namespace spar
