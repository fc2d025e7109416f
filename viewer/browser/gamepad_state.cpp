// The one function that the viewer uses and Emscripten's GLFW lacks.
#include <GLFW/glfw3.h>

#include <array>

int glfwGetGamepadState(int id, GLFWgamepadstate* state) {
  // Where the browser's standard layout has each of GLFW's buttons.
  constexpr std::array kPlaces{0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
  int buttons = 0;
  int axes = 0;
  const unsigned char* const pressed = glfwGetJoystickButtons(id, &buttons);
  const float* const tilts = glfwGetJoystickAxes(id, &axes);
  if (buttons == 0 || axes < 2) return GLFW_FALSE;
  for (std::size_t button = 0; button < kPlaces.size(); ++button)
    state->buttons[button] = kPlaces[button] < buttons ? pressed[kPlaces[button]] : GLFW_RELEASE;
  state->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = tilts[0];
  state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = tilts[1];
  return GLFW_TRUE;
}
