// Failed checks and divergences, with what was expected beside what happened.
#include <fmt/format.h>

#include "paint/painters.hpp"
#include "panels/panels.hpp"
#include "replay/inspection.hpp"

namespace spar::viewer {
namespace {

void heading(App& app, Millis time, const std::string& text, std::uint32_t colour) {
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
  if (ImGui::Button(format_time(time).c_str())) {
    app.session.transport.pause();
    app.session.transport.seek(time);
  }
  ImGui::PopID();
  ImGui::SameLine();
  ImGui::BeginGroup();
  paragraph(app, text, colour);
  ImGui::EndGroup();
}

void side_by_side(App& app, const char* first, const char* second, std::span<const Difference> fields) {
  if (!fields.empty() && fields.front().field == "event") {
    paragraph(app, first + (": " + fields.front().first), theme::kGood);
    paragraph(app, second + (": " + fields.front().second), theme::kBad);
    fields = fields.subspan(1);
  }
  if (fields.empty()) return;
  // Each column has room by its longest text.
  const auto add_column = [&](const char* name, std::string Difference::* text) {
    std::size_t longest = std::max<std::size_t>(std::string_view{name}.size(), 6);
    for (const Difference& each : fields) longest = std::max(longest, std::min<std::size_t>((each.*text).size(), 40));
    ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthStretch, static_cast<float>(longest + 1));
  };
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
  if (ImGui::BeginTable("fields", 3, ImGuiTableFlags_RowBg)) {
    add_column("", &Difference::field);
    add_column(first, &Difference::first);
    add_column(second, &Difference::second);
    ImGui::TableHeadersRow();
    for (const Difference& each : fields) {
      for (const auto& [text, colour] :
           {std::pair{each.field, theme::kText}, {each.first, theme::kGood}, {each.second, theme::kBad}}) {
        ImGui::TableNextColumn();
        paragraph(app, text.empty() ? "absent" : text, colour);
      }
    }
    ImGui::EndTable();
  }
  ImGui::PopID();
}

// Both HUDs, cut down to the elements that differ.
void draw_close_ups(App& app, const Hud& expected, const Hud& actual) {
  const std::optional<Element> area = area_of_difference(expected, actual);
  if (!area) return;
  const Frame shown = Frame{area->rect}.grown(10);
  const Point size{ImGui::GetContentRegionAvail().x / 2 - 4, 84};
  const float scale = std::min({size.x / shown.size.x, size.y / shown.size.y, 3.0F});
  for (const Hud* const hud : {&expected, &actual}) {
    const Frame frame{ImGui::GetCursorScreenPos(), size};
    const Canvas canvas{*ImGui::GetWindowDrawList(), app.typeface, frame.centre() - shown.centre() * scale, scale};
    Hud part = *hud;
    std::erase_if(part.elements, [&](const Element& element) { return element.in_world != area->in_world; });
    ImGui::PushClipRect(frame.corner, frame.far_corner(), true);
    window_canvas(app).fill(frame, ink_of(0x2c3142));
    paint_hud(&canvas, canvas, part);
    window_canvas(app).outline(frame, ink_of(hud == &expected ? theme::kGood : theme::kBad), 2);
    ImGui::PopClipRect();
    ImGui::Dummy(size);
    if (hud == &expected) ImGui::SameLine();
  }
}

void draw_checks_of(App& app, std::size_t side) {
  const Recording& recording = app.session.recording(side);
  const Trace& trace = recording.trace;
  constexpr std::size_t kMostShown = 100;
  for (const Failure& failure : std::span{trace.failures}.first(std::min(trace.failures.size(), kMostShown))) {
    heading(app, failure.time,
            trace.is_audit ? "the log departs" : fmt::format("{} failed, line {}", name_of(failure.verb), failure.line),
            theme::kBad);
    side_by_side(app, trace.is_audit ? "game" : "expected", trace.is_audit ? "model" : "actual",
                 std::array{Difference{failure.path, failure.expected, failure.actual}});
    for (const std::string& reason : failure.why) paragraph(app, reason, theme::kDim);
    ImGui::PushID(&failure);
    if (!trace.is_audit && ImGui::SmallButton("Why?")) {
      app.session.transport.pause();
      app.session.transport.seek(failure.time);
      ask_why(app, {.side = side});
    }
    ImGui::PopID();
  }
  for (const Mismatch& mismatch : trace.mismatches) {
    heading(app, mismatch.time, mismatch.snapshot + " differs", theme::kBad);
    std::vector<Difference> fields;
    fields.reserve(mismatch.changes.size());
    for (const FieldChange& change : mismatch.changes) fields.push_back({change.field, change.expected, change.actual});
    side_by_side(app, "expected", "actual", fields);
    const auto actual = std::ranges::find(trace.snapshots, mismatch.snapshot, &Snapshot::heading);
    if (actual != trace.snapshots.end()) draw_close_ups(app, mismatch.expected, actual->hud);
  }
  if (!recording.golden_diff.empty()) {
    label(app, "It differs from its golden:", theme::kBad);
    paragraph(app, recording.golden_diff, theme::kDim);
  }
  for (const Snapshot& snapshot : std::span{trace.snapshots}.first(std::min(trace.snapshots.size(), kMostShown))) {
    if (std::ranges::count(trace.mismatches, snapshot.heading(), &Mismatch::snapshot) == 0)
      heading(app, snapshot.time, snapshot.heading(), theme::kDim);
  }
}

void draw_comparison(App& app) {
  const RunComparison& comparison = app.session.comparison();
  if (!comparison.first) label(app, "A and B play the same.", theme::kGood);
  for (const auto& [divergence, title] :
       {std::pair{&comparison.first, "A and B first differ"}, {&comparison.first_event, "Their events first differ"}}) {
    if (!*divergence) continue;
    heading(app, (*divergence)->time, title, theme::kDiverged);
    // More would push the setups and the endings out of view. `spar trace diff` has them all.
    constexpr std::size_t kMostFields = 3;
    const std::span fields{(*divergence)->fields};
    side_by_side(app, "A", "B", fields.first(std::min(fields.size(), kMostFields)));
    if (fields.size() > kMostFields) label(app, fmt::format("and {} more", fields.size() - kMostFields), theme::kDim);
  }
  for (const auto& [fields, title] :
       {std::pair{&comparison.setups, "They are set up differently"}, {&comparison.endings, "They end differently"}}) {
    if (fields->empty()) continue;
    label(app, title, theme::kDiverged);
    side_by_side(app, "A", "B", *fields);
  }
}

}  // namespace

bool has_problems(const Session& session) {
  for (std::size_t side = 0; side < session.sides(); ++side) {
    const Recording& each = session.recording(side);
    if (each.drift || !each.trace.failures.empty() || !each.trace.mismatches.empty() || !each.golden_diff.empty())
      return true;
  }
  return session.comparison().first.has_value();
}

void draw_checks(App& app) {
  const Session& session = app.session;
  ImGui::BeginChild("checks");
  if (session.sides() > 1) draw_comparison(app);
  for (std::size_t side = 0; side < session.sides(); ++side) {
    if (session.sides() > 1) label(app, side == 0 ? "A" : "B");
    if (const auto& drift = session.recording(side).drift) {
      heading(app, drift->time, "Today's rules differ", theme::kDiverged);
      side_by_side(app, "recorded", "now", drift->fields);
    }
    draw_checks_of(app, side);
  }
  ImGui::EndChild();
}

}  // namespace spar::viewer
