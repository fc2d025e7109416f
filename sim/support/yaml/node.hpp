// A YAML document as an immutable tree in which every key and value knows where it was typed.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/errors.hpp"

namespace spar {

struct Node;
using NodePtr = std::shared_ptr<const Node>;

struct Entry {
  std::string key;
  Place place;
  NodePtr value;
  bool implied = false;  // Made only on the way to a longer override path, so it defines nothing.
};

struct Node {
  enum class Kind : std::uint8_t { empty, scalar, list, map };

  Kind kind = Kind::empty;
  Place place;
  std::string text;
  std::vector<NodePtr> items;
  std::vector<Entry> entries;

  [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_map() const { return kind == Kind::map; }

  [[nodiscard]] const Entry* find(std::string_view key) const {
    for (const Entry& entry : entries) {
      if (entry.key == key) return &entry;
    }
    return nullptr;
  }
};

// Resolves aliases and `<<`. Throws InputError for broken YAML; repeated keys go to `problems`.
NodePtr parse_yaml(const SourcePtr& source, Problems& problems);

constexpr const char* kQuoteFormulaHint =
    "inside braces, YAML splits a formula at a comma or a square bracket, so put quotes around it";

// On one line.
std::string to_flow_text(const Node& node);

}  // namespace spar
