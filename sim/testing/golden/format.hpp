// The text of a golden, and what each version of it holds.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/files.hpp"
#include "run/run.hpp"
#include "season/season_run.hpp"

namespace spar {

constexpr std::size_t kLargestGolden = 512 * kMebibyte;

// A golden is checked on its own version's elements, fields and event kinds only. To record something new,
// add a version and leave the older ones as they are. To correct a value, also list it in corrections.cpp.
struct GoldenFormat {
  int version = 0;
  std::span<const std::string_view> elements;  // An element's kind is its id up to the first dot.
  std::span<const std::string_view> fields;
  std::size_t event_kinds = 0;  // How many, from the first; EventKind is only ever appended to.

  [[nodiscard]] bool holds(const Element& element) const;
};

// Oldest first.
std::span<const GoldenFormat> golden_formats();

// The newest, if the first line names no version that this spar has.
const GoldenFormat& format_named_by(std::string_view golden);

std::string render_golden(const Stage& stage, const Run& run, const GoldenFormat& format = golden_formats().back());

std::string render_golden(const SeasonRun& run, const GoldenFormat& format);

// Whether `only` names the element, the start of its id, or an element that it sits inside. An empty list keeps all.
bool is_kept(const std::vector<std::string>& only, const Hud& hud, const Element& element);

// One indented line per element, after one for the viewport.
std::string render_hud(const Hud& hud, const GoldenFormat& format = golden_formats().back(),
                       const std::vector<std::string>& only = {});

// None if the text does not start as a golden does.
std::optional<int> golden_version(std::string_view text);

}  // namespace spar
