#include "text/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::int64_t kLargestWhole = 999'999'999'999;

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

[[noreturn]] void refuse_unit(std::string_view text, std::string_view what, const std::string& hint) {
  throw BadValue(fmt::format("{} is not {}", ticked(text), what), hint);
}

// To the nearest 1/65536, the same on either side of zero.
std::int64_t to_fixed_point(std::int64_t millionths) {
  const std::int64_t size = std::abs(millionths);
  const std::int64_t raw = size / kMillion * kOnePixel + (size % kMillion * kOnePixel + kMillion / 2) / kMillion;
  return millionths < 0 ? -raw : raw;
}

std::int64_t milliseconds_in(std::string_view unit) {
  if (unit == "ms" || unit == "msec") return 1;
  if (unit == "s" || unit == "sec" || unit == "second" || unit == "seconds") return 1000;
  if (unit == "m" || unit == "min" || unit == "minute" || unit == "minutes") return 60'000;
  return unit == "h" || unit == "hour" || unit == "hours" ? 3'600'000 : 0;
}

}  // namespace

Decimal parse_decimal(std::string_view text) {
  std::string_view rest = trimmed(text);
  const bool is_negative = take_prefix(rest, "-") || take_prefix(rest, "\u2212");
  if (!is_negative) take_prefix(rest, "+");
  const std::string_view whole = take_digits(rest);
  std::string_view fraction = take_prefix(rest, ".") ? take_digits(rest) : "";
  if (whole.empty() && fraction.empty()) throw BadValue(fmt::format("{} is not a number", ticked(text)));
  if (rest.size() > 1 && rest[0] == ',' && rest[1] >= '0' && rest[1] <= '9') {
    throw BadValue(fmt::format("{} has a comma in it", ticked(text)),
                   "write a decimal point, as in 1.5, and no thousands separator");
  }

  std::int64_t value = 0;
  for (const char digit : whole) {
    value = value * 10 + (digit - '0');
    if (value > kLargestWhole) throw BadValue(fmt::format("{} is too large", ticked(text)));
  }
  fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
  if (fraction.size() > 6) throw BadValue(fmt::format("{} has more than six decimal places", ticked(text)));
  for (std::size_t place = 0; place < 6; ++place)
    value = value * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);

  if (!take_prefix(rest, "\u00a0")) take_prefix(rest, "\u202f");
  return {.millionths = is_negative ? -value : value, .unit = ascii_lower(trimmed(rest))};
}

std::int64_t parse_whole(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (!number.unit.empty() || number.millionths % kMillion != 0) refuse_unit(text, "a whole number", "");
  return number.millionths / kMillion;
}

std::uint64_t parse_unsigned(std::string_view text) {
  std::string_view digits = trimmed(text);
  const int base = take_prefix(digits, "0x") || take_prefix(digits, "0X") ? 16 : 10;
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc{} || end != digits.data() + digits.size()) {
    refuse_unit(text, "a whole number from 0 to 18446744073709551615", "");
  }
  return value;
}

std::int64_t parse_milliseconds(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (number.unit.empty() && number.millionths % kMillion != 0) {
    throw BadValue(
        fmt::format("{} needs a unit", ticked(text)),
        fmt::format("a bare number is whole milliseconds; did you mean `{}s`?", format_decimal(number.millionths)));
  }
  const std::int64_t scale = number.unit.empty() ? 1 : milliseconds_in(number.unit);
  if (scale == 0) refuse_unit(text, "a duration", "the units are ms, s, min and h, as in 500ms or 1.5s");
  const std::int64_t fraction = number.millionths % kMillion * scale;
  if (fraction % kMillion != 0) throw BadValue(fmt::format("{} is not a whole number of milliseconds", ticked(text)));
  return number.millionths / kMillion * scale + fraction / kMillion;
}

Length parse_length(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (!number.unit.empty() && number.unit != "px") refuse_unit(text, "a distance", "write pixels, as in 50 or 50px");
  return {to_fixed_point(number.millionths)};
}

Speed parse_speed(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (!number.unit.empty() && number.unit != "px/s") {
    refuse_unit(text, "a speed", "write pixels a second, as in 120 or 120px/s");
  }
  return {to_fixed_point(number.millionths)};
}

std::int64_t parse_percent(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (number.unit != "%" && !(number.unit.empty() && number.millionths == 0)) {
    refuse_unit(text, "a percentage", "write it with a percent sign, as in 25%");
  }
  if (number.millionths % 100 != 0) throw BadValue(fmt::format("{} has more than four decimal places", ticked(text)));
  return number.millionths / 100;
}

bool parse_boolean(std::string_view text) {
  const std::string word = ascii_lower(trimmed(text));
  if (word == "true" || word == "yes" || word == "on" || word == "y") return true;
  if (word == "false" || word == "no" || word == "off" || word == "n") return false;
  refuse_unit(text, "true or false", "");
}

Colour parse_colour(std::string_view text) {
  std::string_view digits = trimmed(text);
  std::string hex;
  if (take_prefix(digits, "#")) {
    for (const char digit : digits) hex.append(digits.size() == 3 ? 2 : 1, digit);
  }
  if (hex.size() == 6) hex += "ff";
  Colour colour;
  if (hex.size() != 8 || std::from_chars(hex.data(), hex.data() + 8, colour.rgba, 16).ptr != hex.data() + 8) {
    refuse_unit(text, "a colour", "write it in quotes, as in \"#00ccff\"");
  }
  return colour;
}

std::optional<std::pair<std::string_view, std::string_view>> split_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return std::nullopt;
  if (text.substr(dots).starts_with("..."))
    throw BadValue(fmt::format("{} has three dots", ticked(text)), "a range has two, as in 10..20");
  return std::pair{trimmed(text.substr(0, dots)), trimmed(text.substr(dots + 2))};
}

std::string format_decimal(std::int64_t millionths) {
  const std::int64_t size = std::abs(millionths);
  std::string text = fmt::format("{}{}.{:06}", millionths < 0 ? "-" : "", size / kMillion, size % kMillion);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string format_time(Millis time) { return fmt::format("{}ms", time.raw); }

// The fewest decimal places that read back as the same length.
std::string format_length(Length length) {
  const std::int64_t size = std::abs(length.raw);
  const std::int64_t exact = size / kOnePixel * kMillion + size % kOnePixel * kMillion / kOnePixel;
  std::int64_t rounded = exact;
  for (std::int64_t unit = kMillion; unit > 0; unit /= 10) {
    rounded = (exact + unit / 2) / unit * unit;
    if (to_fixed_point(rounded) == size) break;
  }
  return format_decimal(length.raw < 0 ? -rounded : rounded);
}

std::string format_percent(Percent share) { return format_decimal(std::int64_t{share.raw} * 100) + "%"; }

}  // namespace spar
