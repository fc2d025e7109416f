#include "io/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostProblems = 100;

std::size_t start_of_letter(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xc0U) == 0x80U) --offset;
  return std::min(offset, text.size());
}

// The line, cut down to the part around the column, and a caret under that column.
std::string excerpt(std::string_view line, std::size_t offset) {
  constexpr std::size_t kContext = 80;
  const std::size_t from = start_of_letter(line, offset > kContext ? offset - kContext : 0);
  const std::size_t to = start_of_letter(line, offset + kContext);
  const std::string before = (from > 0 ? "..." : "") + spelt_out(line.substr(from, offset - from));
  return fmt::format("  {}{}{}\n  {}^\n", before, spelt_out(line.substr(offset, to - offset)),
                     to < line.size() ? "..." : "", std::string(display_width(before), ' '));
}

std::string report_of(const std::vector<Problem>& problems) {
  std::string report;
  for (const Problem& problem : problems) report += to_text(problem);
  return report;
}

}  // namespace

std::string_view Source::line(int number) const {
  std::string_view rest = text;
  for (; number > 1 && !rest.empty(); --number) rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  return rest.substr(0, rest.find('\n'));
}

Place place_of_offset(const SourcePtr& source, std::size_t offset) {
  const std::string_view before = std::string_view{source->text}.substr(0, offset);
  return {.source = source,
          .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
          .column = static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
}

Place argument_place(std::string_view flag, std::string_view value) {
  return {.source = std::make_shared<Source>(Source{std::string{flag}, std::string{value}}), .line = 1, .column = 1};
}

std::string to_text(const Problem& problem) {
  const Place& place = problem.place;
  const std::string name = place.source ? printable(place.source->name) : "spar";
  std::string text;
  if (place.source && place.line > 0) {
    const std::string_view line = place.source->line(place.line);
    const std::size_t offset = start_of_letter(line, static_cast<std::size_t>(std::max(place.column, 1)) - 1);
    std::size_t column = 1;
    for (std::string_view before = line.substr(0, offset); !before.empty(); ++column) take_code_point(before);
    text = fmt::format("{}:{}:{}: error: {}\n{}", name, place.line, column, problem.message, excerpt(line, offset));
  } else {
    text = fmt::format("{}: error: {}\n", name, problem.message);
  }
  return problem.hint.empty() ? text : text + "  hint: " + problem.hint + "\n";
}

std::string to_warning(const Problem& problem) {
  return fmt::format("{}:{}: warning: {}\n", printable(problem.place.source->name), problem.place.line,
                     problem.message);
}

InputError::InputError(const Problem& problem) : std::runtime_error(to_text(problem)) {}

InputError::InputError(const std::string& message, const std::string& hint)
    : InputError(Problem{.message = message, .hint = hint}) {}

InputError::InputError(const std::vector<Problem>& problems) : std::runtime_error(report_of(problems)) {}

void Problems::add(Place place, std::string message, std::string hint) {
  // An alias or a wildcard can lead to the same spot many times.
  const auto is_repeat = [&](const Problem& known) {
    return known.place.source == place.source && known.place.line == place.line && known.place.column == place.column &&
           known.message == message;
  };
  if (std::ranges::any_of(problems_, is_repeat)) return;
  problems_.push_back({std::move(place), std::move(message), std::move(hint)});
  if (problems_.size() >= kMostProblems) throw_if_any();
}

void Problems::throw_if_any() {
  if (problems_.empty()) return;
  const auto order = [](const Problem& problem) {
    const Place& place = problem.place;
    return std::tuple{place.source ? place.source->name : "", place.line, place.column, problem.message, problem.hint};
  };
  std::ranges::sort(problems_, {}, order);
  if (problems_.size() >= kMostProblems)
    problems_.push_back({.message = fmt::format("stopped after {} errors", kMostProblems)});
  throw InputError(problems_);
}

}  // namespace spar
