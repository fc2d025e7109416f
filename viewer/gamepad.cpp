#include "gamepad.hpp"

#include <GLFW/glfw3.h>

namespace spar::viewer {

void read_gamepad(Takeover& takeover) {
  constexpr float kDeadZone = 0.4F;
  GLFWgamepadstate pad{};
  for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST && glfwGetGamepadState(id, &pad) == GLFW_FALSE;) ++id;
  const auto pass_on = [&](const char* name, int button, float tilt = 0) {
    takeover.set_key(name, pad.buttons[button] == GLFW_PRESS || tilt > kDeadZone);
  };
  pass_on("PadA", GLFW_GAMEPAD_BUTTON_A);
  pass_on("PadB", GLFW_GAMEPAD_BUTTON_B);
  pass_on("PadX", GLFW_GAMEPAD_BUTTON_X);
  pass_on("PadY", GLFW_GAMEPAD_BUTTON_Y);
  pass_on("PadLB", GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
  pass_on("PadRB", GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER);
  pass_on("PadBack", GLFW_GAMEPAD_BUTTON_BACK);
  pass_on("PadStart", GLFW_GAMEPAD_BUTTON_START);
  pass_on("PadUp", GLFW_GAMEPAD_BUTTON_DPAD_UP, -pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
  pass_on("PadDown", GLFW_GAMEPAD_BUTTON_DPAD_DOWN, pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
  pass_on("PadLeft", GLFW_GAMEPAD_BUTTON_DPAD_LEFT, -pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X]);
  pass_on("PadRight", GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X]);
}

}  // namespace spar::viewer
