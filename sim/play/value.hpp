// What a state path holds, and what an `expect` step accepts there.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/fields.hpp"

namespace spar {

SPAR_ENUM(ValueKind, text, number, boolean, list);

// NOLINTBEGIN(misc-no-recursion): a list's items are values too.
struct Value {
  ValueKind kind = ValueKind::text;
  std::int64_t number = 0;
  std::string text;
  std::vector<Value> items;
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

}  // namespace spar
