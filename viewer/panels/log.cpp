#include <fmt/format.h>

#include "panels/panels.hpp"
#include "replay/inspection.hpp"
#include "run/narration.hpp"

namespace spar::viewer {
namespace {

void refilter(App& app, const Moment& moment) {
  LogFilter& log = app.log;
  const std::pair source{app.session.edition(), moment.events.size()};
  if (log.source == source && log.applied == log.typed.data()) return;
  log.source = source;
  log.applied = log.typed.data();
  log.kept = filter_events(moment.stage, moment.last, moment.events, log.applied);
  log.scrolled_to = Millis{-1};
}

// When the playhead moves, the last event so far is chosen and brought into view.
void follow_playhead(LogFilter& log, const Moment& moment, float row_height) {
  if (log.scrolled_to == moment.state.time) return;
  const auto later = std::ranges::partition_point(
      log.kept, [&](std::size_t index) { return moment.events[index].time <= moment.state.time; });
  log.chosen = later == log.kept.begin() ? moment.events.size() : *(later - 1);
  ImGui::SetScrollY(static_cast<float>(later - log.kept.begin()) * row_height - ImGui::GetWindowHeight() * 0.6F);
  if (ImGui::GetFrameCount() > 2)
    log.scrolled_to = moment.state.time;  // Until then, ImGui does not know the list's height.
}

void draw_rows(App& app, const Moment& moment) {
  LogFilter& log = app.log;
  const float row_height = kPanelTextSize + ImGui::GetStyle().ItemSpacing.y;
  follow_playhead(log, moment, row_height);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(log.kept.size()), row_height);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const std::size_t index = log.kept[static_cast<std::size_t>(row)];
      const Event& event = moment.events[index];
      ImGui::PushID(row);
      if (ImGui::Selectable("##event", index == log.chosen) && app.session.takeover() == nullptr) {
        app.session.transport.pause();
        app.session.transport.seek(event.time);
        log.chosen = index;
        log.scrolled_to = event.time;
      }
      ImGui::PopID();
      ImGui::SameLine(1);
      const std::uint32_t colour = event.time > moment.state.time ? theme::kDim : theme::kText;
      label(app, event_line(moment.stage, moment.last, event, Naming::labels),
            event.kind == EventKind::refused ? theme::kBad : colour);
    }
  }
}

}  // namespace

void draw_log(App& app) {
  const Moment moment = app.session.moment();
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##events", "Filter the events: guard -miss", app.log.typed.data(), app.log.typed.size());
  refilter(app, moment);
  const float footer = std::min(ImGui::GetContentRegionAvail().y * 0.4F, 116.0F);
  if (ImGui::BeginChild("events", {0, -footer})) draw_rows(app, moment);
  ImGui::EndChild();
  ImGui::Separator();
  ImGui::BeginChild("cause");
  if (app.log.chosen < moment.events.size()) {
    const Event& event = moment.events[app.log.chosen];
    paragraph(app, narrate(moment.stage, moment.last, event, Naming::labels));
    if (event.kind == EventKind::refused) paragraph(app, explain(event.reason), theme::kBad);
    if (event.line > 0)
      paragraph(app, fmt::format("Line {}: {}", event.line, source_line(moment.trace.origin, event.line)),
                theme::kChanged);
  }
  ImGui::EndChild();
}

}  // namespace spar::viewer
