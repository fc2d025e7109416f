// The keys that a script or a person can press, and the controls that rules bind them to.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/fields.hpp"

namespace spar {

enum class Key : std::uint8_t { escape, enter, space, tab, shift, up, down, left, right, left_click, right_click };

// Keys past the enumerators above have no meaning of their own, only what rules bind to them.
constexpr auto enum_names(Key /*tag*/) {
  return std::to_array<std::string_view>(
      {"Escape",     "Enter",   "Space",   "Tab",       "Shift", "Up",   "Down",  "Left",  "Right",   "LeftClick",
       "RightClick", "Ctrl",    "Alt",     "Backspace", "A",     "B",    "C",     "D",     "E",       "F",
       "G",          "H",       "I",       "J",         "K",     "L",    "M",     "N",     "O",       "P",
       "Q",          "R",       "S",       "T",         "U",     "V",    "W",     "X",     "Y",       "Z",
       "0",          "1",       "2",       "3",         "4",     "5",    "6",     "7",     "8",       "9",
       "F1",         "F2",      "F3",      "F4",        "F5",    "F6",   "F7",    "F8",    "F9",      "F10",
       "F11",        "F12",     "PadA",    "PadB",      "PadX",  "PadY", "PadLB", "PadRB", "PadBack", "PadStart",
       "PadUp",      "PadDown", "PadLeft", "PadRight"});
}

inline bool has_key(const std::vector<Key>& keys, Key key) { return std::ranges::find(keys, key) != keys.end(); }

struct Bindings {
  std::vector<Key> up;
  std::vector<Key> down;
  std::vector<Key> left;
  std::vector<Key> right;
  std::vector<Key> run;
  std::vector<Key> interact;
  std::vector<Key> cycle_mode;
  std::vector<Key> preferences;
  std::vector<Key> close;
  std::vector<Key> cycle_layout;
  std::vector<Key> slots;  // One for each inventory slot, in order.
  SPAR_FIELDS(Bindings, up, down, left, right, run, interact, cycle_mode, preferences, close, cycle_layout, slots);
};

}  // namespace spar
