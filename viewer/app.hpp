// The viewer's own state, beside the session's: cameras, zooms, filters and open dialogs.
#pragma once

#include <array>
#include <set>

#include "paint/canvas.hpp"
#include "replay/inspection.hpp"
#include "replay/panes.hpp"
#include "replay/session.hpp"

namespace spar::viewer {

using TextField = std::array<char, 256>;

struct Camera {
  Point centre;
  float zoom = 3;
  ActorId follows = kPlayer;
  bool shows_everyone = false;
};

// The stretch of time that the timeline shows, in milliseconds; with no width, all of it.
struct TimeWindow {
  double from = 0;
  double width = 0;
};

struct LogView {
  TextField typed{};
  std::optional<std::tuple<int, std::size_t, std::size_t, Millis>> scrolled_for;
};

struct InspectorView {
  TextField typed{};
  std::optional<std::tuple<int, std::string, std::int32_t, std::int32_t>> listed_for;
  std::array<std::vector<NamedPath>, 2> paths;
  std::optional<std::pair<Millis, bool>> read_for;
  std::vector<InspectedValue> values;
};

struct WhatIfView {
  TextField typed{};
  std::string edited;  // A path.
  std::array<char, 4096> value{};
  bool is_new_edit = false;
};

enum class Dialog : std::uint8_t { none, keys, save, styles };
enum class Tab : std::uint8_t { why, checks, inspector, what_if };
enum class Field : std::uint8_t { none, events, plot, what_if, save };

struct App {
  App(Session& opened, Typeface& shared, PaneSizes& kept);

  Session& session;
  Typeface& typeface;
  PaneSizes& panes;
  Camera camera;
  TimeWindow time_window;
  LogView log;
  InspectorView inspector;
  WhatIfView what_if;
  TextField to_plot{};
  std::size_t plots_shown = 0;
  ActorId lane_shown;  // The selected actor, once its row has been brought into view.
  std::set<std::string> open_crews;
  std::array<char, 1024> save_path{};
  Dialog dialog = Dialog::none;
  std::optional<Tab> tab_to_open;
  Field field_to_enter = Field::none;
  bool shows_panels = true;
  bool shows_tokens = false;
  bool shows_ghosts = false;  // Of the second side, in place of a view of its own.
  Millis loop_start;
  std::size_t layouts_on = 0;  // How many layouts past the recorded one the ability HUD is shown in.
  std::size_t chosen_style = 0;
};

void set_theme();
// One frame of the whole window.
void draw_app(App& app);
void open_save_dialog(App& app);
void ask_why(App& app, const Focus& focus);
void zoom_world(Camera& camera, float factor);
std::string window_title(const App& app);

}  // namespace spar::viewer
