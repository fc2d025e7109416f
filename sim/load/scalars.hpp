// Codecs for single values. The ranges are chosen so that no arithmetic in the core can overflow.
#pragma once

#include <span>
#include <type_traits>

#include "core/model/limits.hpp"
#include "load/form.hpp"
#include "text/escape.hpp"

namespace spar {

// An integer, or a Quantity, between two bounds.
struct NumberCodec {
  Shape shape;
  std::int64_t (*parse)(std::string_view text);
  std::string (*print)(std::int64_t raw);
  std::int64_t low;
  std::int64_t high;

  [[nodiscard]] std::int64_t checked(std::string_view text) const;

  template <class T>
  void read_text(std::string_view text, T& value) const {
    if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(checked(text));
    } else {
      value.raw = static_cast<decltype(value.raw)>(checked(text));
    }
  }

  template <class T>
  void read(const Node& node, T& value, Problems& /*problems*/) const {
    read_text(scalar_text(node), value);
  }

  template <class T>
  [[nodiscard]] Description describe(const T& value) const {
    if constexpr (std::is_integral_v<T>) {
      return {.shape = shape, .value = print(value)};
    } else {
      return describe(value.raw);
    }
  }
};

NumberCodec whole(std::int64_t low, std::int64_t high);
NumberCodec duration_up_to(Millis longest);
NumberCodec distance_between(Length low, Length high);

// For a value with one of the limits in core/model/limits.hpp.
NumberCodec within_limits(Range<std::int32_t> limits);
NumberCodec within_limits(Range<Millis> limits);
NumberCodec within_limits(Range<Length> limits);
NumberCodec within_limits(Range<Speed> limits);
NumberCodec within_limits(Range<Percent> limits);
NumberCodec within_limits(Range<Number> limits);  // Also takes a percentage, and a time as its milliseconds.

inline NumberCodec health_points() { return whole(0, rounded(kAmounts.high)); }
inline NumberCodec duration() { return within_limits(kWaits); }
inline NumberCodec positive_duration() { return within_limits(kIntervals); }
inline NumberCodec distance() { return within_limits(kDistances); }
inline NumberCodec speed() { return within_limits(kSpeeds); }
inline NumberCodec chance() { return within_limits(kChances); }

// Health, in points. It throws BadValue for one with more places than the rule set keeps.
Number checked_amount(std::string_view text, std::int32_t decimals);

// `10` or `8..12`.
struct RangeCodec {
  NumberCodec ends;

  template <class T>
  void read(const Node& node, Range<T>& range, Problems& /*problems*/) const {
    const std::string_view text = scalar_text(node);
    const auto [low, high] = split_range(text).value_or(std::pair{text, text});
    Range<T> given;
    ends.read_text(low, given.low);
    ends.read_text(high, given.high);
    if (given.high < given.low) throw BadValue(ticked(text) + " runs backwards", "put the smaller end first");
    range = given;
  }

  template <class T>
  [[nodiscard]] Description describe(const Range<T>& range) const {
    const std::string low = ends.describe(range.low).value;
    return {.shape = Shape::quantity,
            .value = range.low == range.high ? low : low + ".." + ends.describe(range.high).value};
  }
};

// A duration, or `never`.
struct DelayCodec {
  static void read(const Node& node, Millis& delay, Problems& problems);
  static Description describe(Millis delay);
};

// `[x, y]`.
struct PairCodec {
  NumberCodec x;
  NumberCodec y;

  static void require_pair(const Node& node);

  template <class T>
  void read(const Node& node, T& pair, Problems& problems) const {
    require_pair(node);
    x.read(*node.items[0], pair.x, problems);
    y.read(*node.items[1], pair.y, problems);
  }

  template <class T>
  [[nodiscard]] Description describe(const T& pair) const {
    return {.shape = Shape::point, .value = "[" + x.describe(pair.x).value + ", " + y.describe(pair.y).value + "]"};
  }
};

PairCodec position();
PairCodec box_size();
PairCodec viewport_size();

// Text, booleans, colours and seeds: the types with only one way to be read.
struct PlainCodec {
  static void read(const Node& node, std::string& text, Problems& problems);
  static void read(const Node& node, bool& flag, Problems& problems);
  static void read(const Node& node, Colour& colour, Problems& problems);
  static void read(const Node& node, std::uint64_t& number, Problems& problems);
  static Description describe(const std::string& text);
  static Description describe(bool flag);
  static Description describe(Colour colour);
  static Description describe(std::uint64_t number);
};

constexpr PlainCodec kPlain;

// The index of the word among `choices`, in any letter case and with `-`, `_` or a space between its parts.
std::size_t choose(std::string_view word, std::span<const std::string_view> choices);

struct ChoiceCodec {
  template <class Enum>
  void read(const Node& node, Enum& value, Problems& /*problems*/) const {
    value = static_cast<Enum>(choose(scalar_text(node), kNames<Enum>));
  }

  template <class Enum>
  [[nodiscard]] Description describe(Enum value) const {
    return {.shape = Shape::choice,
            .value = std::string{name_of(value)},
            .choices = {kNames<Enum>.begin(), kNames<Enum>.end()}};
  }
};

constexpr ChoiceCodec kChoice;

// Throws BadValue unless the text can be an id, and so a part of a path.
void require_id(std::string_view text);

}  // namespace spar
