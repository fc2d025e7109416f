// The timeline's row for each actor, or in a crowd for each crew.
#include <fmt/format.h>

#include <ranges>

#include "paint/painters.hpp"
#include "panels/time_scale.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {
namespace {

struct LaneRow {
  std::size_t side = 0;
  const Crew* crew = nullptr;
  ActorId actor;  // None for the whole crew.
};

// Each of the second side's crews follows its namesake.
std::vector<LaneRow> lane_rows(App& app) {
  std::vector<LaneRow> crews;
  for (std::size_t side = 0; side < app.session.sides(); ++side) {
    for (const Crew& crew : app.session.crews(side)) {
      const auto namesake = std::ranges::find_if(
          crews, [&](const LaneRow& row) { return row.side < side && row.crew->name == crew.name; });
      crews.insert(namesake == crews.end() ? namesake : namesake + 1,
                   {side, &crew, crew.members.size() == 1 ? crew.members.front() : ActorId{}});
    }
  }
  std::vector<LaneRow> rows;
  for (const LaneRow& row : crews) {
    rows.push_back(row);
    if (row.actor || !app.open_crews.contains(row.crew->name)) continue;
    for (const ActorId id : row.crew->members) rows.push_back({row.side, row.crew, id});
  }
  return rows;
}

float height_of_lane(App& app) {
  return static_cast<std::size_t>(app.session.moment().timeline.lanes()) * app.session.sides() > 4 ? 20 : 36;
}

// Whatever would fall on the same pixel as the thing before it is skipped, so an hour draws as fast as a second.
void paint_spans(const Canvas& canvas, const TimeScale& scale, const std::vector<Span>& spans, float top, float height,
                 ImU32 ink) {
  float painted_to = -1;
  Millis worth_painting = kLongAgo;
  for (const Span& span : spans) {
    if (span.to < worth_painting || span.to <= span.from || !scale.shows(span.from, span.to)) continue;
    const float from = std::max(scale.x(span.from), painted_to - 1);
    painted_to = scale.x(span.to);
    worth_painting = scale.instant_at(painted_to + 1);
    canvas.fill({{from, top}, {std::max(painted_to - from - 1, 1.0F), height}}, ink);
  }
}

void paint_lane(const Canvas& canvas, const TimeScale& scale, const Lane& lane, float top, float height) {
  const float unit = (height - 2) / 18;
  canvas.fill({{scale.left, top}, {scale.width, height - 2}}, ink_of(0x1c2030));
  for (auto point = lane.health.begin(); point != lane.health.end() && scale.shows(point->time, kNever);) {
    const float from = std::max(scale.x(point->time), scale.left - 1);
    point = std::ranges::lower_bound(point + 1, lane.health.end(), scale.instant_at(from + 1), {}, &HealthPoint::time);
    const float level = 10 * unit * static_cast<float>(point[-1].hp) / static_cast<float>(lane.most_hp);
    const float to = scale.x(point != lane.health.end() ? point->time : kNever);
    canvas.fill({{from, top + 10 * unit - level}, {to - from, level}}, ink_of(0x3f9d5c, 0.6F));
  }
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::windup)], top + 11 * unit, 4 * unit, ink_of(0x3b82f6));
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::telegraph)], top + 11 * unit, 4 * unit, ink_of(0xff8800));
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::cooldown)], top + 15.5F * unit, unit, ink_of(theme::kDim));
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::buff)], top + 17 * unit, unit, ink_of(0xb38bff));
  constexpr std::array kMarkColours{theme::kChanged, theme::kDim, theme::kBad, theme::kText};
  std::array<Millis, kMarkColours.size()> worth_painting{};
  for (const Mark& mark : lane.marks) {
    if (mark.time < worth_painting[index_of(mark.kind)] || !scale.shows(mark.time, mark.time)) continue;
    const float x = scale.x(mark.time);
    worth_painting[index_of(mark.kind)] = scale.instant_at(x + 3);
    const bool is_knockout = mark.kind == MarkKind::knockout;
    canvas.fill({{x - 1, top + (is_knockout ? 0 : 10 * unit)}, {2, (is_knockout ? 10.0F : 6.0F) * unit}},
                ink_of(kMarkColours[index_of(mark.kind)]));
  }
}

