#include "panels/panels.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {
namespace {

std::size_t columns_in(float width) {
  return static_cast<std::size_t>(std::max(width / Typeface::width(" ", kPanelTextSize), 8.0F));
}

}  // namespace

void label(App& app, std::string_view text, std::uint32_t colour) {
  const std::string shown = printable(text);
  const Point corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({Typeface::width(shown, kPanelTextSize), kPanelTextSize});
  if (ImGui::IsItemVisible())
    app.typeface.draw(*ImGui::GetWindowDrawList(), corner, kPanelTextSize, ink_of(colour), shown);
}

void paragraph(App& app, std::string_view text, std::uint32_t colour) {
  for (const std::string& line : wrapped(text, columns_in(ImGui::GetContentRegionAvail().x))) label(app, line, colour);
}

Click text_row(App& app, std::string_view text, std::uint32_t colour, bool is_chosen, const char* button) {
  constexpr float kHang = 8;
  const float width = ImGui::GetContentRegionAvail().x - (button != nullptr ? ImGui::CalcTextSize(button).x + 22 : 0);
  const std::vector<std::string> lines = wrapped(printable(text), columns_in(width - kHang));
  const Point corner = ImGui::GetCursorScreenPos();
  Click click = Click::none;
  if (ImGui::Selectable("##row", is_chosen, 0,
                        {std::max(width, 1.0F), kPanelTextSize * static_cast<float>(lines.size())}))
    click = Click::row;
  for (Point spot = corner;
       const std::string& line : ImGui::IsItemVisible() ? std::span{lines} : std::span<const std::string>{}) {
    app.typeface.draw(*ImGui::GetWindowDrawList(), spot, kPanelTextSize, ink_of(colour), line);
    spot = {corner.x + kHang, spot.y + kPanelTextSize};
  }
  if (button == nullptr) return click;
  ImGui::SameLine();
  return ImGui::SmallButton(button) ? Click::button : click;
}

bool text_field(App& app, Field field, const char* hint, TextField& text) {
  if (field != Field::none && app.field_to_enter == field) {
    ImGui::SetKeyboardFocusHere();
    app.field_to_enter = Field::none;
  }
  ImGui::SetNextItemWidth(-1);
  ImGui::PushID(hint);
  const bool is_entered =
      ImGui::InputTextWithHint("##field", hint, text.data(), text.size(), ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::PopID();
  return is_entered;
}

void end_entry(App& app, Field field, TextField& text, bool is_accepted) {
  if (is_accepted) {
    text = {};
  } else {
    app.field_to_enter = field;
  }
}

void long_list(std::size_t count, const std::function<void(std::size_t)>& draw_row) {
  if (count == 0) return;
  const float top = std::min(ImGui::GetScrollY(), static_cast<float>(count - 1) * kRowHeight);
  const float height = ImGui::GetWindowHeight();
  ImGui::SetCursorPosY(top);
  auto row = static_cast<std::size_t>(top / kRowHeight);
  for (; row < count && ImGui::GetCursorPosY() < top + height; ++row) {
    ImGui::PushID(static_cast<int>(row));
    draw_row(row);
    ImGui::PopID();
  }
  ImGui::SetCursorPosY(static_cast<float>(count - 1) * kRowHeight + height - 1);
  ImGui::Dummy({1, 1});
}

}  // namespace spar::viewer
