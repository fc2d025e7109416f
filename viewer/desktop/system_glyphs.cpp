// On the desktop, FreeType draws the glyphs that the pixel font lacks.
#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <hb-ft.h>

#include <algorithm>
#include <memory>
#include <string>

#include "paint/glyph_bitmap.hpp"
#include "text/unicode.hpp"

namespace spar::viewer {
namespace {

template <auto Release, class T>
auto owned(T* resource) {
  return std::unique_ptr<T, decltype([](T* each) { Release(each); })>{resource};
}

std::string font_file_for(std::int32_t code_point, bool wants_colour) {
  const auto letters = owned<FcCharSetDestroy>(FcCharSetCreate());
  const auto pattern = owned<FcPatternDestroy>(
      FcNameParse(reinterpret_cast<const FcChar8*>(wants_colour ? "emoji:color=true" : "monospace")));
  FcCharSetAddChar(letters.get(), static_cast<FcChar32>(code_point));
  FcPatternAddCharSet(pattern.get(), FC_CHARSET, letters.get());
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const auto match = owned<FcPatternDestroy>(FcFontMatch(nullptr, pattern.get(), &result));
  FcChar8* file = nullptr;
  if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return "";
  return reinterpret_cast<const char*>(file);
}

// Shaping joins a flag, or an emoji of several parts, into one glyph.
unsigned first_glyph(FT_Face face, std::string_view cluster) {
  const auto font = owned<hb_font_destroy>(hb_ft_font_create_referenced(face));
  const auto buffer = owned<hb_buffer_destroy>(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), cluster.data(), static_cast<int>(cluster.size()), 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(font.get(), buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* const glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  return count > 0 ? glyphs->codepoint : 0;
}

GlyphBitmap bitmap_of(const FT_GlyphSlotRec& glyph) {
  const FT_Bitmap& bitmap = glyph.bitmap;
  const bool has_colour = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
  const int width = has_colour ? static_cast<int>(bitmap.width) : std::max(static_cast<int>(glyph.advance.x / 64), 1);
  const int height = has_colour ? static_cast<int>(bitmap.rows) : kLetterCell;
  const int left = has_colour ? 0 : glyph.bitmap_left;
  const int top = has_colour ? 0 : kLetterBaseline - glyph.bitmap_top;
  std::vector<std::uint8_t> pixels;
  for (int y = -top; y < height - top; ++y) {
    for (int x = -left; x < width - left; ++x) {
      const bool is_inside =
          x >= 0 && y >= 0 && x < static_cast<int>(bitmap.width) && y < static_cast<int>(bitmap.rows);
      const std::uint8_t* const row = is_inside ? bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch : nullptr;
      if (is_inside && has_colour) {
        const std::uint8_t* const bgra = row + std::ptrdiff_t{x} * 4;
        pixels.insert(pixels.end(), {bgra[2], bgra[1], bgra[0], bgra[3]});
      } else {
        pixels.insert(pixels.end(), {255, 255, 255, is_inside ? row[x] : std::uint8_t{0}});
      }
    }
  }
  return {width, height, has_colour, std::move(pixels)};
}

}  // namespace

GlyphBitmap glyph_bitmap(std::string_view cluster, bool wants_colour) {
  std::string_view rest = cluster;
  const std::int32_t first = take_code_point(rest);
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return {};
  const auto owner = owned<FT_Done_FreeType>(library);
  FT_Face face = nullptr;
  if (FT_New_Face(library, font_file_for(first, wants_colour).c_str(), 0, &face) != 0) return {};
  FT_HAS_FIXED_SIZES(face) ? FT_Select_Size(face, 0) : FT_Set_Pixel_Sizes(face, 0, kLetterSize);
  const unsigned glyph = first_glyph(face, cluster);
  if (glyph == 0 || FT_Load_Glyph(face, glyph, FT_LOAD_COLOR | FT_LOAD_RENDER) != 0) return {};
  return bitmap_of(*face->glyph);
}

}  // namespace spar::viewer
