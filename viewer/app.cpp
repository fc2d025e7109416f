#include "app.hpp"

#include <cmath>

#include "panels/panels.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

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
  if (!ImGui::BeginTabBar("details")) return;
  const bool opens_on_checks = ImGui::GetFrameCount() == 1 && has_problems(app.session);
  if (ImGui::BeginTabItem("Inspector")) {
    draw_inspector(app);
    ImGui::EndTabItem();
  }
  if (ImGui::BeginTabItem(has_problems(app.session) ? "Checks (!)###checks" : "Checks###checks", nullptr,
                          opens_on_checks ? ImGuiTabItemFlags_SetSelected : 0)) {
    draw_checks(app);
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

}  // namespace

void set_theme() {
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowBorderSize = 0;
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
  const float side = app.shows_panels ? std::clamp(size.x * 0.3F, 280.0F, 448.0F) : 0;
  const float lanes = static_cast<float>(app.session.moment().last.actors.size() * app.session.sides());
  const float bottom = app.shows_panels ? std::min(48 + kLaneHeight * lanes, std::max(size.y * 0.225F, 96.0F)) : 0;
  const Point stage{size.x - side, size.y - kToolbar - bottom};

  panel("toolbar", {{0, 0}, {size.x, kToolbar}}, [&] { draw_toolbar(app); });
  const float each = stage.x / static_cast<float>(app.session.sides());
  for (std::size_t index = 0; index < app.session.sides(); ++index) {
    panel(index == 0 ? "game" : "other game", {{each * static_cast<float>(index), kToolbar}, {each, stage.y}},
          [&] { draw_game(app, index); });
  }
  if (app.shows_panels) {
    const float upper = std::round((size.y - kToolbar) * 0.55F);
    panel("timeline", {{0, size.y - bottom}, {stage.x, bottom}}, [&] { draw_timeline(app); });
    panel("details", {{stage.x, kToolbar}, {side, upper}}, [&] { draw_details(app); });
    panel("log", {{stage.x, kToolbar + upper}, {side, size.y - kToolbar - upper}}, [&] { draw_log(app); });
  }
  draw_dialog(app);
}

void open_save_dialog(App& app) {
  app.session.hand_back();
  app.save_path = {};
  app.session.free_path("-take", ".yaml").string().copy(app.save_path.data(), app.save_path.size() - 1);
  app.dialog = Dialog::save;
}

std::string window_title(const App& app) {
  const Session& session = app.session;
  const std::string where = session.transport.is_playing() ? "playing" : format_time(session.transport.time());
  return printable(session.file(0).filename().string()) + " - " +
         (session.takeover() != nullptr ? "taken over" : where) + (app.dialog == Dialog::save ? " - save" : "") +
         " - spar-viewer";
}

}  // namespace spar::viewer
