#include "load/scalars.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/pools.hpp"
#include "hud/colour.hpp"
#include "hud/layout.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

bool is_same_word(std::string_view a, std::string_view b) {
  const auto plain = [](char letter) {
    if (letter == '_' || letter == ' ') return '-';
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  };
  return std::ranges::equal(a, b, [&](char x, char y) { return plain(x) == plain(y); });
}

std::string print_duration(std::int64_t millis) {
  constexpr std::int64_t kHour = 3'600'000;
  return millis > 0 && millis % kHour == 0 ? fmt::format("{}h", millis / kHour) : fmt::format("{}ms", millis);
}

std::int64_t parse_number(std::string_view text) {
  const Decimal written = parse_decimal(text);
  if (written.unit.empty()) return written.millionths;
  if (written.unit == "%") return parse_percent(text);
  try {
    return number(std::clamp(parse_milliseconds(text), -rounded(kLargestNumber) - 1, rounded(kLargestNumber) + 1)).raw;
  } catch (const BadValue&) {
    throw BadValue(ticked(text) + " is not a number", "write it with no unit, as a percentage, or as a time");
  }
}

}  // namespace

std::int64_t NumberCodec::checked(std::string_view text) const {
  const std::int64_t value = parse(text);
  if (value < low) throw BadValue(fmt::format("{} is below the lower limit of {}", ticked(text), print(low)));
  if (value > high) {
    const bool is_longest_run = print == print_duration && high == kLongestRun.raw;
    throw BadValue(
        fmt::format("{} is over the limit of {}", ticked(text), is_longest_run ? "24 simulated hours" : print(high)));
  }
  return value;
}

NumberCodec whole(std::int64_t low, std::int64_t high) {
  return {Shape::whole, parse_whole, [](std::int64_t value) { return std::to_string(value); }, low, high};
}

NumberCodec duration_up_to(Millis longest) {
  return {Shape::quantity, parse_milliseconds, print_duration, 0, longest.raw};
}

NumberCodec distance_between(Length low, Length high) {
  return {Shape::quantity, [](std::string_view text) { return parse_length(text).raw; },
          [](std::int64_t raw) { return format_length({raw}); }, low.raw, high.raw};
}

NumberCodec within_limits(Range<std::int32_t> limits) { return whole(limits.low, limits.high); }

NumberCodec within_limits(Range<Millis> limits) {
  return {Shape::quantity, parse_milliseconds, print_duration, limits.low.raw, limits.high.raw};
}

NumberCodec within_limits(Range<Length> limits) { return distance_between(limits.low, limits.high); }

NumberCodec within_limits(Range<Speed> limits) {
  return {Shape::quantity, [](std::string_view text) { return parse_speed(text).raw; },
          [](std::int64_t raw) { return format_length({raw}); }, limits.low.raw, limits.high.raw};
}

NumberCodec within_limits(Range<Percent> limits) {
  return {Shape::quantity, parse_percent,
          [](std::int64_t raw) { return format_percent({static_cast<std::int32_t>(raw)}); }, limits.low.raw,
          limits.high.raw};
}

NumberCodec within_limits(Range<Number> limits) {
  return {Shape::quantity, parse_number, format_decimal, limits.low.raw, limits.high.raw};
}

Number checked_amount(std::string_view text, std::int32_t decimals) {
  const Decimal written = parse_decimal(text);
  if (!written.unit.empty()) return number(health_points().checked(text));
  if (written.millionths % HealthScale{decimals}.in_points(1).raw != 0) {
    throw BadValue(decimals == 0 ? ticked(text) + " is not a whole number"
                                 : fmt::format("{} has more than {}", ticked(text), counted(decimals, "decimal place")),
                   "the rule `decimals` says how many places health and damage keep");
  }
  return {within_limits(kAmounts).checked(text)};
}

void DelayCodec::read(const Node& node, Millis& delay, Problems& problems) {
  if (is_same_word(scalar_text(node), "never")) {
    delay = kNever;
  } else {
    duration().read(node, delay, problems);
  }
}

Description DelayCodec::describe(Millis delay) {
  return {.shape = Shape::text, .value = delay == kNever ? "never" : print_duration(delay.raw)};
}

void PairCodec::require_pair(const Node& node) {
  if (node.is_list() && node.items.size() == 2) return;
  throw BadValue("expected two numbers in square brackets, such as [24, 0]",
                 node.items.size() > 2 ? "a comma separates the two; write a decimal point, as in 1.5" : "");
}

PairCodec position() {
  const NumberCodec coordinate = distance_between(-kFloorEdge, kFloorEdge);
  return {coordinate, coordinate};
}

PairCodec box_size() {
  const NumberCodec side = distance_between(pixels(1), kLongestReach);
  return {side, side};
}

PairCodec viewport_size() {
  return {whole(kSmallestViewport.x, kViewportSides.high), whole(kSmallestViewport.y, kViewportSides.high)};
}

void PlainCodec::read(const Node& node, std::string& text, Problems& /*problems*/) { text = scalar_text(node); }
void PlainCodec::read(const Node& node, bool& flag, Problems& /*problems*/) { flag = parse_boolean(scalar_text(node)); }
void PlainCodec::read(const Node& node, Colour& colour, Problems& /*problems*/) {
  colour = parse_colour(scalar_text(node));
}
void PlainCodec::read(const Node& node, std::uint64_t& number, Problems& /*problems*/) {
  number = parse_unsigned(scalar_text(node));
}

Description PlainCodec::describe(const std::string& text) { return {.shape = Shape::text, .value = yaml_scalar(text)}; }
Description PlainCodec::describe(bool flag) { return {.shape = Shape::boolean, .value = flag ? "true" : "false"}; }
Description PlainCodec::describe(Colour colour) {
  return {.shape = Shape::colour, .value = quoted_text(to_hex(colour))};
}
Description PlainCodec::describe(std::uint64_t number) {
  return {.shape = Shape::whole, .value = std::to_string(number)};
}

std::size_t choose(std::string_view word, std::span<const std::string_view> choices) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (is_same_word(trimmed(word), choices[index])) return index;
  }
  throw BadValue(fmt::format("{} is not one of the choices", ticked(word)),
                 hint_for(word, {choices.begin(), choices.end()}));
}

void require_id(std::string_view text) {
  constexpr std::size_t kLongestId = 200;
  if (text.empty() || text.size() > kLongestId) throw BadValue(fmt::format("an id takes 1 to {} bytes", kLongestId));
  if (text.find_first_of(".*=") != std::string_view::npos) {
    throw BadValue(fmt::format("the id {} has `.`, `*` or `=` in it, which paths give a meaning to", ticked(text)));
  }
}

}  // namespace spar
