// Emoji, and letters that the pixel font lacks, as textures made from the system's fonts.
#pragma once

#include <imgui.h>

#include <map>
#include <string>

namespace spar::viewer {

struct GlyphPicture {
  ImTextureID texture{};  // Null if no font has it.
  float aspect = 1;       // Width over height.
  bool has_colour = false;
};

class GlyphPictures {
 public:
  // Needs a current OpenGL context, which owns the textures.
  const GlyphPicture& of(std::string_view cluster);

 private:
  std::map<std::string, GlyphPicture, std::less<>> made_;
};

}  // namespace spar::viewer
