#include "panels/panels.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {

void label(App& app, std::string_view text, std::uint32_t colour) {
  const std::string shown = printable(text);
  const Point corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({Typeface::width(shown, kPanelTextSize), kPanelTextSize});
  if (ImGui::IsItemVisible())
    app.typeface.draw(*ImGui::GetWindowDrawList(), corner, kPanelTextSize, ink_of(colour), shown);
}

void paragraph(App& app, std::string_view text, std::uint32_t colour) {
  const float columns = ImGui::GetContentRegionAvail().x / Typeface::width(" ", kPanelTextSize);
  for (const std::string& line : wrapped(text, static_cast<std::size_t>(std::max(columns, 8.0F))))
    label(app, line, colour);
}

}  // namespace spar::viewer
