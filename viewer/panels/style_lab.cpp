#include "replay/style_lab.hpp"

#include <bit>

#include "hud/colour.hpp"
#include "panels/panels.hpp"

namespace spar::viewer {
namespace {

template <class Enum>
void choice(const char* name, Enum& value) {
  if (!ImGui::BeginCombo(name, std::string{name_of(value)}.c_str())) return;
  for (std::size_t index = 0; index < kNames<Enum>.size(); ++index) {
    if (ImGui::Selectable(std::string{kNames<Enum>[index]}.c_str(), index == index_of(value)))
      value = std::bit_cast<Enum>(static_cast<std::uint8_t>(index));
  }
  ImGui::EndCombo();
}

void edit_style(Style& style) {
  bool has_colour = style.colour != Colour{};
  if (ImGui::Checkbox("Its own colour", &has_colour)) style.colour = has_colour ? opaque(0xffffff) : Colour{};
  const ImVec4 shown = ImGui::ColorConvertU32ToFloat4(ink_of(style.colour));
  std::array parts{shown.x, shown.y, shown.z};
  if (has_colour && ImGui::ColorEdit3("colour", parts.data(), ImGuiColorEditFlags_DisplayHex)) {
    const ImU32 ink = ImGui::ColorConvertFloat4ToU32({parts[0], parts[1], parts[2], 1});
    style.colour = opaque((ink >> IM_COL32_R_SHIFT & 0xffU) << 16U | (ink >> IM_COL32_G_SHIFT & 0xffU) << 8U |
                          (ink >> IM_COL32_B_SHIFT & 0xffU));
  }
  choice("pattern", style.pattern);
  choice("dither", style.dither);
  choice("decoration", style.decoration);
  int brightness = style.brightness.raw / percent(1).raw;
  if (ImGui::SliderInt("brightness", &brightness, 0, 200, "%d%%", ImGuiSliderFlags_AlwaysClamp))
    style.brightness = percent(brightness);
}

}  // namespace

void draw_style_lab(App& app) {
  Stage& stage = app.session.restyled();
  const std::vector<NamedStyle> styles = styles_in(stage);
  app.chosen_style = std::min(app.chosen_style, styles.size() - 1);
  ImGui::BeginChild("surfaces", {170, 240});
  for (std::size_t index = 0; index < styles.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    if (ImGui::Selectable("##style", index == app.chosen_style)) app.chosen_style = index;
    ImGui::PopID();
    ImGui::SameLine(1);
    label(app, styles[index].name);
  }
  ImGui::EndChild();
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushItemWidth(160);
  edit_style(*styles[app.chosen_style].style);
  ImGui::Separator();
  choice("falls back to", stage.rules.hud.style_from);
  ImGui::PopItemWidth();
  ImGui::EndGroup();
  if (ImGui::Button("Save as overrides (Enter)")) app.session.save_styles();
  ImGui::SameLine();
}

}  // namespace spar::viewer
