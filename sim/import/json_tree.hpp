// JSON as a tree whose values know their places, and ways to read one that forgive what is missing.
#pragma once

#include <optional>

#include "core/space/geometry.hpp"
#include "yaml/node.hpp"

namespace spar {

// `text` is the source's own, or has every character in the same place. Of a repeated key the last counts, as in the
// game. Throws InputError.
NodePtr parse_json(const SourcePtr& source, std::string_view text);

// Empty, at its parent's place, if there is no such key.
Node member(const Node& map, std::string_view key);

// The first of the keys that holds any text.
std::string text_in(const Node& map, std::initializer_list<std::string_view> keys);

inline bool is_true_in(const Node& map, std::string_view key) { return text_in(map, {key}) == "true"; }

// Both throw InputError for a value that is there, but is no number or is out of range.
std::optional<std::int64_t> whole_in(const Node& map, std::string_view key, std::int64_t low, std::int64_t high);
std::optional<Length> length_in(const Node& map, std::string_view key, std::int32_t pixels_each = 1);

std::optional<Vec> point_in(const Node& map, std::string_view x, std::string_view y, std::int32_t pixels_each = 1);

}  // namespace spar
