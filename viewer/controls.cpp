#include "controls.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace spar::viewer {
namespace {

void nudge(App& app, Millis by) {
  app.session.transport.pause();
  app.session.transport.seek(app.session.transport.time() + by);
}

void zoom_timeline(App& app, double factor) {
  const Transport& transport = app.session.transport;
  const double width =
      std::max((app.time_window.width > 0 ? app.time_window.width : transport.length().raw) * factor, 20.0);
  app.time_window = {transport.time().raw - width / 2, width};
}

void follow_next(App& app) {
  const State& state = app.session.moment().state;
  ActorId next = app.camera.shows_everyone ? ActorId{} : app.camera.follows;
  do {
    next = {(next.raw + 1) % state.actors.count()};
  } while (next != kPlayer && !state.actors[next].stands());
  app.camera = {.zoom = app.camera.zoom, .follows = next};
  ask_why(app, {.actor = next});
}

void copy_command(App& app) {
  const std::string command = app.session.command();
  if (!command.empty()) ImGui::SetClipboardText(command.c_str());
  app.session.notice = {command.empty() ? "No file has this run, so no command opens it." : "Copied: " + command,
                        command.empty()};
}

void enter_what_if(App& app) {
  app.tab_to_open = Tab::what_if;
  app.field_to_enter = Field::what_if;
}

void let_go(App& app) {
  app.session.focus = {.side = app.session.focus.side};
  app.session.notice = {};
}

void toggle_takeover(App& app) {
  app.session.takeover() != nullptr ? app.session.hand_back() : app.session.take_over();
  app.camera.follows = kPlayer;
}

constexpr int kShift = GLFW_MOD_SHIFT;

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {"Space", GLFW_KEY_SPACE, 0, "Play or pause", [](App& app) { app.session.transport.toggle_playing(); }},
    {"Right", GLFW_KEY_RIGHT, 0, "Next frame", [](App& app) { app.session.step_frame(1); }},
    {"Left", GLFW_KEY_LEFT, 0, "Previous frame", [](App& app) { app.session.step_frame(-1); }},
    {"Down", GLFW_KEY_DOWN, 0, "Next event that passes the filter", [](App& app) { app.session.step_event(1); }},
    {"Up", GLFW_KEY_UP, 0, "Previous event", [](App& app) { app.session.step_event(-1); }},
    {"Shift+Right", GLFW_KEY_RIGHT, kShift, "One millisecond on", [](App& app) { nudge(app, 1_ms); }},
    {"Shift+Left", GLFW_KEY_LEFT, kShift, "One millisecond back", [](App& app) { nudge(app, -1_ms); }},
    {"N", GLFW_KEY_N, 0, "Next failure or divergence", [](App& app) { app.session.step_problem(1); }},
    {"Shift+N", GLFW_KEY_N, kShift, "Previous failure or divergence", [](App& app) { app.session.step_problem(-1); }},
    {"C", GLFW_KEY_C, 0, "Next change in a plot", [](App& app) { app.session.step_change(1); }},
    {"Shift+C", GLFW_KEY_C, kShift, "Previous change in a plot", [](App& app) { app.session.step_change(-1); }},
    {"Home", GLFW_KEY_HOME, 0, "To the start", [](App& app) { nudge(app, -kLongestRun); }},
    {"End", GLFW_KEY_END, 0, "To the end", [](App& app) { nudge(app, kLongestRun); }},
    {"=", GLFW_KEY_EQUAL, 0, "Faster", [](App& app) { app.session.transport.change_speed(1); }, true},
    {"-", GLFW_KEY_MINUS, 0, "Slower", [](App& app) { app.session.transport.change_speed(-1); }, true},
    {"I", GLFW_KEY_I, 0, "Start a loop here",
     [](App& app) {
       app.loop_start = app.session.transport.time();
       app.session.transport.set_loop(app.loop_start, kLongestRun);
     }},
    {"O", GLFW_KEY_O, 0, "End the loop here",
     [](App& app) { app.session.transport.set_loop(app.loop_start, app.session.transport.time()); }},
    {"L", GLFW_KEY_L, 0, "Clear the loop", [](App& app) { app.session.transport.set_loop(0_ms, 0_ms); }},
    {"T", GLFW_KEY_T, 0, "Zoom the timeline in", [](App& app) { zoom_timeline(app, 0.5); }},
    {"Shift+T", GLFW_KEY_T, kShift, "Zoom the timeline out", [](App& app) { zoom_timeline(app, 2); }},
    {"Z", GLFW_KEY_Z, 0, "Zoom the world in", [](App& app) { zoom_world(app.camera, 1.5F); }},
    {"Shift+Z", GLFW_KEY_Z, kShift, "Zoom the world out", [](App& app) { zoom_world(app.camera, 1 / 1.5F); }},
    {"F", GLFW_KEY_F, 0, "Follow the next actor", follow_next},
    {"A", GLFW_KEY_A, 0, "Keep everyone in view",
     [](App& app) { app.camera.shows_everyone = !app.camera.shows_everyone; }},
    {"B", GLFW_KEY_B, 0, "Bodies as boxes, or as people", [](App& app) { app.shows_tokens = !app.shows_tokens; }},
    {"G", GLFW_KEY_G, 0, "B as ghosts, or beside A", [](App& app) { app.shows_ghosts = !app.shows_ghosts; }},
    {"P", GLFW_KEY_P, 0, "Plot a path, or seek to a condition", [](App& app) { app.field_to_enter = Field::plot; }},
    {"E", GLFW_KEY_E, 0, "Filter the events", [](App& app) { app.field_to_enter = Field::events; }},
    {"W", GLFW_KEY_W, 0, "What if: change a value", enter_what_if},
    {"Escape", GLFW_KEY_ESCAPE, 0, "Select nothing", let_go},
    {"Ctrl+C", GLFW_KEY_C, GLFW_MOD_CONTROL, "Copy the command for this moment", copy_command},
    {"H", GLFW_KEY_H, 0, "Hide or show the panels", [](App& app) { app.shows_panels = !app.shows_panels; }},
    {"F5", GLFW_KEY_F5, 0, "Open the style lab", [](App& app) { app.dialog = Dialog::styles; }, true},
    {"F6", GLFW_KEY_F6, 0, "The ability HUD's next layout", [](App& app) { ++app.layouts_on; }},
    {"F2", GLFW_KEY_F2, 0, "Take over the player, or stop", toggle_takeover, true},
    {"Ctrl+S", GLFW_KEY_S, GLFW_MOD_CONTROL, "Save as a scenario", open_save_dialog, true},
    {"F1", GLFW_KEY_F1, 0, "List the keys",
     [](App& app) { app.dialog = app.dialog == Dialog::keys ? Dialog::none : Dialog::keys; }, true},
});

