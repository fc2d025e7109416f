// Passes a GLFW window's keys and pointer on to ImGui, for as long as this exists.
#pragma once

#include <array>
#include <deque>
#include <functional>

struct GLFWwindow;

namespace spar::viewer {

class ImGuiInput {
 public:
  // It hears of each key at once, in GLFW's numbers.
  using OnKey = std::function<void(int key, int scancode, int action, int modifiers)>;

  // Needs an ImGui context. It takes the window's user pointer.
  ImGuiInput(GLFWwindow* window, OnKey on_key);
  ~ImGuiInput();
  ImGuiInput(const ImGuiInput&) = delete;
  ImGuiInput& operator=(const ImGuiInput&) = delete;

  // Whether ImGui has yet to act on some input, which takes it a few frames.
  [[nodiscard]] bool needs_frames() const { return frames_owed_ > 0; }

  // `points` is how many there are to a unit of the window's own.
  void begin_frame(float points);

 private:
  static constexpr int kFramesToSettle = 4;

  static ImGuiInput& woken(GLFWwindow* window);

  GLFWwindow* window_;
  OnKey on_key_;
  std::deque<std::array<int, 4>> unheard_keys_;
  float points_ = 1;
  int frames_owed_ = kFramesToSettle;
};

}  // namespace spar::viewer
