#include "text/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before_last(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool is_swap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (is_swap) row[j] = std::min(row[j], before_last[j - 2] + 1);
    }
  }
  return row.back();
}

std::string plural_of(std::string_view noun) {
  const auto ends_with_any = [noun](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [noun](std::string_view ending) { return noun.ends_with(ending); });
  };
  if (noun.ends_with('y') && !ends_with_any({"ay", "ey", "oy", "uy"}))
    return std::string{noun.substr(0, noun.size() - 1)} + "ies";
  return std::string{noun} + (ends_with_any({"s", "x", "ch", "sh"}) ? "es" : "s");
}

}  // namespace

std::string closest_name(std::string_view typed, const std::vector<std::string>& known) {
  constexpr std::size_t kLongestCompared = 200;
  if (typed.size() > kLongestCompared) return "";
  const std::string wanted = folded(typed);
  std::size_t best = std::clamp<std::size_t>(wanted.size() / 3, 1, 3) + 1;
  std::string closest;
  for (const std::string& name : known) {
    if (name.size() >= wanted.size() + best || wanted.size() >= name.size() + best) continue;
    const std::size_t distance = edit_distance(wanted, folded(name));
    if (distance >= best || distance >= std::max(wanted.size(), name.size())) continue;
    best = distance;
    closest = name;
  }
  return closest;
}

std::string hint_for(std::string_view typed, const std::vector<std::string>& known) {
  if (known.empty()) return "there are none to choose from";
  if (const std::string closest = closest_name(typed, known); !closest.empty()) {
    return fmt::format("did you mean {}?", ticked(closest));
  }
  constexpr std::size_t kMostListed = 24;
  std::string list;
  for (std::size_t index = 0; index < std::min(known.size(), kMostListed); ++index) {
    list += (index == 0 ? "" : ", ") + printable(known[index]);
  }
  return "choose from: " + list + (known.size() > kMostListed ? ", ..." : "");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}", with_commas(count), count == 1 ? std::string{noun} : plural_of(noun));
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > 3 + sign; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string indented(std::string_view text) {
  std::string result;
  bool starts_line = true;
  for (const char letter : text) {
    if (starts_line && letter != '\n') result += "  ";
    result += letter;
    starts_line = letter == '\n';
  }
  return result;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  for (std::string_view rest : split(text.substr(0, text.find_last_not_of('\n') + 1), '\n')) {
    while (display_width(rest) > columns) {
      std::string_view beyond = rest;
      for (std::size_t width = 0; width < columns;) width += display_width(take_cluster(beyond));
      const std::size_t fitting = rest.size() - beyond.size();
      const std::size_t space = rest.rfind(' ', fitting);
      const bool breaks_at_space = space != std::string_view::npos && space > 0;
      lines.emplace_back(rest.substr(0, breaks_at_space ? space : fitting));
      rest.remove_prefix(breaks_at_space ? space + 1 : fitting);
    }
    lines.emplace_back(rest);
  }
  return lines;
}

std::string cut_to(std::string_view text, std::size_t columns) {
  if (display_width(text) <= columns) return std::string{text};
  std::string kept;
  for (std::string_view next = take_cluster(text); display_width(kept) + display_width(next) < columns;
       next = take_cluster(text))
    kept += next;
  return kept + "…";
}

}  // namespace spar
