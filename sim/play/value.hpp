// What a state path holds, and what an `expect` step accepts there.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/fields.hpp"

namespace spar {

SPAR_ENUM(ValueKind, text, number, boolean, list);

// NOLINTBEGIN(misc-no-recursion): a list's items are values too.
struct Value {
  ValueKind kind = ValueKind::text;
  std::int64_t number = 0;
  std::string text;
  std::vector<Value> items;
  std::int32_t places = 0;  // How many of the number's digits are after the point.
};

struct Pattern {
  ValueKind kind = ValueKind::text;
  std::int64_t low = 0;  // Numbers and booleans match from `low` to `high`.
  std::int64_t high = 0;
  bool negated = false;
  std::string text;
  std::vector<Pattern> items;
  SPAR_FIELDS(Pattern, kind, low, high, negated, text, items);
};
// NOLINTEND(misc-no-recursion)

bool matches(const Pattern& pattern, const Value& value);

std::string to_text(const Value& value);

// The pattern that only this value matches.
Pattern exactly(const Value& value);

inline Value number_value(std::int64_t number) { return {.kind = ValueKind::number, .number = number}; }
inline Value text_value(std::string_view text) { return {.text = std::string{text}}; }
inline Value no_value() { return text_value("none"); }
inline Value number_or_none(std::optional<std::int32_t> number) { return number ? number_value(*number) : no_value(); }

template <class Range, class ToValue>
Value list_value(const Range& range, const ToValue& to_value) {
  Value list{.kind = ValueKind::list};
  for (const auto& each : range) list.items.push_back(to_value(each));
  return list;
}

}  // namespace spar
