#include "panels/panels.hpp"
#include "replay/inspection.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {

// What just changed comes first. With two sides, what differs between them does.
void draw_inspector(App& app) {
  Session& session = app.session;
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##paths", "Filter the state paths", app.path_filter.data(), app.path_filter.size());
  const bool has_two = session.sides() > 1;
  const State other = has_two ? session.moment(1).state : session.state_before();
  const Moment moment = session.moment();
  std::vector<InspectedValue> values =
      inspect(moment.stage, moment.state, session.moment(session.sides() - 1).stage, other, app.path_filter.data());
  if (!session.transport.is_playing())
    std::ranges::stable_partition(values, [](const InspectedValue& each) { return !each.other.empty(); });

  if (!ImGui::BeginTable(
          "values", 2,
          ImGuiTableFlags_ScrollY | ImGuiTableFlags_ScrollX | ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit))
    return;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(values.size()));
  ImGui::TableSetupColumn("path", ImGuiTableColumnFlags_WidthFixed, 240);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const InspectedValue& each = values[static_cast<std::size_t>(row)];
      const bool differs = !each.other.empty();
      ImGui::TableNextColumn();
      // The field at the end matters most.
      const std::size_t field = std::min(each.path.rfind('.'), each.path.size());
      label(app,
            cut_to(each.path.substr(0, field), 29 - std::min<std::size_t>(each.path.size() - field, 20)) +
                each.path.substr(field),
            differs ? theme::kChanged : theme::kDim);
      ImGui::TableNextColumn();
      label(app, each.value, differs ? theme::kChanged : theme::kText);
      if (!differs) continue;
      ImGui::SameLine();
      label(app, (has_two ? "B: " : "was ") + each.other, theme::kDim);
    }
  }
  ImGui::EndTable();
}

}  // namespace spar::viewer
