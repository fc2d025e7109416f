#include "roster/looks.hpp"

#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace spar {

Gradient seat_gradient(std::size_t seat) {
  return seat == 0 ? Gradient{opaque(0x3b82f6), opaque(0x1d4ed8)} : Gradient{opaque(0x8b5cf6), opaque(0x7c3aed)};
}

Gradient rainbow() {
  return {opaque(0xef4444), opaque(0xf59e0b), opaque(0x22c55e), opaque(0x3b82f6), opaque(0x8b5cf6)};
}

std::string checked_face(std::string_view text) {
  std::string_view rest = text;
  if (text.empty() || find_invalid_utf8(text) != std::string_view::npos || take_cluster(rest) != text ||
      spelt_out(text) != text)
    throw BadValue(ticked(text) + " is not one emoji or letter", "for example: 🦊");
  return std::string{text};
}

}  // namespace spar
