// What a step can point at: an id, a point on the floor, a HUD element or a spot on the screen.
#pragma once

#include "load/cast.hpp"
#include "play/scenario.hpp"

namespace spar {

struct PointerCodec {
  Cast& cast;

  void read(const Node& node, Pointer& pointer, Problems& problems) const;
  static Description describe(const Pointer& /*pointer*/) { return {}; }
};

// As a script would write it.
std::string spell_pointer(const Stage& stage, const Pointer& pointer);

// Empty for a point in the world or on the screen.
std::optional<std::string> name_pointed_at(const Stage& stage, const Pointer& pointer);

}  // namespace spar
