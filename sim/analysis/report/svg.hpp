// Just enough SVG for charts. Styles are attributes, so a chart can be cut out of its page.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "text/escape.hpp"

namespace spar {

// Okabe and Ito's colours, which colour-blind readers can tell apart.
inline constexpr std::array kSeriesColours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                           "#e69f00", "#56b4e9", "#000000", "#888888"};

struct Edges {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

// Maps values onto pixels, with ticks at round numbers that cover them.
class Scale {
 public:
  Scale(double low, double high, double from_pixel, double to_pixel, double least_step = 0);
  [[nodiscard]] double operator()(double value) const {
    return from_ + (value - low_) / (high_ - low_) * (to_ - from_);
  }
  [[nodiscard]] std::vector<double> ticks() const;

 private:
  double step_;
  double low_;
  double high_;
  double from_;
  double to_;
};

class Svg {
 public:
  Svg(double width, double height, std::string_view description);

  void line(const Edges& ends, std::string_view colour, double width = 1);
  // `tip` shows on hover.
  void rect(const Edges& box, std::string_view fill, std::string_view tip = "");
  void dot(double x, double y, std::string_view fill, std::string_view tip);
  void polyline(const std::vector<std::array<double, 2>>& points, std::string_view colour);
  void area(const std::vector<std::array<double, 2>>& points, std::string_view colour);
  // `anchor` is start, middle or end. Text longer than `most_letters` is cut short, and whole on hover.
  void text(double x, double y, std::string_view words, std::string_view anchor = "middle", int most_letters = 80,
            std::string_view colour = "#333333");
  // Makes whatever `draw` adds a link to an element of the page.
  template <class Draw>
  void link(std::string_view id, const Draw& draw) {
    body_.append("<a href=\"#").append(id).append("\">");
    draw();
    body_ += "</a>";
  }

  [[nodiscard]] std::string finish() const { return body_ + "</svg>\n"; }

 private:
  std::string body_;
};

}  // namespace spar
