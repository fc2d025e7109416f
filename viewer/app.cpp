#include "app.hpp"

#include <cmath>

#include "panels/panels.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {
namespace {

template <class Draw>
void panel(const char* name, const Frame& frame, const Draw& draw, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos(frame.corner);
  ImGui::SetNextWindowSize(frame.size);
  flags |= ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
           ImGuiWindowFlags_NoScrollWithMouse;
  if (ImGui::Begin(name, nullptr, flags)) draw();
  ImGui::End();
}

void draw_details(App& app) {
  struct Sheet {
    Tab tab;
    const char* name;
    void (*draw)(App& app);
  };
  if (!ImGui::BeginTabBar("details")) return;
  const std::optional<Tab> wanted = std::exchange(app.tab_to_open, {});
  for (const Sheet& sheet :
       {Sheet{Tab::why, "Why", draw_why},
        {Tab::checks, has_problems(app.session) ? "Checks (!)###checks" : "Checks###checks", draw_checks},
        {Tab::inspector, "Inspector", draw_inspector},
        {Tab::what_if, "What if", draw_what_if}}) {
    if (!ImGui::BeginTabItem(sheet.name, nullptr, wanted == sheet.tab ? ImGuiTabItemFlags_SetSelected : 0)) continue;
    sheet.draw(app);
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

// Dragging it sets `share` to the part of the window that lies beyond the pointer. A double click clears that.
void divider(float& share) {
  const Frame frame{ImGui::GetWindowPos(), ImGui::GetWindowSize()};
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_upright = frame.size.y > frame.size.x;
  ImGui::PushClipRect(frame.corner, frame.far_corner(), false);
  ImGui::SetCursorScreenPos(frame.corner);
  ImGui::InvisibleButton("divider", frame.size);
  const bool is_in_hand = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ImGui::GetWindowDrawList()->AddRectFilled(frame.corner, frame.far_corner(), ink_of(is_in_hand ? 0x3b82f6 : 0x262b3d));
  if (is_in_hand) ImGui::SetMouseCursor(is_upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) && ImGui::IsMousePosValid())
    share =
        std::clamp(1 - (is_upright ? io.MousePos.x / io.DisplaySize.x : io.MousePos.y / io.DisplaySize.y), 0.01F, 1.0F);
  if (is_in_hand && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) share = 0;
  ImGui::PopClipRect();
}

// It leaves `spare` of the whole.
float pane_size(float share, float whole, float usual, float least, float spare) {
  return std::round(std::clamp(share > 0 ? share * whole : usual, least, std::max(whole - spare, least)));
}

}  // namespace

App::App(Session& opened, Typeface& shared, PaneSizes& kept) : session(opened), typeface(shared), panes(kept) {
  shows_tokens = camera.shows_everyone = session.moment().last.actors.count() > kMostSeenApart;
  const bool has_failed = !session.recording(0).trace.failures.empty() && !session.recording(0).trace.is_audit;
  const bool is_comparison = session.sides() > 1 && session.changes().empty();
  const bool can_say_why = session.focus.actor || (has_failed && !session.recording(0).drift && !is_comparison);
  if (has_problems(session) && !can_say_why) tab_to_open = Tab::checks;
  for (const Sketch& sketch : session.insight().sketches) {
    const Vec player = session.moment().state.actors[kPlayer].pos;
    if (!within(sketch.centre - player, pixels(100))) camera.shows_everyone = true;
  }
}

void set_theme() {
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
  style.WindowPadding = {8, 6};
  style.ItemSpacing = {6, 3};
  style.FramePadding = {7, 1};
  style.TabRounding = style.ScrollbarRounding = 0;
  const auto set = [&](std::initializer_list<ImGuiCol> parts, std::uint32_t rgb) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink_of(rgb));
  };
  set({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, 0x14161e);
  set({ImGuiCol_PopupBg}, 0x1c2030);
  set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_TableHeaderBg}, 0x262b3d);
  set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_TabHovered, ImGuiCol_HeaderHovered}, 0x39415c);
  set({ImGuiCol_TabActive, ImGuiCol_Header, ImGuiCol_TitleBgActive}, 0x2b4474);
  set({ImGuiCol_Text}, theme::kText);
  set({ImGuiCol_TextDisabled}, theme::kDim);
}

void draw_app(App& app) {
  const Point size = ImGui::GetIO().DisplaySize;
  constexpr float kToolbar = 34;
  constexpr float kGap = 5;
  PaneSizes& panes = app.panes;
  const float usual_bottom = std::min(wanted_timeline_height(app), size.y * 0.36F);
  const float side =
      app.shows_panels ? pane_size(panes.side, size.x, std::clamp(size.x * 0.38F, 280.0F, 560.0F), 200, 100) : 0;
  const float bottom = app.shows_panels ? pane_size(panes.timeline, size.y, usual_bottom, 80, 140) : 0;
  const float log = pane_size(panes.log, size.y, size.y * 0.32F, 70, 140);
  const Point stage{size.x - side, size.y - kToolbar - bottom};

  panel("toolbar", {{0, 0}, {size.x, kToolbar}}, [&] { draw_toolbar(app); });
  const std::size_t views = app.shows_ghosts ? 1 : app.session.sides();
  const float each = stage.x / static_cast<float>(views);
  for (std::size_t index = 0; index < views; ++index) {
    panel(index == 0 ? "game" : "other game", {{each * static_cast<float>(index), kToolbar}, {each, stage.y}},
          [&] { draw_game(app, index); });
  }
  if (app.shows_panels) {
    const float left = stage.x + kGap;
    panel("timeline", {{0, size.y - bottom + kGap}, {stage.x, bottom - kGap}}, [&] { draw_timeline(app); });
    panel("details", {{left, kToolbar}, {side - kGap, size.y - kToolbar - log}}, [&] { draw_details(app); });
    panel("log", {{left, size.y - log + kGap}, {side - kGap, log - kGap}}, [&] { draw_log(app); });
    panel("side divider", {{stage.x, kToolbar}, {kGap, size.y - kToolbar}}, [&] { divider(panes.side); });
    panel("timeline divider", {{0, size.y - bottom}, {stage.x, kGap}}, [&] { divider(panes.timeline); });
    panel("log divider", {{left, size.y - log}, {side - kGap, kGap}}, [&] { divider(panes.log); });
  }
  draw_dialog(app);
}

void ask_why(App& app, const Focus& focus) {
  app.session.focus = focus;
  app.tab_to_open = Tab::why;
}

void open_save_dialog(App& app) {
  app.session.hand_back();
  set_text(app.save_path, app.session.free_path("-take", ".yaml").string());
  app.dialog = Dialog::save;
}

std::string window_title(const App& app) {
  const Session& session = app.session;
  std::vector<std::string> parts{session.name(0),
                                 session.transport.is_playing() ? "playing" : format_time(session.transport.time())};
  if (session.takeover() != nullptr) parts.back() = "taken over";
  if (const Recording& shown = session.recording(session.focus.side); shown.last.actors.holds(session.focus.actor))
    parts.push_back(name_of(shown.trace.scenario.stage, shown.last, session.focus.actor));
  if (!session.changes().empty()) parts.push_back(session.name(1));
  if (app.dialog == Dialog::save) parts.emplace_back("save");
  return printable(joined(parts, " - ")) + " - spar-viewer";
}

}  // namespace spar::viewer
