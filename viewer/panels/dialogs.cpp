#include "controls.hpp"
#include "panels/panels.hpp"

namespace spar::viewer {
namespace {

void draw_key_list(App& app) {
  const auto row = [&](const char* keys, const char* help) {
    label(app, keys, theme::kChanged);
    ImGui::SameLine(120);
    label(app, help);
  };
  const std::size_t half = (shortcuts().size() + 1) / 2;
  for (const auto column : {shortcuts().first(half), shortcuts().subspan(half)}) {
    if (column.data() != shortcuts().data()) ImGui::SameLine(0, 30);
    ImGui::BeginGroup();
    for (const Shortcut& shortcut : column) row(shortcut.keys, shortcut.help);
    ImGui::EndGroup();
  }
  ImGui::Separator();
  row("World", "Drag pans, the wheel zooms, a click selects");
  row("Timeline", "Drag scrubs, the wheel zooms, right-drag pans");
  row("Shift+drag", "Loop that range of the timeline");
  row("Lanes", "Green: HP. Blue: windup. Orange: telegraph");
  row("", "Grey: cooldown. Violet: buff. Yellow: hit");
  row("", "White: knockout. A click on a name selects, or opens");
  row("Diamonds", "Blue: snapshot. Red: failure. Pink: divergence");
}

void draw_save_form(App& app) {
  label(app, "Save the run as a new scenario:");
  if (ImGui::IsWindowAppearing() || std::exchange(app.field_to_enter, Field::none) == Field::save)
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(560);
  // Were the name accepted, the dialog would have closed by now.
  if (ImGui::InputText("##path", app.save_path.data(), app.save_path.size(), ImGuiInputTextFlags_EnterReturnsTrue))
    app.field_to_enter = Field::save;
  if (ImGui::Button("Save (Enter)")) confirm_dialog(app);
  ImGui::SameLine();
}

}  // namespace

void draw_dialog(App& app) {
  if (app.dialog == Dialog::none) return;
  const Point size = ImGui::GetIO().DisplaySize;
  // The style lab keeps to the side, so that the HUD stays in view.
  const bool is_lab = app.dialog == Dialog::styles;
  ImGui::SetNextWindowPos(is_lab ? Point{size.x - 4, 38} : size * 0.5F, ImGuiCond_Always,
                          is_lab ? ImVec2{1, 0} : ImVec2{0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({}, size * 0.95F);
  constexpr std::array kTitles{"", "Keys", "Save", "Style lab"};
  ImGui::Begin(kTitles[index_of(app.dialog)], nullptr,
               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoMove);
  if (app.dialog == Dialog::keys) draw_key_list(app);
  if (app.dialog == Dialog::save) draw_save_form(app);
  if (is_lab) draw_style_lab(app);
  if (ImGui::Button("Close (Escape)")) app.dialog = Dialog::none;
  ImGui::End();
}

}  // namespace spar::viewer
