// A golden's text, taken apart again. The parts point into the text.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "golden/format.hpp"
#include "hud/model.hpp"

namespace spar {

using Lines = std::vector<std::string_view>;

// Things in file order, which can also be found by name.
template <class T>
struct Keyed {
  std::vector<std::pair<std::string_view, T>> rows;
  std::unordered_map<std::string_view, std::size_t> places;

  T& add(std::string_view key, T value) {
    places.emplace(key, rows.size());
    return rows.emplace_back(key, std::move(value)).second;
  }
};

// Calls visit(key, expected, actual) for every key of either side, with a null pointer for the side that lacks it.
template <class T, class Visit>
void for_each_pair(const Keyed<T>& expected, const Keyed<T>& actual, const Visit& visit) {
  for (const auto& [key, value] : actual.rows) {
    const auto place = expected.places.find(key);
    visit(key, place == expected.places.end() ? nullptr : &expected.rows[place->second].second, &value);
  }
  for (const auto& [key, value] : expected.rows) {
    if (!actual.places.contains(key)) visit(key, &value, static_cast<const T*>(nullptr));
  }
}

struct Section {
  Millis time;
  Keyed<std::string_view> elements;
  const GoldenFormat* format = &golden_formats().back();
};

struct ParsedGolden {
  Keyed<Section> snapshots;
  Lines events;
};

ParsedGolden parse_golden(std::string_view text);
Keyed<std::string_view> fields_in(std::string_view line);
// None for an element in the world, or a line that is mangled.
std::optional<Rect> rect_on_screen(std::string_view line);
Millis leading_time(std::string_view text);

// The HUD that the section describes. The fields and elements that its version does not hold come from `actual`.
Hud hud_in(const Section& section, const Hud& actual);

}  // namespace spar
