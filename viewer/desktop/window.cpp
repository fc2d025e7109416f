#include <GLFW/glfw3.h>

#include <memory>

#include "backends.hpp"
#include "console.hpp"
#include "imgui_input.hpp"

namespace spar::viewer {
namespace {

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "GLFW gives no reason";
}

GLFWwindow* open_window() {
  if (glfwInit() == GLFW_FALSE) {
    throw InputError("there is no display to open a window on (" + glfw_error() + ")",
                     "run it on a desktop or over `ssh -X`, or add --screenshot FILE.png, which needs none");
  }
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  GLFWwindow* const window = glfwCreateWindow(320, 400, "spar-viewer", nullptr, nullptr);
  if (window == nullptr) throw no_opengl(glfw_error());
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  return window;
}

float density_of(GLFWwindow* window, const Display& display) {
  float of_screen = 1;
  glfwGetWindowContentScale(window, &of_screen, nullptr);
  return display.density.value_or(std::max(of_screen, 1.0F));
}

// Some systems place windows and the pointer in pixels, and others in points.
float pixels_to_a_unit(GLFWwindow* window) {
  int units = 0;
  int pixels = 0;
  glfwGetWindowSize(window, &units, nullptr);
  glfwGetFramebufferSize(window, &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

void show_window(GLFWwindow* window, const Display& display) {
  const float units = density_of(window, display) / pixels_to_a_unit(window);
  Pixel size = whole_pixels_of(Point{display.size} * units);
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
    Pixel room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (room.x > 0) size = {std::min(size.x, room.x), std::min(size.y, room.y)};
  }
  const Pixel least = whole_pixels_of(Point{320, 400} * units);
  glfwSetWindowSizeLimits(window, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowSize(window, size.x, size.y);
  glfwShowWindow(window);
}

fs::path panes_file() {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing sets the environment.
  const char* const config = std::getenv("XDG_CONFIG_HOME");
  const char* const home = std::getenv("HOME");
  // NOLINTEND(concurrency-mt-unsafe)
  const fs::path folder =
      config != nullptr && *config != 0 ? config : fs::path{home != nullptr ? home : ""} / ".config";
  return folder / "spar" / "viewer.json";
}

// Without the file, the viewer only lays itself out as it does at first.
PaneSizes read_panes() {
  try {
    return parse_pane_sizes(read_file(panes_file(), kMebibyte));
  } catch (const InputError&) {
    return {};
  }
}

void write_panes(const PaneSizes& panes) {
  try {
    write_file(panes_file(), pane_sizes_text(panes));
  } catch (const InputError& error) {
    cli::print_error(error.what());
  }
}

void run_frames(GLFWwindow* window, Screens& screens, const Display& display) {
  ImGuiInput input{window, [&](int key, int scancode, int action, int modifiers) {
                     screens.on_key({key, letter_of_key(key, glfwGetKeyName(key, scancode)), action, modifiers});
                   }};
  std::string title;
  PaneSizes kept = screens.panes = read_panes();
  double last_frame = glfwGetTime();
  double last_reload = last_frame;
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    glfwWaitEventsTimeout(screens.is_moving() || input.needs_frames() ? 0.001 : 0.1);
    const double now = glfwGetTime();
    screens.pass_time(std::min(now - std::exchange(last_frame, now), 0.25));
    if (now - last_reload > 0.3) {
      screens.reload_if_changed();
      last_reload = now;
    }
    Pixel framebuffer;
    glfwGetFramebufferSize(window, &framebuffer.x, &framebuffer.y);
    const float density = density_of(window, display);
    input.begin_frame(pixels_to_a_unit(window) / density);
    Renderer::draw_frame(screens, framebuffer, density);
    glfwSwapBuffers(window);
    if (std::exchange(title, screens.title()) != screens.title()) glfwSetWindowTitle(window, title.c_str());
    if (!ImGui::IsAnyMouseDown() && std::exchange(kept, screens.panes) != screens.panes) write_panes(kept);
    screens.work_for(0.02);
  }
}

}  // namespace

void run_window(Content content, const Display& display) {
  const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window{open_window(), [](GLFWwindow*) { glfwTerminate(); }};
  show_window(window.get(), display);
  const Renderer renderer;
  Screens screens{std::move(content), density_of(window.get(), display)};
  run_frames(window.get(), screens, display);
}

}  // namespace spar::viewer
