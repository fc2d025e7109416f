// How the viewer's window is divided, as it is kept from one use to the next.
#pragma once

#include <string>

namespace spar {

// Each is a share of the window. With zero, the viewer chooses.
struct PaneSizes {
  float side = 0;
  float timeline = 0;
  float log = 0;

  bool operator==(const PaneSizes&) const = default;
};

std::string pane_sizes_text(const PaneSizes& sizes);
// What is damaged, or of a newer version, counts as not set.
PaneSizes parse_pane_sizes(std::string_view text);

}  // namespace spar
