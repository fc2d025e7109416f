// The explanation of whatever has the focus, as a tree.
#include "panels/panels.hpp"

namespace spar::viewer {
namespace {

constexpr float kIndent = 14;

void paint_fold_mark(App& app, Point corner, bool is_open) {
  const Point centre = corner + Point{-kIndent / 2 - 1, kPanelTextSize / 2};
  const Point along = is_open ? Point{0, 4} : Point{4, 0};
  const Point across{-along.y, along.x};
  window_canvas(app).list.AddTriangleFilled(centre + along, centre - along * 0.6F + across,
                                            centre - along * 0.6F - across, ink_of(theme::kDim));
}

void draw_lines(App& app, const Explanations& lines, int depth) {
  constexpr std::size_t kMostOpenAtFirst = 3;
  const bool are_many = depth == 0 && lines.size() > kMostOpenAtFirst;
  ImGui::Indent(kIndent);
  for (int place = 0; const Explanation& line : lines) {
    ImGui::PushID(place++);
    const ImGuiID is_flipped = ImGui::GetID("flipped");
    const bool is_open = ImGui::GetStateStorage()->GetBool(is_flipped) == (line.is_folded || are_many);
    const bool is_link = line.parts.empty() && line.time != kNever && depth > 0;
    if (!line.parts.empty()) paint_fold_mark(app, ImGui::GetCursorScreenPos(), is_open);
    const std::uint32_t colour = depth == 0 ? theme::kChanged : theme::kText;
    const Click click =
        text_row(app, line.text, is_link ? theme::kLink : colour, false, line.rule.empty() ? nullptr : "edit");
    if (click == Click::button) {
      set_text(app.what_if.typed, line.rule);
      app.tab_to_open = Tab::what_if;
    } else if (click == Click::row && is_link) {
      app.session.transport.seek(line.time);
    } else if (click == Click::row) {
      ImGui::GetStateStorage()->SetBool(is_flipped, !ImGui::GetStateStorage()->GetBool(is_flipped));
    }
    if (is_open) draw_lines(app, line.parts, depth + 1);
    ImGui::PopID();
  }
  ImGui::Unindent(kIndent);
}

}  // namespace

void draw_why(App& app) {
  Session& session = app.session;
  const Focus focus = session.focus;
  if ((focus.actor || focus.event) && ImGui::SmallButton("Back to the moment (Escape)"))
    session.focus = {.side = focus.side};
  const Explanations& lines = session.insight().lines;
  ImGui::BeginChild("why");
  if (lines.empty()) paragraph(app, "Click an actor or an event, or pause after one, to see why.", theme::kDim);
  // What has been opened stays so while an actor's numbers change.
  ImGui::PushID(focus.actor ? focus.actor.raw : -1);
  ImGui::PushID(focus.actor || lines.empty() ? "" : lines.front().text.c_str());
  draw_lines(app, lines, 0);
  ImGui::PopID();
  ImGui::PopID();
  ImGui::EndChild();
}

}  // namespace spar::viewer
