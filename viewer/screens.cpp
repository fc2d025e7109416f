#include "screens.hpp"

#include <GLFW/glfw3.h>

#include "gamepad.hpp"
#include "paint/painters.hpp"
#include "season/season_run.hpp"
#include "trace/recorder.hpp"

namespace spar::viewer {

Screens::Screens(Content content, float density) : content_(std::move(content)), typeface_(density) {
  set_theme();
  if (content_.replay) app_ = std::make_unique<App>(*content_.replay, typeface_, panes);
}

void Screens::draw() {
  if (app_) {
    draw_app(*app_);
  } else if (content_.visit) {
    draw_page(*content_.visit);
  }
}

void Screens::draw_page(Visit& visit) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto whole = [](Point spot) {
    return Pixel{static_cast<std::int32_t>(spot.x), static_cast<std::int32_t>(spot.y)};
  };
  visit.resize(whole(io.DisplaySize));
  if (ImGui::IsMousePosValid()) visit.point_at(whole(io.MousePos));
  if (io.MouseWheel != 0) visit.scroll_by(static_cast<std::int32_t>(-60 * io.MouseWheel));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    content_.is_paused = false;
    if (visit.click() == Clicked::watch) watch_match(visit);
  }
  paint_hud(nullptr, {*ImGui::GetBackgroundDrawList(), typeface_}, visit.page().hud);
}

void Screens::watch_match(const Visit& visit) {
  RuleLibrary library;
  std::vector<Trace> traces;
  for (const Setup& setup : visit.setups_to_watch())
    traces.push_back(record_trace(setup.build(library), origin_of(setup.document, setup.options, library)));
  content_.replay = std::make_unique<Session>(std::move(traces));
  content_.replay->notice = {"Escape goes back to the arcade."};
  content_.replay->transport.toggle_playing();
  app_ = std::make_unique<App>(*content_.replay, typeface_, panes);
}

void Screens::pass_time(double seconds) {
  if (app_) {
    if (Takeover* const takeover = content_.replay->takeover()) read_gamepad(*takeover);
    content_.replay->pass_time(seconds);
  } else if (content_.visit && !content_.is_paused) {
    double millis = 0;
    spare_millis_ = std::modf(spare_millis_ + seconds * 1000, &millis);
    content_.visit->set_time(
        std::min(content_.visit->state().time + Millis{static_cast<std::int32_t>(millis)}, kNever));
  }
}

void Screens::work_for(double seconds) const {
  if (app_) content_.replay->work_for(seconds);
}

void Screens::reload_if_changed() const {
  if (app_) content_.replay->reload_if_changed();
}

void Screens::step_season(const Season& season, Millis now, int direction) {
  Millis to = direction > 0 ? kNever : 0_ms;
  for (const SeasonStep& step : season.script) {
    if (direction > 0 ? step.at > now && step.at < to : step.at < now) to = step.at;
  }
  content_.visit = run_season(season, to == kNever ? now : to).visit;
  content_.is_paused = true;
}

void Screens::on_key(const KeyEvent& event) {
  const int key = event.place;
  const bool leaves_replay = app_ && content_.visit && key == GLFW_KEY_ESCAPE && app_->dialog == Dialog::none &&
                             content_.replay->takeover() == nullptr && !ImGui::GetIO().WantTextInput &&
                             content_.replay->focus == Focus{.side = content_.replay->focus.side};
  if (app_ && !leaves_replay) viewer::on_key(*app_, event);
  if (event.action == GLFW_RELEASE || !content_.visit || (app_ && !leaves_replay)) return;
  app_.reset();
  Visit& visit = *content_.visit;
  if (key == GLFW_KEY_ESCAPE) visit.back_out();
  if (key == GLFW_KEY_SPACE) content_.is_paused = !content_.is_paused;
  if (key == GLFW_KEY_UP || key == GLFW_KEY_DOWN) visit.scroll_by(key == GLFW_KEY_UP ? -60 : 60);
  if (content_.season && (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT))
    step_season(*content_.season, visit.state().time, key == GLFW_KEY_LEFT ? -1 : 1);
}

bool Screens::is_moving() const {
  if (!app_) return !content_.is_paused;
  const Session& session = *content_.replay;
  return session.transport.is_playing() || session.takeover() != nullptr || session.is_busy();
}

std::string Screens::title() const {
  if (app_ || !content_.visit) return window_title(*app_);
  const PageState& state = content_.visit->state();
  const Roster& roster = content_.visit->arcade().roster();
  std::string where = state.notice.empty() ? "" : " - " + state.notice;
  if (state.lineup.game)
    where = " - " + printable(roster.games[state.lineup.game].label) + ", " +
            std::to_string(state.lineup.chosen.size()) + " ready";
  return printable(roster.title) + where + (content_.is_paused ? " - " + format_time(state.time) : "") +
         " - spar-viewer";
}

}  // namespace spar::viewer
