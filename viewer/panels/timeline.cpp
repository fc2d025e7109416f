#include <fmt/format.h>

#include <cmath>

#include "panels/panels.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {
namespace {

constexpr float kNameWidth = 120;
constexpr float kRulerHeight = 32;

struct TimeScale {
  TimeWindow window;
  float left = 0;
  float width = 1;

  [[nodiscard]] float x(Millis time) const {
    return left + static_cast<float>(std::clamp((time.raw - window.from) / window.width, -0.1, 1.1)) * width;
  }
  [[nodiscard]] double time_at(float position) const { return window.from + window.width * (position - left) / width; }
  [[nodiscard]] Millis instant_at(float position) const {
    return {static_cast<std::int32_t>(std::lround(time_at(position)))};
  }
  [[nodiscard]] bool shows(Millis from, Millis to) const {
    return to.raw >= window.from && from.raw <= window.from + window.width;
  }
};

// A zoomed window slides along to keep the playhead in view.
TimeWindow shown_window(App& app) {
  const Transport& transport = app.session.transport;
  const double length = std::max(transport.length().raw, 1);
  TimeWindow& window = app.time_window;
  if (window.width <= 0 || window.width >= length) {
    window = {};
    return {0, length};
  }
  const double now = transport.time().raw;
  const bool is_in_hand =
      ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      !transport.is_playing();
  if (!is_in_hand && (now < window.from || now > window.from + window.width)) window.from = now - window.width / 2;
  window.from = std::clamp(window.from, 0.0, length - window.width);
  return window;
}

void handle_mouse(App& app, const TimeScale& scale) {
  const ImGuiIO& io = ImGui::GetIO();
  if (app.session.takeover() != nullptr || io.MousePos.x < scale.left - 8) return;
  Transport& transport = app.session.transport;
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    app.time_window.from -= scale.time_at(io.MouseDelta.x) - scale.time_at(0);
  } else if (ImGui::IsItemActive() && io.KeyShift) {
    transport.set_loop(scale.instant_at(io.MouseClickedPos[0].x), scale.instant_at(io.MousePos.x));
  } else if (ImGui::IsItemActive()) {
    transport.pause();
    transport.seek(scale.instant_at(io.MousePos.x));
  }
  if (!ImGui::IsItemHovered() || io.MouseWheel == 0) return;
  const double pivot = scale.time_at(io.MousePos.x);
  const double width = std::max(scale.window.width * std::pow(0.7, io.MouseWheel), 20.0);
  app.time_window = {pivot - (pivot - scale.window.from) * width / scale.window.width, width};
}

// Whatever would fall on the same pixel as the thing before it is skipped, so an hour draws as fast as a second.
void paint_spans(const Canvas& canvas, const TimeScale& scale, const std::vector<Span>& spans, float top, float height,
                 ImU32 ink) {
  float painted_to = -1;
  for (const Span& span : spans) {
    if (span.to <= span.from || !scale.shows(span.from, span.to) || scale.x(span.to) < painted_to + 1) continue;
    painted_to = scale.x(span.to);
    canvas.fill({{scale.x(span.from), top}, {std::max(painted_to - scale.x(span.from) - 1, 1.0F), height}}, ink);
  }
}

void paint_lane(const Canvas& canvas, const TimeScale& scale, const Lane& lane, float top) {
  constexpr float kPlotHeight = 18;
  canvas.fill({{scale.left, top}, {scale.width, kLaneHeight - 2}}, ink_of(0x1c2030));
  for (std::size_t index = 0; index < lane.health.size(); ++index) {
    const float from = scale.x(lane.health[index].time);
    const float to = scale.x(index + 1 < lane.health.size() ? lane.health[index + 1].time : kNever);
    const float height = kPlotHeight * static_cast<float>(lane.health[index].hp) / static_cast<float>(lane.most_hp);
    if (std::round(from) != std::round(to))
      canvas.fill({{from, top + kPlotHeight - height}, {to - from, height}}, ink_of(0x3f9d5c, 0.6F));
  }
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::windup)], top + 20, 9, ink_of(0x3b82f6));
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::telegraph)], top + 20, 9, ink_of(0xff8800));
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::cooldown)], top + 31, 2, ink_of(theme::kDim));
  paint_spans(canvas, scale, lane.spans[index_of(SpanKind::buff)], top + 34, 3, ink_of(0xb38bff));
  constexpr std::array kMarkColours{theme::kChanged, theme::kDim, theme::kBad, theme::kText};
  float painted_at = -10;
  for (const Mark& mark : lane.marks) {
    if (!scale.shows(mark.time, mark.time) || (scale.x(mark.time) < painted_at + 2 && mark.kind == MarkKind::hit))
      continue;
    painted_at = scale.x(mark.time);
    const ImU32 ink = ink_of(kMarkColours[index_of(mark.kind)]);
    canvas.fill(Frame::around({painted_at, top + 24}, {3, 13}), ink);
    if (mark.kind == MarkKind::knockout) canvas.text({painted_at + 12, top + 24}, 12, ink, "KO");
  }
}

