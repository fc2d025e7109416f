// How a golden differs, in terms that can be compared with how another does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spar {

struct GoldenChange {
  // Something on the screen has moved, or is inside something that has changed its size. The numbers of such a change
  // depend on each scenario's viewport and inventory, so its key has only the kind of element and the field.
  bool is_layout = false;
  std::string key;
  std::string text;
};

// One for each key. Empty if there are too many to read, or the texts differ in some other way.
std::vector<GoldenChange> changes_between(std::string_view expected, std::string_view actual);

}  // namespace spar
