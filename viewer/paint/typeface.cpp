#include "paint/typeface.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/unicode.hpp"

namespace spar::viewer {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): deducing a std::array this long takes minutes.
constexpr unsigned char kPixelFont[] = {
#include "pixel_font.inc"
};

#if IMGUI_VERSION_NUM < 19200
// A font is drawn for one size, so there is one for each that is common.
constexpr std::array kFontSizes{kPanelTextSize, 12.5F, 15.0F, 25.0F, 30.0F, 50.0F};
float density_to_draw_for(float density) { return density; }
float size_of(const ImFont& font) { return font.FontSize; }
bool has_glyph(ImFont& font, ImWchar letter) { return font.FindGlyphNoFallback(letter) != nullptr; }
#else
// A font is drawn for each size and density as it is needed.
constexpr std::array kFontSizes{kPanelTextSize};
float density_to_draw_for(float /*density*/) { return 1; }
float size_of(const ImFont& font) { return font.LegacySize; }
bool has_glyph(ImFont& font, ImWchar letter) { return font.IsGlyphInFont(letter); }
#endif

bool is_in_font(ImFont& font, std::string_view cluster) {
  while (!cluster.empty()) {
    const std::int32_t code_point = take_code_point(cluster);
    if (code_point < 0 || code_point > 0xffff || !has_glyph(font, static_cast<ImWchar>(code_point))) return false;
  }
  return true;
}

}  // namespace

Typeface::Typeface(float density) : density_(density_to_draw_for(density)) {
  static constexpr std::array<ImWchar, 7> kRanges{0x20, 0x36f, 0x1e00, 0x1eff, 0x2010, 0x2026, 0};
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImGui::GetIO().FontGlobalScale = 1 / density_;
  for (const float size : kFontSizes) {
    fonts_.push_back(ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<unsigned char*>(kPixelFont), sizeof kPixelFont, size * density_, &config, kRanges.data()));
  }
}

float Typeface::width(std::string_view text, float size) {
  return static_cast<float>(display_width(text)) * size * 0.4F;
}

void Typeface::draw(ImDrawList& list, ImVec2 corner, float size, ImU32 colour, std::string_view text) {
  ImFont* const font =
      std::ranges::min(fonts_, {}, [&](const ImFont* each) { return std::abs(size_of(*each) - size * density_); });
  while (!text.empty() && corner.x < list.GetClipRectMax().x) {
    const std::string_view cluster = take_cluster(text);
    const float advance = width(cluster, size);
    if (is_in_font(*font, cluster)) {
      list.AddText(font, size, corner, colour, cluster.data(), cluster.data() + cluster.size());
    } else {
      const float side = pictures_.of(cluster).has_colour ? advance : size * 0.9F;
      draw_glyph(list, {corner.x + advance / 2, corner.y + size / 2}, side, colour, cluster);
    }
    corner.x += advance;
  }
}

void Typeface::draw_glyph(ImDrawList& list, ImVec2 centre, float side, ImU32 colour, std::string_view cluster) {
  const GlyphPicture& picture = pictures_.of(cluster);
  const ImVec2 half{side / 2 * std::min(picture.aspect, 1.0F), side / 2 / std::max(picture.aspect, 1.0F)};
  const ImVec2 low{centre.x - half.x, centre.y - half.y};
  const ImVec2 high{centre.x + half.x, centre.y + half.y};
  if (picture.texture == ImTextureID{}) {
    list.AddRect(low, high, colour);
  } else {
    list.AddImage(picture.texture, low, high, {0, 0}, {1, 1}, picture.has_colour ? colour | ~IM_COL32_A_MASK : colour);
  }
}

}  // namespace spar::viewer
