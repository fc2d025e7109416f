// The keyboard. Keys come straight from GLFW, because ImGui 1.86 drops quick taps and 1.90 has another key API.
#pragma once

#include <span>

#include "app.hpp"

namespace spar::viewer {

struct Shortcut {
  const char* keys;
  int key;
  int modifiers;
  const char* help;
  void (*run)(App& app);
  bool works_in_takeover = false;
};

std::span<const Shortcut> shortcuts();
const Shortcut& shortcut_for(std::string_view keys);

// The arguments are those of GLFW's key callback.
void on_key(App& app, int key, int action, int modifiers);
void confirm_dialog(App& app);

}  // namespace spar::viewer
