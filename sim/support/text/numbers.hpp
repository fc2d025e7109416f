// Numbers with units, as people type them and as spar prints them.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/units.hpp"

namespace spar {

// A value that cannot be used. Whoever knows where it came from adds the place.
class BadValue : public std::runtime_error {
 public:
  explicit BadValue(const std::string& message, std::string advice = "")
      : std::runtime_error(message), hint(std::move(advice)) {}

  std::string hint;
};

constexpr std::int64_t kMillion = 1'000'000;

struct Decimal {
  std::int64_t millionths = 0;
  std::string unit;  // In lower case; whatever follows the digits.
};

// Leading zeros are decimal. All of these throw BadValue.
Decimal parse_decimal(std::string_view text);
std::int64_t parse_whole(std::string_view text);
std::uint64_t parse_unsigned(std::string_view text);
std::int64_t parse_milliseconds(std::string_view text);
Length parse_length(std::string_view text);
Speed parse_speed(std::string_view text);
std::int64_t parse_percent(std::string_view text);  // In millionths of the whole.
bool parse_boolean(std::string_view text);
Colour parse_colour(std::string_view text);

// The two sides of `10..20`.
std::optional<std::pair<std::string_view, std::string_view>> split_range(std::string_view text);

// With no trailing zeros.
std::string format_decimal(std::int64_t millionths);
std::string format_time(Millis time);
std::string format_length(Length length);
std::string format_percent(Percent share);

}  // namespace spar
