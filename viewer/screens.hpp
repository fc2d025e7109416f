// What the window shows: a replay, the arcade page, or a replay that was opened from that page.
#pragma once

#include "controls.hpp"
#include "page/visit.hpp"
#include "season/season.hpp"

namespace spar::viewer {

// It has a replay or a visit, and both once a match has been watched.
struct Content {
  std::unique_ptr<Session> replay;
  std::optional<Visit> visit;
  std::optional<Season> season;  // That the visit comes from, if any.
  bool is_paused = false;
};

// Needs an ImGui context.
class Screens {
 public:
  // `density` is the screen's pixels to a point, for which the letters are made.
  Screens(Content content, float density);

  void draw();
  void pass_time(double seconds);
  // Does a slice of what goes on behind the frames.
  void work_for(double seconds) const;
  void reload_if_changed() const;
  void on_key(const KeyEvent& event);
  [[nodiscard]] bool is_moving() const;
  [[nodiscard]] std::string title() const;

  PaneSizes panes;

 private:
  void draw_page(Visit& visit);
  void watch_match(const Visit& visit);
  void step_season(const Season& season, Millis now, int direction);

  Content content_;
  Typeface typeface_;
  std::unique_ptr<App> app_;
  double spare_millis_ = 0;
};

}  // namespace spar::viewer
