#include "balance/axis.hpp"

#include <fmt/format.h>

#include <map>

#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

// At the commas that are outside brackets and quotes.
std::vector<std::string> split_values(std::string_view text) {
  std::vector<std::string> values(1);
  int depth = 0;
  bool in_quotes = false;
  for (const char letter : text) {
    if (letter == '"') in_quotes = !in_quotes;
    if (!in_quotes)
      depth += static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
    if (letter == ',' && depth == 0 && !in_quotes) {
      values.emplace_back();
    } else {
      values.back() += letter;
    }
  }
  for (std::string& value : values) value = std::string{trimmed(value)};
  return values;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

void check_values(const std::vector<std::string>& values) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::string_view value = values[index];
    if (value.empty()) throw BadValue("a value in the list is empty");
    if (index > 0 && is_digits(values[index - 1]) && (value.ends_with('s') || value.ends_with('%')) &&
        is_digits(value.substr(0, value.size() - 1))) {
      throw BadValue(fmt::format("`{},{}` could be one value or two", values[index - 1], value),
                     "write a decimal point, or give each value its unit");
    }
  }
}

struct Progression {
  std::int64_t first = 0;  // In millionths of the unit.
  std::int64_t step = 0;
  std::int64_t count = 0;
  std::string unit;
};

bool is_time_unit(const std::string& unit) { return !unit.empty() && unit != "%" && !unit.starts_with("px"); }

Progression parse_progression(std::string_view low_text, std::string_view rest) {
  const std::size_t colon = rest.find(':');
  std::vector<std::string_view> texts{low_text, rest.substr(0, colon)};
  if (colon != std::string_view::npos) texts.push_back(rest.substr(colon + 1));

  // A number without a unit takes that of the range's upper end, as in 1..3s or 0%..100%:10.
  std::string unit = parse_decimal(texts[1]).unit;
  if (unit.empty()) unit = parse_decimal(texts[0]).unit;
  if (unit.empty() && is_time_unit(parse_decimal(texts.back()).unit)) unit = "ms";
  std::vector<std::int64_t> numbers;
  for (const std::string_view text : texts) {
    const Decimal number = parse_decimal(text);
    if (is_time_unit(unit)) {
      if (number.unit.empty() && unit != "ms" && number.millionths != 0)
        throw BadValue(ticked(text) + " needs a unit", "give each part its unit, as in 1s..2s:250ms");
      numbers.push_back(std::min<std::int64_t>(std::abs(parse_milliseconds(text)), kNever.raw) *
                        (number.millionths < 0 ? -kMillion : kMillion));
    } else if (number.unit.empty() || number.unit == unit) {
      numbers.push_back(number.millionths);
    } else {
      throw BadValue(ticked(text) + " is not in the same unit as the rest of the range");
    }
  }
  std::int64_t step = kMillion;
  while (numbers[0] % step != 0 || numbers[1] % step != 0) step /= 10;
  if (numbers.size() > 2) step = numbers[2];
  if (step <= 0) throw BadValue("the step must be above 0");
  if (numbers[1] < numbers[0]) throw BadValue("the range runs backwards", "put the smaller end first");
  return {.first = numbers[0],
          .step = step,
          .count = (numbers[1] - numbers[0]) / step + 1,
          .unit = is_time_unit(unit) ? "ms" : unit};
}

}  // namespace

Axis parse_axis(std::string_view assignment, const std::string& flag) {
  const Place place = argument_place(flag, assignment);
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos || equals == 0) {
    throw InputError({place, "this is not PATH=LO..HI:STEP or PATH=a,b,c",
                      "for example: " + flag + " abilities.jab.damage=8..12:1"});
  }
  const std::string path{trimmed(assignment.substr(0, equals))};
  const Place value_place{place.source, 1, static_cast<int>(equals) + 2};
  const auto setting = [=](const std::string& value) {
    return Setting{value, {make_override(path, place, value, value_place)}};
  };
  try {
    const std::vector<std::string> values = split_values(assignment.substr(equals + 1));
    check_values(values);
    const bool is_bracketed = values.front().find_first_of("[{\"'") == 0;
    if (const auto ends = values.size() == 1 && !is_bracketed ? split_range(values.front()) : std::nullopt) {
      const Progression range = parse_progression(ends->first, ends->second);
      return {path, range.count, [=](std::int64_t index) {
                return setting(format_decimal(range.first + range.step * index) + range.unit);
              }};
    }
    return {path, std::ssize(values),
            [=](std::int64_t index) { return setting(values[static_cast<std::size_t>(index)]); }};
  } catch (const BadValue& bad) {
    throw InputError({value_place, bad.what(), bad.hint});
  }
}

Overrides changes_at(const std::vector<Axis>& axes, const GridPoint& point) {
  Overrides changes;
  for (std::size_t index = 0; index < axes.size(); ++index) {
    for (Override& change : axes[index].at(point[index]).changes) changes.push_back(std::move(change));
  }
  return changes;
}

void require_distinct_paths(const std::vector<Axis>& axes) {
  std::map<std::string, const Axis*> owners;
  for (const Axis& axis : axes) {
    for (std::int64_t index = 0; index < (axis.is_ordered ? 1 : axis.count); ++index) {
      for (const Override& change : axis.at(index).changes) {
        if (owners.emplace(change.path, &axis).first->second != &axis)
          throw InputError({change.place, ticked(change.path) + " is varied twice"});
      }
    }
  }
}

}  // namespace spar
