// The ways to show something. All throw InputError, saying what to do, if there is no display or no OpenGL.
#pragma once

#include "renderer.hpp"

namespace spar::viewer {

// Everything is laid out in points. `density` is the pixels to a point; a window takes its screen's if it has none.
struct Display {
  Pixel size;
  std::optional<float> density;
};

void run_window(Content content, const Display& display);
// These two need no X server.
void write_screenshot(Content content, const Display& display, const fs::path& path);
void write_clip(Content content, const Display& display, Range<Millis> stretch, const fs::path& path);

}  // namespace spar::viewer
