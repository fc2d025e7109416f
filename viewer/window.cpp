#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>

#include <memory>

#include "backends.hpp"

namespace spar::viewer {
namespace {

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "GLFW gives no reason";
}

GLFWwindow* open_window(Pixel size) {
  if (glfwInit() == GLFW_FALSE) {
    throw InputError("there is no display to open a window on (" + glfw_error() + ")",
                     "run it on a desktop or over `ssh -X`, or add --screenshot FILE.png, which needs none");
  }
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
    Pixel room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (room.x > 0) size = {std::min(size.x, room.x), std::min(size.y, room.y)};
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  GLFWwindow* const window = glfwCreateWindow(size.x, size.y, "spar-viewer", nullptr, nullptr);
  if (window == nullptr) throw no_opengl(glfw_error());
  glfwSetWindowSizeLimits(window, 320, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  return window;
}

void run_frames(GLFWwindow* window, Screens& screens) {
  std::string title;
  double last_frame = glfwGetTime();
  double last_reload = last_frame;
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    glfwWaitEventsTimeout(screens.is_moving() ? 0.004 : 0.1);
    const double now = glfwGetTime();
    screens.pass_time(std::min(now - std::exchange(last_frame, now), 0.25));
    if (now - last_reload > 0.3) {
      screens.reload_if_changed();
      last_reload = now;
    }
    Pixel framebuffer;
    glfwGetFramebufferSize(window, &framebuffer.x, &framebuffer.y);
    ImGui_ImplGlfw_NewFrame();
    Renderer::draw_frame(screens, framebuffer);
    glfwSwapBuffers(window);
    if (std::exchange(title, screens.title()) != screens.title()) glfwSetWindowTitle(window, title.c_str());
  }
}

}  // namespace

void run_window(Content content, Pixel size) {
  const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window{open_window(size),
                                                                  [](GLFWwindow*) { glfwTerminate(); }};
  const Renderer renderer;
  Screens screens{std::move(content)};
  glfwSetWindowUserPointer(window.get(), &screens);
  // ImGui's backend, installed second, passes each key on to this.
  glfwSetKeyCallback(window.get(), [](GLFWwindow* source, int key, int /*scancode*/, int action, int modifiers) {
    static_cast<Screens*>(glfwGetWindowUserPointer(source))->on_key(key, action, modifiers);
  });
  ImGui_ImplGlfw_InitForOpenGL(window.get(), true);
  const std::unique_ptr<Screens, void (*)(Screens*)> backend{&screens, [](Screens*) { ImGui_ImplGlfw_Shutdown(); }};
  run_frames(window.get(), screens);
}

}  // namespace spar::viewer
