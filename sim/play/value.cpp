#include "play/value.hpp"

#include <algorithm>

#include "core/base/number.hpp"

namespace spar {
bool matches(const Pattern& pattern, const Value& value) {
  if (pattern.kind != value.kind) return false;
  if (value.kind == ValueKind::text) return pattern.text == value.text;
  if (value.kind == ValueKind::list) {
    return std::ranges::equal(pattern.items, value.items, matches);
  }
  return (value.number >= pattern.low && value.number <= pattern.high) != pattern.negated;
}

std::string to_text(const Value& value) {
  if (value.kind == ValueKind::text) return value.text;
  if (value.kind == ValueKind::number) return decimal_text(value.number, value.places);
  if (value.kind == ValueKind::boolean) return value.number != 0 ? "true" : "false";
  std::string list;
  for (const Value& item : value.items) list += (list.empty() ? "" : ", ") + to_text(item);
  return "[" + list + "]";
}

Pattern exactly(const Value& value) {
  Pattern pattern{.kind = value.kind, .low = value.number, .high = value.number, .text = value.text};
  for (const Value& item : value.items) pattern.items.push_back(exactly(item));
  return pattern;
}

}  // namespace spar
