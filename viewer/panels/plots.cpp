// The rows of the timeline that someone has asked for.
#include <fmt/format.h>

#include "panels/time_scale.hpp"
#include "text/escape.hpp"

namespace spar::viewer {
namespace {

// All that falls on one column of pixels is one upright line, so an hour draws as fast as a second.
void paint_line(const Canvas& canvas, const TimeScale& scale, const Plot& plot, std::size_t half, const Frame& room,
                Range<float> extent, ImU32 ink, float thickness) {
  const auto y_of = [&](const PlotPoint& point) {
    return room.far_corner().y -
           room.size.y * (point.heights[half] - extent.low) / std::max(extent.high - extent.low, 1e-6F);
  };
  const std::vector<PlotPoint>& points = plot.points();
  auto point = std::ranges::upper_bound(points, scale.instant_at(scale.left), {}, &PlotPoint::time);
  if (point != points.begin()) --point;
  for (float y = NAN; point != points.end() && scale.shows(point->time, kNever);) {
    const float x = std::floor(scale.x(point->time));
    Range<float> column{y, y};
    for (; point != points.end() && scale.x(point->time) < x + 1; ++point) {
      y = y_of(*point);
      column = {std::fmin(column.low, y), std::fmax(column.high, y)};
    }
    if (!std::isnan(column.low)) canvas.fill({{x, column.low - 1}, {1, column.high - column.low + 2}}, ink);
    if (!std::isnan(y))
      canvas.fill(
          {{x, y - thickness / 2}, {scale.x(point != points.end() ? point->time : plot.reached()) - x, thickness}},
          ink);
  }
}

void paint_plot(App& app, const TimeScale& scale, const PlotRow& row, float top) {
  constexpr std::array<std::array<std::uint32_t, 2>, 2> kColours{
      {{theme::kLink, theme::kGood}, {theme::kDiverged, theme::kChanged}}};
  const Canvas canvas = window_canvas(app);
  Range<float> extent{NAN, NAN};
  for (const auto& plot : row.sides) {
    if (plot) extent = {std::fmin(extent.low, plot->extent().low), std::fmax(extent.high, plot->extent().high)};
  }
  if (extent.low < extent.high) {
    app.typeface.draw(canvas.list, {scale.left - kNameWidth, top + 26}, 15, ink_of(theme::kDim),
                      fmt::format("{:.7g} to {:.7g}", extent.low, extent.high));
  }
  const Frame room{{scale.left, top + 18}, {scale.width, kPlotHeight - 23}};
  canvas.list.PushClipRect({scale.left, top}, {scale.left + scale.width, top + kPlotHeight}, true);
  std::string caption = printable(row.text);
  for (std::size_t side = 0; side < row.sides.size(); ++side) {
    const Plot* const plot = row.sides[side].get();
    if (plot == nullptr) continue;
    for (const std::size_t half : {0U, 1U})
      paint_line(canvas, scale, *plot, half, room, extent, ink_of(kColours[side][half]),
                 side + 1 < row.sides.size() ? 4 : 2);
    const Moment now = app.session.moment(side);
    const std::string value = to_text(plot->probe().value_of(plot->probe().inputs_in({now.stage, now.state})));
    caption += (side == 0 ? ": " : ", B: ") + printable(value);
  }
  app.typeface.draw(canvas.list, {scale.left + 4, top + 1}, 15, ink_of(theme::kText), caption);
  canvas.list.PopClipRect();
}

}  // namespace

void draw_plots(App& app, const TimeScale& scale) {
  Session& session = app.session;
  std::optional<std::size_t> removed;
  for (std::size_t place = 0; const PlotRow& row : session.plots()) {
    const Point corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(row.text.c_str());
    if (ImGui::Button("<")) session.step_change(-1, place);
    ImGui::SameLine();
    if (ImGui::Button("change >")) session.step_change(1, place);
    ImGui::SameLine();
    if (ImGui::Button("x")) removed = place;
    window_canvas(app).fill({{scale.left, corner.y}, {scale.width, kPlotHeight - 2}}, ink_of(0x1c2030));
    if (session.takeover() == nullptr) paint_plot(app, scale, row, corner.y);
    draw_track(app, scale, corner, kPlotHeight);
    ImGui::PopID();
    ++place;
  }
  if (removed) session.remove_plot(*removed);
}

}  // namespace spar::viewer
