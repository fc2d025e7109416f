#include "golden/corrections.hpp"

#include <algorithm>
#include <array>

#include "golden/parsed.hpp"

namespace spar {
namespace {

struct Correction {
  int version = 0;           // The first that holds the right values.
  std::string_view element;  // An id, or the start of some ids up to a dot.
  std::array<std::string_view, 3> fields;
  bool (*applies)(std::string_view stored, std::string_view actual) = nullptr;  // If not always.

  [[nodiscard]] bool covers(std::string_view id) const {
    return element.ends_with('.') ? id.starts_with(element) : id == element;
  }
};

// Version 1 faded the old icon out during a transition, and the new one in after it.
bool is_icon_changing(std::string_view stored, std::string_view actual) {
  return fields_in(stored).places.contains("opacity") || actual.starts_with("icon=↻ ");
}

constexpr auto kCorrections = std::to_array<Correction>({
    {2, "ability.leap_slam", {"fill", "ink"}},
    {2, "ability.leap_slam.pip.", {"fill"}},
    {2, "ability.surge", {"fill", "ink"}},
    {2, "ability.surge.pip.", {"fill"}},
    {2, "ability.blade_dance", {"fill", "ink", "decoration"}},
    {2, "ability.blade_dance.pip.", {"fill"}},
    {2, "mode.icon", {"icon", "opacity", "scale"}, is_icon_changing},
    {2, "mode.badge", {"fill", "ink"}},
    {2, "inventory", {"label", "text", "ink"}},
    {2, "scrollbar", {"fill"}},
    {2, "scroll_back", {"icon", "opacity"}},
    {2, "scroll_on", {"icon", "opacity"}},
    {2, "tooltip", {"fill"}},
});

// A line's fields in two parts, each field with a space in front.
struct SplitLine {
  std::string checked;
  std::string corrected;
};

SplitLine split_line(std::string_view line, const Correction& correction) {
  const std::string spaced = " " + std::string{line};
  SplitLine parts;
  const char* rest = spaced.data();
  for (const auto& [name, value] : fields_in(spaced).rows) {
    if (name.empty() || std::ranges::count(correction.fields, name) == 0) continue;
    const char* const start = name.data() - 1;
    parts.checked.append(rest, start);
    rest = value.data() + value.size();
    parts.corrected.append(start, rest);
  }
  parts.checked.append(rest, spaced.data() + spaced.size());
  return parts;
}

std::string corrected_line(std::string_view stored, std::string_view actual, const Correction& correction) {
  const SplitLine before = split_line(stored, correction);
  const SplitLine now = split_line(actual, correction);
  if (before.checked == now.checked) return std::string{actual};
  const std::string spaced = before.checked + now.corrected;
  return spaced.empty() ? "" : spaced.substr(1);
}

// The row of that name. Of several, the one at the same place.
template <class T>
const T* twin_in(const Keyed<T>& others, std::string_view name, std::size_t place) {
  if (place < others.rows.size() && others.rows[place].first == name) return &others.rows[place].second;
  const auto found = others.places.find(name);
  return found == others.places.end() ? nullptr : &others.rows[found->second].second;
}

}  // namespace

std::string with_corrections(std::string_view golden, std::string_view actual) {
  const int version = format_named_by(golden).version;
  if (version >= kCorrections.back().version) return std::string{golden};
  const ParsedGolden stored = parse_golden(golden);
  const ParsedGolden now = parse_golden(actual);
  std::string text;
  std::size_t copied = 0;
  for (std::size_t section_place = 0; const auto& [heading, section] : stored.snapshots.rows) {
    const Section* const twin = twin_in(now.snapshots, heading, section_place++);
    if (twin == nullptr) continue;
    for (std::size_t place = 0; const auto& row : section.elements.rows) {
      const std::string_view line = row.second;
      const std::string_view* const twin_line = twin_in(twin->elements, row.first, place++);
      const auto correction = std::ranges::find_if(
          kCorrections, [&](const Correction& each) { return each.version > version && each.covers(row.first); });
      if (twin_line == nullptr || correction == kCorrections.end()) continue;
      if (correction->applies != nullptr && !correction->applies(line, *twin_line)) continue;
      const auto start = static_cast<std::size_t>(line.data() - golden.data());
      text.append(golden.substr(copied, start - copied)).append(corrected_line(line, *twin_line, *correction));
      copied = start + line.size();
    }
  }
  return text.append(golden.substr(copied));
}

}  // namespace spar
