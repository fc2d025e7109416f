// The state paths. What just changed comes first; with two sides, what differs between them does.
#include "panels/panels.hpp"

namespace spar::viewer {
namespace {

constexpr std::size_t kMostPaths = 800;

void refresh_inspector(App& app) {
  Session& session = app.session;
  InspectorView& view = app.inspector;
  const std::tuple listing{session.edition(), std::string{view.typed.data()}, session.focus.actor.raw,
                           session.moment().last.actors.count()};
  if (std::exchange(view.listed_for, listing) != listing) {
    for (std::size_t side = 0; side < session.sides(); ++side) {
      const Moment moment = session.moment(side);
      view.paths[side] = paths_with(moment.stage, moment.last, view.typed.data(), session.focus.actor, kMostPaths);
    }
    view.read_for.reset();
  }
  const bool is_moving = session.transport.is_playing() || session.takeover() != nullptr;
  if (const std::pair reading{session.transport.time(), is_moving}; std::exchange(view.read_for, reading) == reading)
    return;

  const std::size_t last = session.sides() - 1;
  const State before = last == 0 && !is_moving ? session.state_before() : State{};
  const Moment now = session.moment();
  const Moment other = session.moment(last);
  view.values = inspect({now.stage, now.state}, view.paths[0],
                        {other.stage, before.actors.empty() ? other.state : before}, view.paths[last]);
  if (!is_moving)
    std::ranges::stable_partition(view.values, [](const InspectedValue& each) { return !each.other.empty(); });
}

void draw_value(App& app, const InspectedValue& each) {
  Session& session = app.session;
  const Moment now = session.moment();
  const StatId stat = stat_in_path(now.stage, each.path);
  std::string text = each.path + ": " + each.value;
  if (!each.other.empty()) text += (session.sides() > 1 ? " (B: " : " (was ") + each.other + ")";
  const Click click =
      text_row(app, text, each.other.empty() ? theme::kText : theme::kChanged, false, stat ? "why" : nullptr);
  if (click == Click::row) session.add_plot(each.path);
  if (click == Click::button) ask_why(app, {.actor = actor_in_path(now.stage, now.last, each.path), .stat = stat});
}

}  // namespace

void draw_inspector(App& app) {
  InspectorView& view = app.inspector;
  text_field(app, Field::none, "Filter the state paths; a click plots one", view.typed);
  refresh_inspector(app);
  if (view.paths[0].size() == kMostPaths) paragraph(app, "There are more: filter, or click an actor.", theme::kDim);
  ImGui::BeginChild("values");
  long_list(view.values.size(), [&](std::size_t place) { draw_value(app, view.values[place]); });
  ImGui::EndChild();
}

}  // namespace spar::viewer
