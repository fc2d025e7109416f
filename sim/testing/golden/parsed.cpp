#include "golden/parsed.hpp"

#include <algorithm>
#include <charconv>

#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "yaml/overrides.hpp"

namespace spar {
namespace {

// Removes and returns the text up to the first space outside quotes.
std::string_view take_word(std::string_view& line) {
  std::size_t end = 0;
  for (bool in_quotes = false; end < line.size() && (in_quotes || line[end] != ' '); ++end) {
    if (line[end] == '"') in_quotes = !in_quotes;
    if (line[end] == '\\') ++end;
  }
  const std::string_view word = line.substr(0, end);
  line.remove_prefix(std::min(end + 1, line.size()));
  return word;
}

void read_field(std::string_view text, std::string& value) {
  value = text.starts_with('"') ? make_override("", {}, text, argument_place("golden", text)).value->text
                                : std::string{text};
}

void read_field(std::string_view text, std::int32_t& value) { value = static_cast<std::int32_t>(parse_whole(text)); }
void read_field(std::string_view text, Colour& value) { value = parse_colour(text); }

void read_field(std::string_view text, Rect& value) {
  for (std::int32_t* const part : {&value.x, &value.y, &value.width, &value.height}) {
    const std::size_t end = std::min(text.find_first_of(",x"), text.size());
    read_field(text.substr(0, end), *part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

Element element_in(std::string_view id, std::string_view line, const Hud& actual) {
  Element element;
  read_field(id, element.id);
  const Element* const twin = actual.find(element.id);
  element.font = twin != nullptr ? twin->font : 16;
  for (const auto& row : fields_in(line).rows) {
    for_each_field(element, element, [&](std::string_view name, auto& value, auto& /*same*/) {
      if constexpr (requires { read_field(row.second, value); }) {
        if (name == row.first) read_field(row.second, value);
      }
    });
  }
  element.in_world = element.layer <= layer::kPrompts;
  return element;
}

}  // namespace

Millis leading_time(std::string_view text) {
  Millis time;
  std::from_chars(text.data(), text.data() + text.size(), time.raw);
  return time;
}

ParsedGolden parse_golden(std::string_view text) {
  ParsedGolden golden;
  const GoldenFormat& format = format_named_by(text);
  Section* section = nullptr;
  bool in_events = false;
  for (std::string_view line : split(text, '\n')) {
    if (line.starts_with("  ")) {
      line.remove_prefix(2);
      if (in_events) {
        golden.events.push_back(line);
      } else if (section != nullptr) {
        const std::string_view id = take_word(line);
        section->elements.add(id, line);
      }
    } else if (const std::size_t at = line.rfind(" at "); at != std::string_view::npos) {
      section =
          &golden.snapshots.add(line.substr(0, at), {.time = leading_time(line.substr(at + 4)), .format = &format});
    } else if (line == "events") {
      in_events = true;
    }
  }
  return golden;
}

Keyed<std::string_view> fields_in(std::string_view line) {
  Keyed<std::string_view> fields;
  while (!line.empty()) {
    const std::string_view word = take_word(line);
    const std::size_t equals = word.find('=');
    if (equals != std::string_view::npos) fields.add(word.substr(0, equals), word.substr(equals + 1));
  }
  return fields;
}

std::optional<Rect> rect_on_screen(std::string_view line) {
  Element element;
  try {
    for (const auto& [name, value] : fields_in(line).rows) {
      if (name == "rect") read_field(value, element.rect);
      if (name == "layer") read_field(value, element.layer);
    }
  } catch (const BadValue&) {
    return std::nullopt;
  }
  return element.layer > layer::kPrompts && element.rect != Rect{} ? std::optional{element.rect} : std::nullopt;
}

Hud hud_in(const Section& section, const Hud& actual) {
  Hud hud{.viewport = actual.viewport};
  for (const auto& [id, line] : section.elements.rows) {
    try {
      if (id != "viewport") hud.elements.push_back(element_in(id, line, actual));
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the diff names a line that was mangled.
    }
  }
  for (const Element& element : actual.elements) {
    if (section.format->holds(element)) continue;
    const auto parent = std::ranges::find(hud.elements, element.parent, &Element::id);
    if (parent != hud.elements.end()) hud.elements.insert(parent + 1, element);
  }
  return hud;
}

}  // namespace spar
