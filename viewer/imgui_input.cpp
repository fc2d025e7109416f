#include "imgui_input.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <set>

namespace spar::viewer {

ImGuiInput::ImGuiInput(GLFWwindow* window, OnKey on_key) : window_(window), on_key_(std::move(on_key)) {
  glfwSetWindowUserPointer(window, this);
  // ImGui's backend calls the callbacks that it finds, and those that are set later replace its own.
  const auto wake_up = [](GLFWwindow* source, auto... /*details*/) { woken(source); };
  glfwSetMouseButtonCallback(window, wake_up);
  glfwSetScrollCallback(window, wake_up);
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int scancode, int action, int modifiers) {
    ImGuiInput& input = woken(source);
    input.on_key_(key, scancode, action, modifiers);
    if (action != GLFW_REPEAT) input.unheard_keys_.push_back({key, scancode, action, modifiers});
  });
#if IMGUI_VERSION_NUM < 18700
  glfwSetCursorPosCallback(window, wake_up);
#else
  glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
    const double points = woken(source).points_;
    ImGui_ImplGlfw_CursorPosCallback(source, x * points, y * points);
  });
#endif
}

ImGuiInput::~ImGuiInput() { ImGui_ImplGlfw_Shutdown(); }

ImGuiInput& ImGuiInput::woken(GLFWwindow* window) {
  auto& input = *static_cast<ImGuiInput*>(glfwGetWindowUserPointer(window));
  input.frames_owed_ = kFramesToSettle;
  return input;
}

void ImGuiInput::begin_frame(float points) {
  points_ = points;
  frames_owed_ = unheard_keys_.empty() ? std::max(frames_owed_ - 1, 0) : kFramesToSettle;
  // ImGui 1.86 misses a key that goes down and up between two frames, so it hears of one change to each in a frame.
  for (std::set<int> changed; !unheard_keys_.empty() && changed.insert(unheard_keys_.front()[0]).second;
       unheard_keys_.pop_front()) {
    const auto [key, scancode, action, modifiers] = unheard_keys_.front();
    ImGui_ImplGlfw_KeyCallback(window_, key, scancode, action, modifiers);
  }
  ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700
  if (ImVec2& pointer = ImGui::GetIO().MousePos; ImGui::IsMousePosValid())
    pointer = {pointer.x * points_, pointer.y * points_};
#endif
}

}  // namespace spar::viewer
