#include "paint/surface.hpp"

#include "core/base/random.hpp"

namespace spar::viewer {
namespace {

// Below zero darkens the pixel, and above lightens it.
float shade_of(const Style& style, Pixel at, Pixel size) {
  const std::uint64_t noise = scramble(static_cast<std::uint64_t>(at.x) * 977 + static_cast<std::uint64_t>(at.y) + 1);
  const bool is_edge = at.x == 0 || at.y == 0 || at.x == size.x - 1 || at.y == size.y - 1;
  if (style.decoration == Decoration::outline && is_edge) return 0.8F;
  if (style.decoration == Decoration::shine && at.y == 1 && !is_edge) return 0.6F;
  if (style.decoration == Decoration::sparkles && noise % 41 == 0 && !is_edge) return 0.85F;
  const bool is_woven = (style.pattern == Weave::stripes && (at.x + at.y) / 3 % 2 == 0) ||
                        (style.pattern == Weave::checks && (at.x / 3 + at.y / 3) % 2 == 0) ||
                        (style.pattern == Weave::dots && at.x % 4 == 1 && at.y % 4 == 1);
  const bool is_dithered = (style.dither == Dither::ordered && (at.x + at.y) % 2 == 0) ||
                           (style.dither == Dither::noise && (noise >> 20U) % 3 == 0);
  const float slope =
      style.pattern == Weave::gradient ? 0.4F * static_cast<float>(at.y) / static_cast<float>(size.y) : 0;
  return -slope - (is_woven ? 0.18F : 0) - (is_dithered ? 0.12F : 0);
}

}  // namespace

void paint_texture(const Canvas& canvas, const Frame& frame, const Style& style, float grain, float alpha,
                   const std::function<bool(Point)>& covers) {
  if (style.pattern <= Weave::solid && style.dither <= Dither::none && style.decoration <= Decoration::none) return;
  constexpr float kMostPixelsAcross = 200;
  grain = std::max(grain, std::max(frame.size.x, frame.size.y) / kMostPixelsAcross);
  const Pixel size{static_cast<int>(frame.size.x / grain), static_cast<int>(frame.size.y / grain)};
  for (Pixel at; at.y < size.y; ++at.y) {
    for (at.x = 0; at.x < size.x; ++at.x) {
      const Frame pixel{frame.corner + Point{at} * grain, {grain, grain}};
      const float shade = shade_of(style, at, size);
      if (shade != 0 && (!covers || covers(pixel.centre())))
        canvas.fill(pixel, ink_of(shade > 0 ? 0xffffff : 0x000000, std::abs(shade) * alpha));
    }
  }
}

}  // namespace spar::viewer
