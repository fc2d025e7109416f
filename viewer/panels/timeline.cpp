// The ruler, and the mouse over the rows below it.
#include <fmt/format.h>

#include "panels/time_scale.hpp"

namespace spar::viewer {
namespace {

constexpr float kRulerHeight = 32;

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
  if (app.session.takeover() != nullptr) return;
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

// Each has as much of its name as fits before the next.
void paint_waves(App& app, const TimeScale& scale, float top) {
  const Canvas canvas = window_canvas(app);
  const std::vector<Millis>& waves = app.session.moment().timeline.waves();
  for (std::size_t wave = 1; wave <= waves.size(); ++wave) {
    if (!scale.shows(waves[wave - 1], waves[wave - 1])) continue;
    const float x = std::round(scale.x(waves[wave - 1]));
    const float room = scale.x(wave < waves.size() ? waves[wave] : kNever) - x;
    canvas.fill({{x, top}, {2, 16}}, ink_of(theme::kGood));
    if (room > 18)
      app.typeface.draw(canvas.list, {x + 4, top}, 15, ink_of(theme::kGood),
                        fmt::format("{}{}", room > 50 ? "wave " : "", wave));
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
  paint_waves(app, scale, top + 16);
  const auto flag = [&](Millis time, std::uint32_t colour) {
    if (scale.shows(time, time)) canvas.list.AddNgonFilled({scale.x(time), top + 23}, 7, ink_of(colour), 4);
  };
  for (std::size_t side = 0; side < session.sides(); ++side) {
    for (const Snapshot& snapshot : session.moment(side).trace.snapshots) flag(snapshot.time, 0x56b4e9);
  }
  for (std::size_t side = 0; side < session.sides(); ++side) {
    const Trace& trace = session.moment(side).trace;
    for (const Failure& failure : trace.failures) flag(failure.time, theme::kBad);
    for (const Mismatch& mismatch : trace.mismatches) flag(mismatch.time, theme::kBad);
    if (const auto& drift = session.recording(side).drift) flag(drift->time, theme::kDiverged);
  }
  for (const auto& divergence : {session.comparison().first, session.comparison().first_event}) {
    if (divergence) flag(divergence->time, theme::kDiverged);
  }
}

}  // namespace

void draw_track(App& app, const TimeScale& scale, Point corner, float height) {
  ImGui::SetCursorScreenPos({scale.left - 8, corner.y});
  ImGui::InvisibleButton("track", {scale.width + 16, height - ImGui::GetStyle().ItemSpacing.y},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  handle_mouse(app, scale);
  const Millis now = app.session.transport.time();
  if (scale.shows(now, now)) window_canvas(app).fill({{scale.x(now) - 1, corner.y}, {2, height}}, ink_of(0xffffff));
}

float wanted_timeline_height(App& app) {
  return kRulerHeight + 40 + height_of_lanes(app) + static_cast<float>(app.session.plots().size()) * kPlotHeight;
}

void draw_timeline(App& app) {
  const Point corner = ImGui::GetCursorScreenPos();
  const TimeScale scale{shown_window(app), corner.x + kNameWidth,
                        std::max(ImGui::GetContentRegionAvail().x - kNameWidth - 24, 10.0F)};
  for (std::size_t side = 0; side < app.session.sides(); ++side) {
    if (const auto& verifier = app.session.recording(side).verifier) {
      ImGui::SetCursorScreenPos(corner);
      label(app,
            fmt::format("Verifying: {}%",
                        100LL * verifier->reached().raw / std::max(app.session.transport.length().raw, 1)),
            theme::kDim);
      break;
    }
  }
  draw_track(app, scale, corner + Point{0, 13}, kRulerHeight - 13);
  paint_ruler(app, scale, corner.y);

  // The wheel scrolls over the names, and zooms over the tracks.
  const bool is_over_names = ImGui::GetIO().MousePos.x < scale.left - 8;
  if (ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()}, {},
                        is_over_names ? 0 : ImGuiWindowFlags_NoScrollWithMouse)) {
    if (std::exchange(app.plots_shown, app.session.plots().size()) < app.session.plots().size()) ImGui::SetScrollY(0);
    draw_plots(app, scale);
    draw_lanes(app, scale);
  }
  ImGui::EndChild();
  if (text_field(app, Field::plot, "Plot a state path, or seek to a condition: player.hp < 50", app.to_plot) &&
      app.to_plot.front() != 0)
    end_entry(app, Field::plot, app.to_plot, app.session.add_plot(app.to_plot.data()));
}

}  // namespace spar::viewer
