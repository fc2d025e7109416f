#include "golden/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "hud/colour.hpp"
#include "run/narration.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

constexpr std::string_view kHeader = "spar golden ";

constexpr auto kElementsOf1 = std::to_array<std::string_view>(
    {"icon",      "health",    "telegraph",   "bar",       "avatar", "hearts",    "heart",    "drawer", "inventory",
     "item",      "scrollbar", "scroll_back", "scroll_on", "mode",   "tooltip",   "backdrop", "modal",  "close",
     "character", "confirm",   "room",        "resource",  "gear",   "objective", "prompt",   "combo",  "charge",
     "number",    "layout",    "tray",        "hp",        "shield", "ability",   "divider",  "page",   "banner",
     "heading",   "card",      "picker",      "game",      "bubble", "board",     "next_day", "accept", "decline",
     "notice",    "watch",     "overlay",     "confetti"});
constexpr auto kFieldsOf1 = std::to_array<std::string_view>(
    {"value", "text",  "icon", "frame", "progress", "opacity", "scale",  "dimmed",  "pattern", "dither", "decoration",
     "rect",  "layer", "ink",  "fill",  "gradient", "align",   "border", "outline", "role",    "label"});

constexpr auto kElementsOf2 = [] {
  std::array<std::string_view, kElementsOf1.size() + 1> kinds{"slot"};
  std::ranges::copy(kElementsOf1, kinds.begin() + 1);
  return kinds;
}();

constexpr std::array kFormats{GoldenFormat{1, kElementsOf1, kFieldsOf1, index_of(EventKind::hastened) + 1},
                              GoldenFormat{2, kElementsOf2, kFieldsOf1, index_of(EventKind::rescaled) + 1}};

std::string field_text(const std::string& text) { return word_or_quoted(text); }
std::string field_text(std::int32_t number) { return std::to_string(number); }
std::string field_text(Colour colour) { return to_hex(colour); }
template <class Enum>
  requires std::is_enum_v<Enum>
std::string field_text(Enum value) {
  return std::string{name_of(value)};
}
std::string field_text(const Rect& rect) { return fmt::format("{},{},{}x{}", rect.x, rect.y, rect.width, rect.height); }

std::string field_text(const std::vector<Colour>& colours) {
  std::string text;
  for (const Colour colour : colours) text += (text.empty() ? "" : ",") + to_hex(colour);
  return text;
}

bool keeps(const std::vector<std::string>& only, std::string_view part) {
  return only.empty() || std::ranges::count(only, part) > 0;
}

std::string render_snapshots(const std::vector<Snapshot>& snapshots, const GoldenFormat& format) {
  std::string text = fmt::format("{}{}\n", kHeader, format.version);
  for (const Snapshot& snapshot : snapshots) {
    if (snapshot.name.empty() && snapshot.only == std::vector<std::string>{"events"}) continue;
    text += fmt::format("\n{} at {}\n{}", snapshot.heading(), format_time(snapshot.time),
                        render_hud(snapshot.hud, format, snapshot.only));
  }
  return text;
}

// A field that has its default value is left out.
void append_element(const Element& element, const GoldenFormat& format, std::string& text) {
  static const Element defaults;
  std::array<std::string, Element::kFieldNames.size()> values;
  for_each_field(element, defaults, [&](std::string_view name, const auto& value, const auto& usual) {
    if constexpr (requires { field_text(value); }) {
      if (value == usual) return;
      const auto place = std::ranges::find(format.fields, name);
      if (place != format.fields.end())
        values[static_cast<std::size_t>(place - format.fields.begin())] = field_text(value);
    }
  });
  text.append("  ").append(word_or_quoted(element.id));
  for (std::size_t index = 0; index < format.fields.size(); ++index) {
    if (!values[index].empty()) text.append(" ").append(format.fields[index]).append("=").append(values[index]);
  }
  text += '\n';
}

}  // namespace

bool GoldenFormat::holds(const Element& element) const {
  return std::ranges::find(elements, std::string_view{element.id}.substr(0, element.id.find('.'))) != elements.end();
}

std::span<const GoldenFormat> golden_formats() { return kFormats; }

const GoldenFormat& format_named_by(std::string_view golden) {
  const auto format = std::ranges::find(kFormats, golden_version(golden).value_or(0), &GoldenFormat::version);
  return format != kFormats.end() ? *format : kFormats.back();
}

bool is_kept(const std::vector<std::string>& only, const Hud& hud, const Element& element) {
  const auto names_it = [&](const std::string& name) {
    return element.id == name || element.id.starts_with(name + ".");
  };
  if (only.empty() || std::ranges::any_of(only, names_it)) return true;
  const Element* const parent = element.parent.empty() ? nullptr : hud.find(element.parent);
  return parent != nullptr && is_kept(only, hud, *parent);
}

std::string render_hud(const Hud& hud, const GoldenFormat& format, const std::vector<std::string>& only) {
  std::string text =
      keeps(only, "viewport") ? fmt::format("  viewport size={}x{}\n", hud.viewport.x, hud.viewport.y) : "";
  for (const Element& element : hud.elements) {
    if (format.holds(element) && is_kept(only, hud, element)) append_element(element, format, text);
  }
  return text;
}

std::string render_golden(const SeasonRun& run, const GoldenFormat& format) {
  std::string text = render_snapshots(run.snapshots, format) + "\nevents\n";
  for (const std::string& line : run.visit.log()) text += "  " + line + "\n";
  return text;
}

std::string render_golden(const Stage& stage, const Run& run, const GoldenFormat& format) {
  std::string text = render_snapshots(run.snapshots, format);
  if (std::ranges::none_of(run.snapshots, [](const Snapshot& each) { return keeps(each.only, "events"); })) return text;
  text += "\nevents\n";
  for (const Event& event : run.events) {
    if (index_of(event.kind) < format.event_kinds) text += "  " + event_line(stage, run.state, event) + "\n";
  }
  return text;
}

std::optional<int> golden_version(std::string_view text) {
  int version = 0;
  if (text.starts_with(kHeader)) std::from_chars(text.data() + kHeader.size(), text.data() + text.size(), version);
  return version > 0 ? std::optional{version} : std::nullopt;
}

}  // namespace spar
