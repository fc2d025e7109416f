#include "paint/glyph_pictures.hpp"

#include <bit>

#include "opengl.hpp"
#include "paint/glyph_bitmap.hpp"
#include "text/unicode.hpp"

namespace spar::viewer {
namespace {

GlyphPicture upload(const GlyphBitmap& bitmap) {
  if (bitmap.rgba.empty()) return {};
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               bitmap.rgba.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  return {std::bit_cast<ImTextureID>(std::uintptr_t{texture}),
          static_cast<float>(bitmap.width) / static_cast<float>(bitmap.height), bitmap.has_colour};
}

GlyphPicture render(std::string_view cluster) {
  std::string_view rest = cluster;
  const std::int32_t first = take_code_point(rest);
  const bool wants_colour =
      first >= 0x1f000 || (first >= 0x2300 && first < 0x2c00 && first != 0x2026) || cluster.ends_with("\ufe0f");
  return first < 0 ? GlyphPicture{} : upload(glyph_bitmap(cluster, wants_colour));
}

}  // namespace

const GlyphPicture& GlyphPictures::of(std::string_view cluster) {
  const auto found = made_.find(cluster);
  return found != made_.end() ? found->second : made_.emplace(cluster, render(cluster)).first->second;
}

}  // namespace spar::viewer
