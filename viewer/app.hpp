// The viewer's own state, beside the session's: cameras, zooms, filters and open dialogs.
#pragma once

#include <array>

#include "paint/canvas.hpp"
#include "replay/session.hpp"

namespace spar::viewer {

struct Camera {
  Point centre;
  float zoom = 3;
  ActorId follows = kPlayer;
};

// The stretch of time that the timeline shows, in milliseconds; with no width, all of it.
struct TimeWindow {
  double from = 0;
  double width = 0;
};

struct LogFilter {
  std::array<char, 128> typed{};
  std::string applied;
  std::pair<int, std::size_t> source{-1, 0};  // The session's edition, and how many events it had.
  std::vector<std::size_t> kept;
  std::size_t chosen = 0;
  Millis scrolled_to{-1};
};

enum class Dialog : std::uint8_t { none, keys, save, styles };

struct App {
  App(Session& opened, Typeface& shared) : session(opened), typeface(shared) {}

  Session& session;
  Typeface& typeface;
  Camera camera;
  TimeWindow time_window;
  LogFilter log;
  std::array<char, 128> path_filter{};
  std::array<char, 1024> save_path{};
  Dialog dialog = Dialog::none;
  bool shows_panels = true;
  Millis loop_start;
  std::size_t layouts_on = 0;  // How many layouts past the recorded one the ability HUD is shown in.
  std::size_t chosen_style = 0;
};

void set_theme();

// One frame of the whole window.
void draw_app(App& app);
void open_save_dialog(App& app);
std::string window_title(const App& app);

}  // namespace spar::viewer
