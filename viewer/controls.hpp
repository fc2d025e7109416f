// The keyboard. Keys come straight from GLFW, because ImGui 1.86 drops quick taps and 1.90 has another key API.
#pragma once

#include <span>

#include "app.hpp"

namespace spar::viewer {

// In GLFW's numbers.
struct KeyEvent {
  int place = 0;  // The key that stands there on a US keyboard.
  int letter =
      0;  // The one that has on it what this key has. The same as `place`, unless that is a Latin letter or a sign.
  int action = 0;
  int modifiers = 0;
};

// `name` is what the layout prints on the key, or null.
int letter_of_key(int place, const char* name);

struct Shortcut {
  const char* keys = "";
  int key = 0;
  int modifiers = 0;
  const char* help = "";
  void (*run)(App& app) = nullptr;
  bool works_in_takeover = false;
};

std::span<const Shortcut> shortcuts();
const Shortcut& shortcut_for(std::string_view keys);

void on_key(App& app, const KeyEvent& event);
void confirm_dialog(App& app);

}  // namespace spar::viewer