void draw_lanes(App& app, const TimeScale& scale) {
  const int sides = static_cast<int>(app.session.sides());
  ImGuiListClipper clipper;
  const std::vector<ActorId> order = app.session.moment().timeline.busiest_first();
  clipper.Begin(static_cast<int>(order.size()) * sides, kLaneHeight);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const Moment moment = app.session.moment(static_cast<std::size_t>(row % sides));
      const ActorId id = order[static_cast<std::size_t>(row / sides)];
      const Point corner = ImGui::GetCursorScreenPos();
      ImGui::PushID(row);
      ImGui::InvisibleButton("lane", {kNameWidth + scale.width, kLaneHeight - ImGui::GetStyle().ItemSpacing.y},
                             ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
      handle_mouse(app, scale);
      if (ImGui::IsItemClicked() && ImGui::GetIO().MousePos.x < scale.left - 8) app.camera.follows = id;
      ImGui::PopID();
      if (id.raw >= moment.timeline.lanes()) continue;
      const Canvas canvas = window_canvas(app);
      const std::string side = sides == 1 ? "" : std::string{static_cast<char>('A' + row % sides), ' '};
      canvas.list.PushClipRect(corner, {scale.left - 4, corner.y + kLaneHeight}, true);
      app.typeface.draw(canvas.list, corner, kPanelTextSize,
                        ink_of(app.camera.follows == id ? theme::kChanged : theme::kText),
                        cut_to(side + printable(moment.stage.shown(moment.last.actors[id].name)), 14));
      app.typeface.draw(canvas.list, corner + Point{0, 19}, 15, ink_of(theme::kDim),
                        moment.state.actors.holds(id)
                            ? decimal_text(moment.state.actors[id].hp, moment.stage.rules.decimals) + " HP"
                            : "to come");
      canvas.list.PopClipRect();
      canvas.list.PushClipRect({scale.left - 2, corner.y}, {scale.left + scale.width + 2, corner.y + kLaneHeight},
                               true);
      paint_lane(canvas, scale, moment.timeline.lane(id), corner.y);
      canvas.fill({{scale.x(app.session.transport.time()) - 1, corner.y}, {2, kLaneHeight}}, ink_of(0xffffff));
      canvas.list.PopClipRect();
    }
  }
}

void paint_ruler(App& app, const TimeScale& scale, float top) {
  const Canvas canvas = window_canvas(app);
  Session& session = app.session;
  if (const auto& loop = session.transport.loop()) {
    canvas.fill({{scale.x(loop->low), top}, {scale.x(loop->high) - scale.x(loop->low), kRulerHeight}},
                ink_of(0x2b4474));
  }
  std::int32_t step = 1;
  for (int turn = 0; step < scale.window.width * 80 / scale.width; ++turn)
    step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
  for (Millis tick = align_up(scale.instant_at(scale.left), {step}); scale.shows(tick, kNever); tick += Millis{step}) {
    canvas.fill({{scale.x(tick), top + 14}, {1, kRulerHeight - 14}}, ink_of(0x39415c));
    canvas.text({scale.x(tick), top + 6}, 12, ink_of(theme::kDim), fmt::format("{:.8g}s", tick.raw / 1000.0));
  }
  const auto flag = [&](Millis time, std::uint32_t colour) {
    if (scale.shows(time, time)) canvas.list.AddNgonFilled({scale.x(time), top + 23}, 7, ink_of(colour), 4);
  };
  for (std::size_t side = 0; side < session.sides(); ++side) {
    const Trace& trace = session.moment(side).trace;
    for (const Snapshot& snapshot : trace.snapshots) flag(snapshot.time, 0x56b4e9);
    for (const Failure& failure : trace.failures) flag(failure.time, theme::kBad);
    for (const Mismatch& mismatch : trace.mismatches) flag(mismatch.time, theme::kBad);
    if (const auto& drift = session.drift(side)) flag(drift->time, theme::kDiverged);
  }
  if (const auto& divergence = session.divergence()) flag(divergence->time, theme::kDiverged);
  const Millis now = session.transport.time();
  if (scale.shows(now, now)) canvas.fill({{scale.x(now) - 1, top + 14}, {2, kRulerHeight - 10}}, ink_of(0xffffff));
}

}  // namespace

void draw_timeline(App& app) {
  const Point corner = ImGui::GetCursorScreenPos();
  const TimeScale scale{shown_window(app), corner.x + kNameWidth,
                        std::max(ImGui::GetContentRegionAvail().x - kNameWidth - 20, 10.0F)};
  ImGui::InvisibleButton("ruler", {kNameWidth + scale.width + 8, kRulerHeight},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  handle_mouse(app, scale);
  paint_ruler(app, scale, corner.y);
  // The wheel scrolls over the names, and zooms over the lanes.
  const bool is_over_names = ImGui::GetIO().MousePos.x < scale.left - 8;
  if (ImGui::BeginChild("lanes", {}, false, is_over_names ? 0 : ImGuiWindowFlags_NoScrollWithMouse))
    draw_lanes(app, scale);
  ImGui::EndChild();
}

}  // namespace spar::viewer
