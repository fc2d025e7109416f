#include "import/json_tree.hpp"

#include <fmt/format.h>

#include <cmath>

#include "os/text.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

std::optional<double> number_in(const Node& map, std::string_view key, double low, double high) {
  const Node node = member(map, key);
  if (node.kind == Node::Kind::empty) return std::nullopt;
  const double number = os::parse_double(node.text).value_or(NAN);
  if (number >= low && number <= high) return number;
  throw InputError({node.place, fmt::format("{}: expected a number from {:.0f} to {:.0f}", ticked(key), low, high)});
}

}  // namespace

Node member(const Node& map, std::string_view key) {
  const Entry* const entry = map.find(key);
  return entry != nullptr ? *entry->value : Node{.place = map.place};
}

std::string text_in(const Node& map, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const Entry* const entry = map.find(key); entry != nullptr && !entry->value->text.empty())
      return entry->value->text;
  }
  return "";
}

std::optional<std::int64_t> whole_in(const Node& map, std::string_view key, std::int64_t low, std::int64_t high) {
  const std::optional<double> number = number_in(map, key, static_cast<double>(low), static_cast<double>(high));
  return number ? std::optional<std::int64_t>{std::llround(*number)} : std::nullopt;
}

std::optional<Length> length_in(const Node& map, std::string_view key, std::int32_t pixels_each) {
  const std::optional<double> number = number_in(map, key, -100'000, 100'000);
  return number ? std::optional{pixels(std::llround(*number * pixels_each))} : std::nullopt;
}

std::optional<Vec> point_in(const Node& map, std::string_view x, std::string_view y, std::int32_t pixels_each) {
  const std::optional<Length> across = length_in(map, x, pixels_each);
  const std::optional<Length> down = length_in(map, y, pixels_each);
  return across && down ? std::optional{Vec{*across, *down}} : std::nullopt;
}

}  // namespace spar
