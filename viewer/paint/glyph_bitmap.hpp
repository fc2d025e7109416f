// One character, drawn in the system's fonts. The desktop and the browser each have their own way to do it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace spar::viewer {

// A colour glyph fills its bitmap. A letter is white, and stands on the baseline of a cell, so that it lines up with
// its neighbours.
constexpr int kLetterCell = 40;
constexpr int kLetterSize = 30;
constexpr int kLetterBaseline = 32;

struct GlyphBitmap {
  int width = 0;
  int height = 0;
  bool has_colour = false;
  std::vector<std::uint8_t> rgba;  // Empty if no font has it.
};

GlyphBitmap glyph_bitmap(std::string_view cluster, bool wants_colour);

}  // namespace spar::viewer
