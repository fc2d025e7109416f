// Text in the pixel font, with emoji and other scripts in line.
#pragma once

#include <vector>

#include "paint/glyph_pictures.hpp"

namespace spar::viewer {

// A size is the height of a line in points. A letter is 0.4 of that wide.
constexpr float kPanelTextSize = 20;

class Typeface {
 public:
  // Adds the font to ImGui's atlas, as its default, with so many pixels to a point.
  explicit Typeface(float density);

  static float width(std::string_view text, float size);
  void draw(ImDrawList& list, ImVec2 corner, float size, ImU32 colour, std::string_view text);
  // As large as fits in the square. Only its alpha tints a colour glyph.
  void draw_glyph(ImDrawList& list, ImVec2 centre, float side, ImU32 colour, std::string_view cluster);

 private:
  float density_;
  std::vector<ImFont*> fonts_;
  GlyphPictures pictures_;
};

}  // namespace spar::viewer
