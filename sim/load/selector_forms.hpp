// The forms of selectors and spots.
#pragma once

#include "load/formula_codec.hpp"

namespace spar {

// `self`, `target` or `source`; a side or a pick alone, such as `allies` or `weakest`; or a map.
struct SelectorCodec {
  const Declared& declared;
  bool is_selection = false;  // Only a selection makes sense here.

  void read(const Node& node, Selector& selector, Problems& problems) const;
  [[nodiscard]] Description describe(const Selector& selector) const;
};

// An anchor alone, or a map.
struct SpotCodec {
  const Declared& declared;

  void read(const Node& node, Spot& spot, Problems& problems) const;
  [[nodiscard]] Description describe(const Spot& spot) const;
};

}  // namespace spar
