// Ways to read a JSON tree that forgive what is missing.
#pragma once

#include <optional>

#include "core/space/geometry.hpp"
#include "yaml/json.hpp"

namespace spar {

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