std::string game_key_name(int key) {
  if ((key >= GLFW_KEY_A && key <= GLFW_KEY_Z) || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9))
    return {static_cast<char>(key)};
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  switch (key) {
    case GLFW_KEY_ESCAPE: return "Escape";
    case GLFW_KEY_ENTER: return "Enter";
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_TAB: return "Tab";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return "Shift";
    case GLFW_KEY_LEFT_ALT: return "Alt";
    case GLFW_KEY_RIGHT_CONTROL: return "Ctrl";  // The left one is for Ctrl+S.
    case GLFW_KEY_UP: return "Up";
    case GLFW_KEY_DOWN: return "Down";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    default: return "";
  }
}

}  // namespace

std::span<const Shortcut> shortcuts() { return kShortcuts; }

const Shortcut& shortcut_for(std::string_view keys) {
  return *std::ranges::find_if(kShortcuts, [&](const Shortcut& each) { return each.keys == keys; });
}

int letter_of_key(int place, const char* name) {
  const std::string_view printed = name != nullptr ? name : "";
  if (printed.size() != 1) return place;
  return printed.front() >= 'a' && printed.front() <= 'z' ? printed.front() - 'a' + GLFW_KEY_A : printed.front();
}

void on_key(App& app, const KeyEvent& event) {
  const auto [place, key, action, modifiers] = event;
  const bool is_press = action != GLFW_RELEASE;
  if (app.dialog != Dialog::none && is_press && (key == GLFW_KEY_ESCAPE || key == GLFW_KEY_ENTER)) {
    if (key == GLFW_KEY_ENTER) confirm_dialog(app);
    if (key == GLFW_KEY_ESCAPE) app.dialog = Dialog::none;
    return;
  }
  if (is_press && (ImGui::GetIO().WantTextInput || app.dialog == Dialog::save)) return;

  Takeover* const takeover = app.session.takeover();
  for (const Shortcut& shortcut : kShortcuts) {
    const bool matches =
        is_press && shortcut.key == key && shortcut.modifiers == (modifiers & (kShift | GLFW_MOD_CONTROL));
    if (!matches || (takeover != nullptr && !shortcut.works_in_takeover)) continue;
    shortcut.run(app);
    return;
  }
  if (takeover == nullptr || action == GLFW_REPEAT) return;
  // The row of digits has other signs on it in some layouts.
  const bool is_digit = place >= GLFW_KEY_0 && place <= GLFW_KEY_9;
  takeover->set_key(takeover->key_meant(game_key_name(place), game_key_name(is_digit ? place : key)), is_press);
}

void confirm_dialog(App& app) {
  if (app.dialog == Dialog::styles) app.session.save_styles();
  if (app.dialog != Dialog::save || app.session.save_scenario(app.save_path.data())) app.dialog = Dialog::none;
}

}  // namespace spar::viewer
