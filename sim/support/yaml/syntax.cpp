#include "yaml/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "yaml/node.hpp"

namespace spar {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

struct LineScan {
  std::size_t open_quote = kNowhere;
  int brackets_opened = 0;
};

std::size_t closing_quote(std::string_view line, std::size_t opening) {
  for (std::size_t at = opening + 1; at < line.size(); ++at) {
    const bool is_escape = line[opening] == '"' ? line[at] == '\\' : line.substr(at).starts_with("''");
    if (is_escape) {
      ++at;
    } else if (line[at] == line[opening]) {
      return at;
    }
  }
  return kNowhere;
}

LineScan scan_line(std::string_view line) {
  LineScan scan;
  bool starts_value = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    if (letter == '#' && (at == 0 || line[at - 1] == ' ')) break;
    if (letter == ' ' || letter == '\t') continue;
    if (starts_value && (letter == '"' || letter == '\'')) {
      const std::size_t closing = closing_quote(line, at);
      if (closing == kNowhere) return {.open_quote = at, .brackets_opened = scan.brackets_opened};
      at = closing;
    }
    if (starts_value && (letter == '[' || letter == '{')) ++scan.brackets_opened;
    if (letter == ']' || letter == '}') --scan.brackets_opened;
    starts_value = std::string_view{":-,[{"}.find(letter) != kNowhere;
  }
  return scan;
}

std::optional<Place> first_open_quote(const SourcePtr& source, int last_line) {
  int number = 0;
  for (const std::string_view line : split(source->text, '\n')) {
    if (++number > last_line) break;
    const std::size_t quote = scan_line(line).open_quote;
    if (quote != kNowhere) return Place{source, number, static_cast<int>(quote) + 1};
  }
  return std::nullopt;
}

}  // namespace

void check_before_parsing(const SourcePtr& source) {
  // Well past the real limit, because this scan is rough; it is here to spare the parser millions of brackets.
  constexpr int kHopelessNesting = 20 * kDeepestNesting;
  if (source->text.starts_with("spar golden ")) {
    throw InputError({Place{source}, "this is a golden, which only `spar test` and `spar review` read",
                      "name its scenario, or the trace that a failing test leaves in spar-results"});
  }
  int number = 0;
  int depth = 0;
  for (const std::string_view line : split(source->text, '\n')) {
    ++number;
    const std::size_t content = line.find_first_not_of(" \t");
    if (content == kNowhere || line[content] == '#') continue;
    const Place place{source, number, static_cast<int>(std::min(line.find('\t'), content)) + 1};
    // Inside brackets, as in JSON, indentation means nothing.
    if (depth == 0 && line.find('\t') < content)
      throw InputError({place, "a tab is used for indentation", "YAML indents with spaces"});
    if (line.substr(content).starts_with("\u00a0")) {
      throw InputError({place, "a no-break space is used for indentation", "retype the line's leading spaces"});
    }
    if (line.starts_with("```")) throw InputError({place, "a Markdown code fence is not YAML", "delete the ``` lines"});
    if (const std::size_t colon = line.find(':'); colon != kNowhere && line.substr(colon + 1).starts_with("\u00a0")) {
      throw InputError({Place{source, number, static_cast<int>(colon) + 2}, "a no-break space follows the colon",
                        "retype the space"});
    }
    depth = std::max(0, depth + scan_line(line).brackets_opened);
    if (depth > kHopelessNesting) throw InputError(nested_too_deeply(place));
  }
  // yaml-cpp takes this character for the end of the file.
  if (const std::size_t at = source->text.find('\x04'); at != kNowhere) {
    throw InputError({place_of_offset(source, at), "the control character U+0004 cannot stand in a YAML file"});
  }
}

Problem explain_syntax_error(const Place& stopped_at, const std::string& parser_says, const Place& open_bracket) {
  if (const std::optional<Place> quote = first_open_quote(stopped_at.source, stopped_at.line)) {
    return {*quote, "this quote is never closed", "end the text with the same kind of quote"};
  }
  // As in {hp: threat[level]}.
  const std::string_view line = stopped_at.source->line(stopped_at.line);
  const auto starts_look_up = [](char before, char letter) {
    return letter == '[' && std::string_view{" \t:,[{-"}.find(before) == kNowhere;
  };
  if (open_bracket.source && std::ranges::adjacent_find(line, starts_look_up) != line.end())
    return {stopped_at, "this is not valid YAML: " + parser_says, kQuoteFormulaHint};
  if (open_bracket.source && parser_says.find("flow") != std::string::npos) {
    return {open_bracket, "this bracket is never closed, or a comma is missing inside it",
            "an unquoted # starts a comment, so quote colours: \"#00ccff\""};
  }
  if (parser_says.find("anchor is not defined") != std::string::npos) {
    return {stopped_at, "this alias names no anchor above it", "define it first with &name, or put the text in quotes"};
  }
  return {stopped_at, "this is not valid YAML: " + parser_says,
          "check the indentation, and put quotes around text that holds \": \" or starts with a symbol"};
}

Problem explain_leftover(const Place& starts_at) {
  const std::string_view line = starts_at.source->line(starts_at.line);
  if (line.starts_with("---") || starts_at.source->text.find("\n...") != std::string::npos) {
    return {starts_at, "a second YAML document starts here",
            "a file holds one document; move the rest to a file of its own"};
  }
  if (trimmed(line).starts_with(',')) return {starts_at, "this is not valid YAML: a stray comma"};
  return {starts_at, "this line's indentation does not match that of the first line",
          "start every top-level key in the same column"};
}

Problem nested_too_deeply(Place place) {
  return {std::move(place), fmt::format("the nesting depth is over the limit of {} levels", kDeepestNesting)};
}

}  // namespace spar
