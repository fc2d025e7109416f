// Drawing with no display.
#pragma once

#include "backends.hpp"
#include "gif.hpp"

namespace spar::viewer {

class Offscreen {
 public:
  Offscreen(Content content, const Display& display);

  // ImGui takes a few frames to settle the sizes of its tables and lists, which are built and not drawn.
  void draw(int frames_to_settle);
  [[nodiscard]] Picture picture() const;

  const float density;
  const Pixel pixels;

 private:
  struct Context {
    explicit Context(Pixel size);
  };

  Context context_;
  Renderer renderer_;

 public:
  Screens screens;
};

}  // namespace spar::viewer
