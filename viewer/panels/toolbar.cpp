#include <fmt/format.h>

#include "controls.hpp"
#include "panels/panels.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {
namespace {

void shortcut_button(App& app, const char* text, std::string_view keys) {
  const Shortcut& shortcut = shortcut_for(keys);
  if (ImGui::Button(text)) shortcut.run(app);
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s (%s)", shortcut.help, shortcut.keys);
  ImGui::SameLine();
}

}  // namespace

void draw_toolbar(App& app) {
  Session& session = app.session;
  const Transport& transport = session.transport;
  if (session.takeover() != nullptr) {
    shortcut_button(app, "Stop (F2)", "F2");
  } else {
    shortcut_button(app, "|<", "Up");
    shortcut_button(app, "<", "Left");
    shortcut_button(app, transport.is_playing() ? "Pause###play" : "Play ###play", "Space");
    shortcut_button(app, ">", "Right");
    shortcut_button(app, ">|", "Down");
    shortcut_button(app, "Take over", "F2");
  }
  shortcut_button(app, "Save", "Ctrl+S");
  shortcut_button(app, "Copy", "Ctrl+C");
  if (session.sides() > 1) shortcut_button(app, app.shows_ghosts ? "Beside###ghosts" : "Ghosts###ghosts", "G");
  shortcut_button(app, "Keys", "F1");
  shortcut_button(app, "-", "-");
  label(app, fmt::format("{:g}x", transport.speed()));
  ImGui::SameLine();
  shortcut_button(app, "+", "=");
  label(app, " " + format_time(transport.time()), theme::kChanged);
  ImGui::SameLine();
  label(app, "of " + format_time(transport.length()) + " ", theme::kDim);
  ImGui::SameLine();
  const float columns = ImGui::GetContentRegionAvail().x / Typeface::width(" ", kPanelTextSize);
  label(app, cut_to(session.moment().trace.scenario.title, static_cast<std::size_t>(std::max(columns, 2.0F))));
}

}  // namespace spar::viewer