void draw_name(App& app, const LaneRow& row, const Moment& moment, Point corner, float height) {
  constexpr float kSize = 15;
  const Session& session = app.session;
  const Crew& crew = *row.crew;
  const bool is_open = app.open_crews.contains(crew.name);
  if (ImGui::InvisibleButton("name", {kNameWidth - 10, height - 3})) {
    if (row.actor) ask_why(app, {.side = row.side, .actor = row.actor});
    if (row.actor && !app.camera.shows_everyone) app.camera.follows = row.actor;
    if (!row.actor && app.open_crews.erase(crew.name) == 0) app.open_crews.insert(crew.name);
  }
  const Actor& first = moment.last.actors[row.actor ? row.actor : crew.members.front()];
  std::string name = row.actor ? moment.stage.shown(first.name) : (is_open ? "- " : "+ ") + crew.name;
  if (session.sides() > 1) name.insert(0, row.side == 0 ? "A " : "B ");
  std::string figure = fmt::format("{}/{}", standing_among(moment.state, crew.members), crew.members.size());
  if (row.actor)
    figure = moment.state.actors.holds(row.actor)
                 ? decimal_text(moment.state.actors[row.actor].hp, moment.stage.rules.decimals)
                 : "to come";

  const Canvas canvas = window_canvas(app);
  const float indent = row.actor && crew.members.size() > 1 ? 10 : 0;
  const float figure_at = kNameWidth - 8 - Typeface::width(figure, kSize);
  const bool is_selected = row.actor && session.focus.actor == row.actor && session.focus.side == row.side;
  const float size = height > kRowHeight && name.size() + figure.size() < 18 ? kPanelTextSize : kSize;
  const auto room = static_cast<std::size_t>(std::max((figure_at - indent - 12) / Typeface::width(" ", size), 2.0F));
  canvas.fill({corner + Point{indent, 1}, {4, height - 4}},
              ink_of(colour_of_actor(moment.stage, first, app.shows_tokens)));
  app.typeface.draw(canvas.list, corner + Point{indent + 8, std::floor((height - size) / 2 - 1)}, size,
                    ink_of(is_selected ? theme::kChanged : theme::kText), cut_to(printable(name), room));
  app.typeface.draw(canvas.list, corner + Point{figure_at, std::floor((height - kSize) / 2 - 1)}, kSize,
                    ink_of(theme::kDim), figure);
}

// Its own row, or its crew's while that is closed.
void scroll_to_lane_of(const Focus& focus, const std::vector<LaneRow>& rows, float height) {
  const auto row = std::ranges::find_if(rows | std::views::reverse, [&](const LaneRow& each) {
    return each.side == focus.side &&
           (each.actor ? each.actor == focus.actor : std::ranges::count(each.crew->members, focus.actor) > 0);
  });
  if (row == rows.rend()) return;
  const float top = ImGui::GetCursorPosY() + static_cast<float>(rows.rend() - row - 1) * height;
  ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top + height - ImGui::GetWindowHeight(), top), top));
}

}  // namespace

float height_of_lanes(App& app) { return static_cast<float>(lane_rows(app).size()) * height_of_lane(app); }

void draw_lanes(App& app, const TimeScale& scale) {
  const std::vector<LaneRow> rows = lane_rows(app);
  const float height = height_of_lane(app);
  const Focus& focus = app.session.focus;
  if (std::exchange(app.lane_shown, focus.actor) != focus.actor) scroll_to_lane_of(focus, rows, height);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), height);
  while (clipper.Step()) {
    for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
      const LaneRow& row = rows[static_cast<std::size_t>(place)];
      const Moment moment = app.session.moment(row.side);
      const Point corner = ImGui::GetCursorScreenPos();
      const Canvas canvas = window_canvas(app);
      ImGui::PushID(place);
      draw_name(app, row, moment, corner, height);
      canvas.list.PushClipRect({scale.left - 2, corner.y}, {scale.left + scale.width + 2, corner.y + height}, true);
      paint_lane(canvas, scale, row.actor ? moment.timeline.lane(row.actor) : row.crew->lane, corner.y, height);
      canvas.list.PopClipRect();
      draw_track(app, scale, corner, height);
      ImGui::PopID();
    }
  }
}

}  // namespace spar::viewer
