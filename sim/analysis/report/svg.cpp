#include "report/svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/unicode.hpp"

namespace spar {
namespace {

// 1, 2 or 5 times a power of ten, for about five ticks.
double round_step(double span) {
  double power = 1e-6;
  while (power * 25 < span) power *= 10;
  if (power * 6 >= span) return power;
  return power * 12 >= span ? power * 2 : power * 5;
}

std::string tip_element(std::string_view tip) {
  return tip.empty() ? "" : "<title>" + markup_escaped(tip) + "</title>";
}

std::string point_list(const std::vector<std::array<double, 2>>& points) {
  std::string list;
  for (const auto& [x, y] : points) list += fmt::format("{:.1f},{:.1f} ", x, y);
  return list;
}

}  // namespace

Scale::Scale(double low, double high, double from_pixel, double to_pixel, double least_step)
    : step_(std::max(round_step(high > low ? high - low : std::max(std::abs(high), 1.0) / 4), least_step)),
      low_(std::floor(low / step_ + 1e-9) * step_),
      high_(std::max(std::ceil(high / step_ - 1e-9) * step_, low_ + step_)),
      from_(from_pixel),
      to_(to_pixel) {}

std::vector<double> Scale::ticks() const {
  std::vector<double> values;
  for (int index = 0; index <= std::lround((high_ - low_) / step_); ++index) values.push_back(low_ + step_ * index);
  return values;
}

Svg::Svg(double width, double height, std::string_view description)
    : body_(fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" role="img" aria-label="{2}" font-family="sans-serif" font-size="12">)"
          R"(<rect width="100%" height="100%" fill="#ffffff"/>)",
          width, height, markup_escaped(description))) {}

void Svg::line(const Edges& ends, std::string_view colour, double width) {
  body_ += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}"/>)", ends.left, ends.top,
                       ends.right, ends.bottom, colour, width);
}

void Svg::rect(const Edges& box, std::string_view fill, std::string_view tip) {
  body_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}">{}</rect>)", box.left,
                       box.top, std::max(box.right - box.left, 0.0), std::max(box.bottom - box.top, 0.0), fill,
                       tip_element(tip));
}

void Svg::dot(double x, double y, std::string_view fill, std::string_view tip) {
  body_ +=
      fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5" fill="{}">{}</circle>)", x, y, fill, tip_element(tip));
}

void Svg::polyline(const std::vector<std::array<double, 2>>& points, std::string_view colour) {
  body_ +=
      fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2"/>)", point_list(points), colour);
}

void Svg::area(const std::vector<std::array<double, 2>>& points, std::string_view colour) {
  body_ += fmt::format(R"(<polygon points="{}" fill="{}" opacity="0.25"/>)", point_list(points), colour);
}

void Svg::text(double x, double y, std::string_view words, std::string_view anchor, int most_letters,
               std::string_view colour) {
  const std::string whole = printable(words);
  std::string_view rest = whole;
  for (int letters = 0; letters < most_letters && !rest.empty(); ++letters) take_code_point(rest);
  const std::string shown =
      markup_escaped(whole.substr(0, whole.size() - rest.size())) + (rest.empty() ? "" : "…" + tip_element(whole));
  body_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}" pointer-events="{}">{}</text>)", x, y,
                       anchor, colour, rest.empty() ? "none" : "auto", shown);
}

}  // namespace spar
