// The two ways to show something. Both throw InputError, saying what to do, if there is no display or no OpenGL.
#pragma once

#include "screens.hpp"

namespace spar::viewer {

void run_window(Content content, Pixel size);
// Needs no X server.
void write_screenshot(Content content, Pixel size, const fs::path& path);

// ImGui and its OpenGL renderer, for as long as this exists. Needs a current OpenGL context.
class Renderer {
 public:
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  static void draw_frame(Screens& screens, Pixel framebuffer);
};

InputError no_opengl(const std::string& cause);

}  // namespace spar::viewer
