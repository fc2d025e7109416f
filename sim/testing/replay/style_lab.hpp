// Trying out styles on a run that is being viewed, and keeping them as rule overrides.
#pragma once

#include "core/model/stage.hpp"
#include "io/files.hpp"

namespace spar {

struct NamedStyle {
  std::string name;
  Style* style;
};

// Those that show in this stage's HUD and world.
std::vector<NamedStyle> styles_in(Stage& stage);

// A file for `--overrides`, with the values that differ.
std::string style_overrides(const Rules& before, const Rules& after);

}  // namespace spar
