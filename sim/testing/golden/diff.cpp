#include "golden/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <unordered_map>

#include "golden/parsed.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostFieldsKept = 500;
constexpr std::size_t kMostLinesShown = 8;
constexpr int kLongestShown = 200;

// Spells out the first difference if the eye could miss it: a space, or a letter that has look-alikes.
std::string lookalike_note(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return "";
  const auto next = [](std::string_view& text) { return text.empty() ? 0 : take_code_point(text); };
  const auto spelt = [](std::int32_t code) {
    return code == 0 ? std::string{"the end"} : fmt::format("U+{:04X}", code < 0 ? 0xfffd : code);
  };
  const auto is_blank = [](std::string_view rest, std::int32_t code) { return code <= ' ' && trimmed(rest).empty(); };
  while (!a.empty() || !b.empty()) {
    const std::int32_t first = next(a);
    const std::int32_t second = next(b);
    if (first == second) continue;
    const bool is_subtle = std::max(first, second) > '~' || (is_blank(a, first) && is_blank(b, second));
    return is_subtle ? fmt::format(" (they differ at {} against {})", spelt(first), spelt(second)) : "";
  }
  return "";
}

class Differ {
 public:
  void compare_snapshots(std::string_view name, const Section* expected, const Section* actual) {
    snapshot_ = name;
    if (expected != nullptr) time_ = expected->time;
    if (actual != nullptr) time_ = actual->time;
    if (note_if_absent("the snapshot", expected, actual) || expected == nullptr || actual == nullptr) return;
    if (expected->time != actual->time) note("the time", format_time(expected->time), format_time(actual->time));
    for_each_pair(expected->elements, actual->elements,
                  [&](std::string_view id, const auto* before, const auto* after) {
                    if (!note_if_absent(id, before, after) && *before != *after) compare_fields(id, *before, *after);
                  });
  }

  // Both logs are in time order, so they are compared an instant at a time.
  void compare_events(std::span<const std::string_view> expected, std::span<const std::string_view> actual) {
    const auto head_time = [](std::span<const std::string_view> lines) {
      return lines.empty() ? Millis{INT32_MAX} : leading_time(lines.front());
    };
    while (!expected.empty() || !actual.empty()) {
      const Millis time = std::min(head_time(expected), head_time(actual));
      const auto take_instant = [&](std::span<const std::string_view>& lines) {
        Lines taken;
        for (; !lines.empty() && leading_time(lines.front()) == time; lines = lines.subspan(1))
          taken.push_back(lines.front());
        return taken;
      };
      const Lines before = take_instant(expected);
      compare_instant(time, before, take_instant(actual));
    }
  }

  GoldenDiff finish(std::string_view expected, std::string_view actual) {
    if (!event_lines_.empty()) diff_.report += "events (- golden, + this run):\n";
    for (const std::string& line : event_lines_) diff_.report += "  " + line + "\n";
    if (event_changes_ > event_lines_.size())
      diff_.report += fmt::format("  ... and {} more\n", event_changes_ - event_lines_.size());
    const auto shown = [](const std::string& value) { return value.empty() ? "absent" : ticked(value, kLongestShown); };
    for (const FieldChange& change : std::span{diff_.fields}.first(std::min(changes_, kMostLinesShown))) {
      diff_.report += fmt::format("{} at {}: {} is {}, was {}{}\n", spelt_out(change.snapshot),
                                  format_time(change.time), spelt_out(change.field), shown(change.actual),
                                  shown(change.expected), lookalike_note(change.actual, change.expected));
    }
    if (changes_ > kMostLinesShown) diff_.report += fmt::format("... and {} more fields\n", changes_ - kMostLinesShown);
    if (diff_.report.empty() && expected != actual) report_first_line(split(expected, '\n'), split(actual, '\n'));
    return std::move(diff_);
  }

 private:
  void note(std::string_view field, std::string_view before, std::string_view after) {
    diff_.first_time = std::min(diff_.first_time, time_);
    if (++changes_ > kMostFieldsKept) return;
    diff_.fields.push_back(
        {std::string{snapshot_}, time_, std::string{field}, std::string{before}, std::string{after}});
  }

  bool note_if_absent(std::string_view what, const void* before, const void* after) {
    if (before != nullptr && after != nullptr) return false;
    note(what, before != nullptr ? "present" : "", after != nullptr ? "present" : "");
    return true;
  }

  void compare_fields(std::string_view id, std::string_view before, std::string_view after) {
    for_each_pair(fields_in(before), fields_in(after), [&](std::string_view field, const auto* was, const auto* is) {
      if (was && is && *was == *is) return;
      note(fmt::format("{} {}", id, field), was ? *was : "", is ? *is : "");
    });
  }

  void compare_instant(Millis time, const Lines& before, const Lines& after) {
    if (before == after) return;
    diff_.first_time = std::min(diff_.first_time, time);
    const auto [before_from, after_from] = std::ranges::mismatch(before, after);
    const auto [before_to, after_to] = std::mismatch(before.rbegin(), std::reverse_iterator{before_from},
                                                     after.rbegin(), std::reverse_iterator{after_from});
    const std::string_view replaced = before_from != before_to.base() ? *before_from : "";
    for (auto line = before_from; line != before_to.base(); ++line) show_event("- ", *line, "");
    for (auto line = after_from; line != after_to.base(); ++line)
      show_event("+ ", *line, line == after_from ? replaced : "");
  }

  void show_event(std::string_view sign, std::string_view line, std::string_view replaced) {
    if (++event_changes_ > kMostLinesShown) return;
    const std::string text = ticked(line, kLongestShown);
    event_lines_.push_back(std::string{sign} + text.substr(1, text.size() - 2) + lookalike_note(replaced, line));
  }

  // For a golden that was edited or damaged: reordered lines, stray spaces, a merge conflict.
  void report_first_line(const Lines& expected, const Lines& actual) {
    const auto [before, after] = std::ranges::mismatch(expected, actual);
    const std::string_view was = before == expected.end() ? "" : *before;
    const std::string_view is = after == actual.end() ? "" : *after;
    diff_.first_time = 0_ms;
    diff_.report =
        fmt::format("line {} of the golden is {}, and this run gives {}{}\n", before - expected.begin() + 1,
                    before == expected.end() ? "missing, as is the newline before it" : ticked(was, kLongestShown),
                    after == actual.end() ? "no such line" : ticked(is, kLongestShown), lookalike_note(was, is));
  }

  GoldenDiff diff_;
  std::string_view snapshot_;  // The one being compared.
  Millis time_;
  std::size_t changes_ = 0;
  std::size_t event_changes_ = 0;
  std::vector<std::string> event_lines_;
};

}  // namespace

GoldenDiff diff_goldens(std::string_view expected, std::string_view actual) {
  const ParsedGolden before = parse_golden(expected);
  const ParsedGolden after = parse_golden(actual);
  Differ differ;
  differ.compare_events(before.events, after.events);
  for_each_pair(before.snapshots, after.snapshots, [&](std::string_view name, const Section* was, const Section* is) {
    differ.compare_snapshots(name, was, is);
  });
  return differ.finish(expected, actual);
}

}  // namespace spar
