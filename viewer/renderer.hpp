#pragma once

#include "screens.hpp"

namespace spar::viewer {

// ImGui and its OpenGL renderer, for as long as this exists. Needs a current OpenGL context.
class Renderer {
 public:
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // Building leaves lists of triangles, and drawing also has OpenGL paint them.
  static void build_frame(Screens& screens, Pixel framebuffer, float density);
  static void draw_frame(Screens& screens, Pixel framebuffer, float density);
};

InputError no_opengl(const std::string& cause);

}  // namespace spar::viewer
