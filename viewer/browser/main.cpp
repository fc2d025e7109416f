// The viewer in a page. Emscripten's GLFW turns the page's events into those of a window.
#include <GLFW/glfw3.h>
#include <emscripten.h>

#include "dom.hpp"
#include "imgui_input.hpp"
#include "renderer.hpp"
#include "shared_replay.hpp"

namespace spar::viewer {
namespace {

GLFWwindow* open_canvas() {
  glfwInit();
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  GLFWwindow* const window = glfwCreateWindow(dom::size().x, dom::size().y, "", nullptr, nullptr);
  if (window == nullptr) throw InputError("this browser has no WebGL 2", "turn it on, or use another browser");
  glfwMakeContextCurrent(window);
  return window;
}

// GLFW names a key by the letter on it here, and only the browser's event says where it is.
int place_of(int key, const dom::val& event) {
  const std::string code = event["code"].isString() ? event["code"].as<std::string>() : "";
  return code.starts_with("Key") || code.starts_with("Digit") ? code.back() : key;
}

class BrowserWindow {
 public:
  explicit BrowserWindow(std::unique_ptr<Session> session)
      : replay_(*session), screens_({.replay = std::move(session)}, dom::density()) {
    ImGui::GetIO().SetClipboardTextFn = [](void* /*data*/, const char* text) { dom::copy_to_clipboard(text); };
  }

  // While nothing happens, it draws only a few frames a second.
  void run_frame() {
    const double now = glfwGetTime();
    if (!input_.needs_frames() && !screens_.is_moving() && now - last_frame_ < 0.1) return;
    screens_.pass_time(std::min(now - std::exchange(last_frame_, now), 0.25));
    replay_.follow_address(now);
    replay_.download_new_files();
    const Pixel size = dom::size();
    if (std::exchange(size_, size) != size) glfwSetWindowSize(window_, size.x, size.y);
    input_.begin_frame(1 / dom::density());
    Renderer::draw_frame(screens_, size, dom::density());
    screens_.work_for(0.01);
  }

 private:
  void on_key(int key, int action, int modifiers) {
    const dom::val event = dom::val::global("event");
    const bool has_control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
    const int held = (modifiers & GLFW_MOD_SHIFT) | (has_control ? GLFW_MOD_CONTROL : 0);
    const bool is_shortcut = std::ranges::any_of(
        shortcuts(), [&](const Shortcut& each) { return each.key == key && each.modifiers == held; });
    // The browser has uses of its own for these.
    if (is_shortcut && (has_control || key >= GLFW_KEY_F1)) event.call<void>("preventDefault");
    if (key == GLFW_KEY_C && has_control && action == GLFW_PRESS && !ImGui::GetIO().WantTextInput) {
      replay_.copy_address();
    } else {
      screens_.on_key({place_of(key, event), key, action, held});
    }
  }

  GLFWwindow* window_ = open_canvas();
  Renderer renderer_;
  SharedReplay replay_;
  Screens screens_;
  ImGuiInput input_{window_,
                    [this](int key, int /*scancode*/, int action, int modifiers) { on_key(key, action, modifiers); }};
  Pixel size_;
  double last_frame_ = 0;
};

void showing_errors(void (*work)()) {
  try {
    work();
  } catch (const std::exception& error) {
    emscripten_cancel_main_loop();
    dom::show_message(error.what());
  }
}

BrowserWindow& browser_window() {
  static BrowserWindow window{open_shared_trace()};
  return window;
}

}  // namespace
}  // namespace spar::viewer

int main() {
  using namespace spar::viewer;
  showing_errors([] { dom::show_message(""); });
  emscripten_set_main_loop([] { showing_errors([] { browser_window().run_frame(); }); }, 0, false);
}
