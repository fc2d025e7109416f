// What the viewer asks of the page around it.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>

#include "core/base/units.hpp"

namespace spar::viewer::dom {

using emscripten::val;

val new_element(const char* tag);

// The bytes of the trace that the page holds.
std::string trace();

// As text, over the canvas. Empty text takes it away.
void show_message(const std::string& text);

// The screen's pixels to a point, and the page's size in pixels.
float density();
Pixel size();

// The address's `#at=500ms`, and the like.
std::string fragment();
void replace_fragment(const std::string& fragment);
std::string address();

void copy_to_clipboard(const std::string& text);
void download(const std::string& name, const std::string& text);

}  // namespace spar::viewer::dom
