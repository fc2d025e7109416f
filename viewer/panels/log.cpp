// The events of the side that has the focus.
#include <fmt/format.h>

#include "panels/panels.hpp"
#include "run/narration.hpp"

namespace spar::viewer {
namespace {

// When the playhead moves, the last event so far is brought into view.
void follow_playhead(App& app, const Moment& moment, const std::vector<std::size_t>& kept) {
  const Session& session = app.session;
  const std::tuple shown{session.edition(), session.focus.side, kept.size(), session.transport.time()};
  // For two frames, ImGui does not know the list's height.
  if ((std::exchange(app.log.scrolled_for, shown) == shown && ImGui::GetFrameCount() > 3) || session.focus.event)
    return;
  const auto later = std::ranges::partition_point(
      kept, [&](std::size_t place) { return moment.events[place].time <= moment.state.time; });
  const float rows_before = std::floor(ImGui::GetWindowHeight() / kRowHeight / 2);
  ImGui::SetScrollY(std::max(static_cast<float>(later - kept.begin()) - rows_before, 0.0F) * kRowHeight);
}

void draw_event(App& app, const Moment& moment, std::size_t place) {
  Session& session = app.session;
  const Event& event = moment.events[place];
  const bool is_chosen = session.focus.event == place;
  std::uint32_t colour = event.time > session.transport.time() ? theme::kDim : theme::kText;
  if (event.time == session.transport.time()) colour = theme::kChanged;
  if (event.kind == EventKind::refused) colour = theme::kBad;
  if (text_row(app, event_line(moment.stage, moment.last, event, Naming::labels), colour, is_chosen) == Click::row &&
      session.takeover() == nullptr) {
    session.transport.pause();
    session.transport.seek(event.time);
    ask_why(app, {.side = session.focus.side, .event = place});
  }
}

}  // namespace

void draw_log(App& app) {
  Session& session = app.session;
  for (std::size_t side = 0; session.sides() > 1 && side < session.sides(); ++side) {
    if (ImGui::RadioButton(side == 0 ? "A" : "B", session.focus.side == side)) session.focus = {.side = side};
    ImGui::SameLine();
  }
  text_field(app, Field::events, "Filter the events: guard -miss", app.log.typed);
  session.filter = app.log.typed.data();
  const Moment moment = session.moment(session.focus.side);
  const std::vector<std::size_t>& kept = session.kept_events(session.focus.side);
  ImGui::BeginChild("events");
  follow_playhead(app, moment, kept);
  long_list(kept.size(), [&](std::size_t row) { draw_event(app, moment, kept[row]); });
  ImGui::EndChild();
}

}  // namespace spar::viewer
