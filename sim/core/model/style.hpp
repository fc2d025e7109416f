// How a surface of the HUD, or an ability's effects, look. An axis that is left to inherit takes the fallback's value.
#pragma once

#include "core/base/units.hpp"

namespace spar {

SPAR_ENUM(Weave, inherit, solid, stripes, checks, dots, gradient);
SPAR_ENUM(Dither, inherit, none, ordered, noise);
SPAR_ENUM(Decoration, inherit, none, outline, shine, sparkles);

struct Style {
  Weave pattern = Weave::inherit;
  Colour colour;  // With no alpha, it inherits.
  Dither dither = Dither::inherit;
  Decoration decoration = Decoration::inherit;
  Percent brightness = kWhole;
  SPAR_FIELDS(Style, pattern, colour, dither, decoration, brightness);

  [[nodiscard]] constexpr Style over(const Style& fallback) const {
    return {.pattern = pattern != Weave::inherit ? pattern : fallback.pattern,
            .colour = colour != Colour{} ? colour : fallback.colour,
            .dither = dither != Dither::inherit ? dither : fallback.dither,
            .decoration = decoration != Decoration::inherit ? decoration : fallback.decoration,
            .brightness = brightness != kWhole ? brightness : fallback.brightness};
  }
};

constexpr Colour at_brightness(Colour colour, Percent brightness) {
  std::uint32_t rgba = colour.rgba & 0xffU;
  for (const std::uint32_t shift : {8U, 16U, 24U}) {
    rgba |= static_cast<std::uint32_t>(std::min<std::int64_t>(share_of(colour.rgba >> shift & 0xffU, brightness), 255))
            << shift;
  }
  return {rgba};
}

}  // namespace spar
