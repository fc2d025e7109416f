// Taking the player over, and all that a session can leave behind: scenarios, overrides, and a command.
#include <fmt/format.h>

#include "replay/session.hpp"
#include "replay/style_lab.hpp"
#include "text/escape.hpp"
#include "trace/recorder.hpp"
#include "yaml/extension.hpp"

namespace spar {

void Session::take_over() {
  if (takeover_) return;
  attempt([this] {
    Recording& first = *sides_.front();
    while (first.is_being_verified() && first.verifier->reached() < transport.time()) first.verify_until({});
    if (!first.damage.empty()) throw DecodeError(first.damage);
    if (first.drift && first.drift->time <= transport.time())
      throw BadValue("Today's rules never reach this moment. Take over before " + format_time(first.drift->time) + ".");
    drop_changes();
    transport.pause();
    takeover_ = std::make_unique<Takeover>(first, transport.time());
    has_unsaved_play_ = true;
    notice = {};
    focus = {};
    digests_ = {};
    insight_of_.reset();
    ++edition_;
  });
}

void Session::hand_back() {
  if (!takeover_) return;
  attempt([this] {
    sides_.front() = std::make_unique<Recording>(record_trace(takeover_->result(), sides_.front()->trace.origin));
    notice = {"What you played is not saved yet: Ctrl+S saves it as a scenario."};
  });
  takeover_.reset();
  what_if_.reset();
  has_tried_what_if_ = is_from_files_ = false;
  recordings_changed();
  transport.seek(sides_.front()->trace.ends);
}

std::string Session::command() const {
  if (!is_from_files_ || takeover_) return "";
  std::string words = "spar-viewer ";
  if (files_.size() > 1) words += shell_path(files_.front().string()) + " ";
  words += shell_arguments(files_.back(), options_);
  for (const Override& change : changes_) words += " --what-if " + shell_word(change.path + "=" + change.value_text());
  for (const PlotRow& row : plots_) words += " --plot " + shell_word(row.text);
  if (const Recording& first = *sides_.front(); focus.actor && focus.side == 0)
    words += " --select " + shell_word(name_of(first.trace.scenario.stage, first.last, focus.actor));
  return words + " --at " + format_time(transport.time());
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
  return attempt([&] {
    if (!is_yaml_extension(path.extension().string())) throw BadValue("The name must end in .yaml.");
    if (std::error_code ignored; fs::exists(path, ignored))
      throw file_error(path, "this file exists; choose another name");
    write_scenario(path, sides_.front()->trace.origin, sides_.front()->trace.scenario);
    has_unsaved_play_ = false;
    notice = {"Saved " + printable(path.string()) + "."};
  });
}

Stage& Session::restyled() { return restyled_ ? *restyled_ : restyled_.emplace(sides_.front()->trace.scenario.stage); }

void Session::save_styles() {
  save_overrides("-styles", style_overrides(sides_.front()->trace.scenario.stage.rules, restyled().rules));
}

void Session::save_changes() { save_overrides("-what-if", override_file_text("From the viewer.", changes_)); }

void Session::save_overrides(const std::string& suffix, const std::string& text) {
  attempt([&] {
    const fs::path path = free_path(suffix, ".overrides");
    write_file(path, text);
    notice = {"Saved. Use it with --overrides " + shell_path(path.string())};
  });
}

}  // namespace spar
