// What a form says about itself: the source of the JSON Schema and of `spar rules`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/fields.hpp"

namespace spar {

SPAR_ENUM(Shape, anything, text, whole, quantity, boolean, colour, choice, point, list, record, named, formula);

// NOLINTNEXTLINE(misc-no-recursion): a tree.
struct Description {
  Shape shape = Shape::anything;
  std::string name;  // In a record, `*` stands for any id.
  std::string doc;
  std::string value;                   // As YAML on one line; empty for what needs more.
  std::vector<std::string> choices;    // Of a choice, in any letter case.
  std::vector<Description> children;   // A record's fields, or the present entries of a list or named map.
  std::vector<Description> prototype;  // For a list or named map: one entry, as it is by default.
  bool or_text = false;                // A single value may stand in for the whole.

  bool operator==(const Description&) const = default;
};

}  // namespace spar
