#pragma once

#include <string>
#include <string_view>

#include "core/base/units.hpp"

namespace spar {

// `#rrggbb`, or `#rrggbbaa` unless it is opaque.
inline std::string to_hex(Colour colour) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  const int last_shift = (colour.rgba & 0xffU) == 0xffU ? 8 : 0;
  std::string hex = "#";
  for (int shift = 28; shift >= last_shift; shift -= 4) hex += kDigits[colour.rgba >> shift & 0xfU];
  return hex;
}

}  // namespace spar
