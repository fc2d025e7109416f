#define EGL_NO_X11
#include "offscreen.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <stb_image_write.h>

namespace spar::viewer {

Offscreen::Context::Context(Pixel size) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) throw no_opengl("EGL has no surfaceless driver");
  const std::array<EGLint, 7> wanted{
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  eglChooseConfig(display, wanted.data(), &config, 1, &configs);
  eglBindAPI(EGL_OPENGL_API);
  const std::array<EGLint, 5> extent{EGL_WIDTH, size.x, EGL_HEIGHT, size.y, EGL_NONE};
  EGLSurface surface = eglCreatePbufferSurface(display, config, extent.data());
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr);
  if (configs == 0 || context == EGL_NO_CONTEXT || eglMakeCurrent(display, surface, surface, context) == EGL_FALSE) {
    throw no_opengl("EGL cannot make a context");
  }
}

Offscreen::Offscreen(Content content, const Display& display)
    : density(display.density.value_or(1)),
      pixels(whole_pixels_of(Point{display.size} * density)),
      context_(pixels),
      screens(std::move(content), density) {}

void Offscreen::draw(int frames_to_settle) {
  for (int frame = 0; frame < frames_to_settle; ++frame) Renderer::build_frame(screens, pixels, density);
  Renderer::draw_frame(screens, pixels, density);
}

Picture Offscreen::picture() const {
  const auto width = static_cast<std::size_t>(pixels.x);
  Picture picture(width * static_cast<std::size_t>(pixels.y));
  for (int row = 0; row < pixels.y; ++row) {
    glReadPixels(0, pixels.y - 1 - row, pixels.x, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 &picture[width * static_cast<std::size_t>(row)]);
  }
  for (std::uint32_t& pixel : picture) pixel &= 0xffffffU;
  return picture;
}

void write_screenshot(Content content, const Display& display, const fs::path& path) {
  if (content.replay) content.replay->finish_work();
  Offscreen offscreen{std::move(content), display};
  offscreen.draw(4);
  std::vector<std::uint8_t> bytes;
  for (const std::uint32_t pixel : offscreen.picture()) {
    for (const unsigned shift : {16U, 8U, 0U}) bytes.push_back(static_cast<std::uint8_t>(pixel >> shift));
  }
  std::string png;
  const auto append = [](void* out, void* part, int count) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(part), static_cast<std::size_t>(count));
  };
  stbi_write_png_to_func(append, &png, offscreen.pixels.x, offscreen.pixels.y, 3, bytes.data(), offscreen.pixels.x * 3);
  write_file(path, png);
}

// The last frame is held, so that it can be read before the clip starts over.
void write_clip(Content content, const Display& display, Range<Millis> stretch, const fs::path& path) {
  constexpr Millis kFrame = 50_ms;
  constexpr Millis kHeld = 3000_ms;
  Session& session = *content.replay;
  session.finish_work();
  session.transport.seek(stretch.low);
  Offscreen offscreen{std::move(content), display};
  Gif gif{offscreen.pixels};
  for (Millis time = stretch.low; time < stretch.high + kFrame; time += kFrame) {
    session.transport.seek(std::min(time, stretch.high));
    offscreen.draw(time == stretch.low ? 4 : 2);
    gif.add(offscreen.picture(), time < stretch.high ? kFrame : kHeld);
  }
  write_file(path, gif.finish());
}

}  // namespace spar::viewer
