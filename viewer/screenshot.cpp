#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <stb_image_write.h>

#include "backends.hpp"

namespace spar::viewer {
namespace {

void make_offscreen_context(Pixel size) {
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

std::string framebuffer_as_png(Pixel size) {
  std::vector<unsigned char> pixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * 3);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  std::string png;
  const auto append = [](void* out, void* bytes, int count) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(append, &png, size.x, size.y, 3, pixels.data(), size.x * 3);
  return png;
}

}  // namespace

void write_screenshot(Content content, Pixel size, const fs::path& path) {
  make_offscreen_context(size);
  const Renderer renderer;
  Screens screens{std::move(content)};
  ImGui::GetIO().DisplaySize = Point{size};
  // ImGui takes a few frames to settle the sizes of its tables and lists.
  for (int frame = 0; frame < 5; ++frame) Renderer::draw_frame(screens, size);
  write_file(path, framebuffer_as_png(size));
}

}  // namespace spar::viewer
