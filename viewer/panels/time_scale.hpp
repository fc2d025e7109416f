// What the timeline's rows share.
#pragma once

#include <cmath>

#include "panels/panels.hpp"

namespace spar::viewer {

constexpr float kNameWidth = 170;
constexpr float kPlotHeight = 58;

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

// The part of a row to the right of its name, which scrubs, loops, pans and zooms.
void draw_track(App& app, const TimeScale& scale, Point corner, float height);

void draw_plots(App& app, const TimeScale& scale);
void draw_lanes(App& app, const TimeScale& scale);
float height_of_lanes(App& app);

}  // namespace spar::viewer
