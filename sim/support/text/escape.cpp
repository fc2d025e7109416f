#include "text/escape.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace spar {
namespace {

enum class Shown : std::uint8_t { only_visible, as_in_names };

// `also` lists the visible characters that get a backslash.
std::string with_escapes(std::string_view text, Shown shown, std::string_view also = "") {
  std::string escaped;
  while (!text.empty()) {
    const char first = text.front();
    const std::int32_t code_point = take_code_point(text);
    if (code_point < 0) {
      escaped += fmt::format("\\x{:02x}", static_cast<unsigned char>(first));
    } else if (first == '\n' || first == '\t' || first == '\r') {
      escaped += first == '\n' ? "\\n" : fmt::format("\\{}", first == '\t' ? 't' : 'r');
    } else if (is_invisible(code_point) && (shown == Shown::only_visible || !belongs_in_names(code_point))) {
      escaped += code_point > 0xffff ? fmt::format("\\U{:08x}", code_point) : fmt::format("\\u{:04x}", code_point);
    } else {
      if (also.find(first) != std::string_view::npos) escaped += '\\';
      append_code_point(escaped, code_point);
    }
  }
  return escaped;
}

bool has_any(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

}  // namespace

std::string printable(std::string_view text) { return with_escapes(text, Shown::as_in_names); }

std::string spelt_out(std::string_view text) { return with_escapes(text, Shown::only_visible); }

std::string quoted_text(std::string_view text) { return '"' + with_escapes(text, Shown::only_visible, "\"\\") + '"'; }

std::string word_or_quoted(std::string_view text) {
  const bool is_word = !text.empty() && !has_any(text, " \"\\=") && spelt_out(text) == text;
  return is_word ? std::string{text} : quoted_text(text);
}

std::string yaml_scalar(std::string_view text) {
  const bool is_plain = !text.empty() && trimmed(text) == text && spelt_out(text) == text &&
                        !has_any(text, "\"'\\#:,[]{}?") && !has_any(text.substr(0, 1), "&*!|>%@`~<") && text != "-" &&
                        !text.starts_with("- ") && !text.starts_with("--") && ascii_lower(text) != "null";
  return is_plain ? std::string{text} : quoted_text(text);
}

std::string ticked(std::string_view text, int longest) {
  std::string_view rest = text;
  for (int count = 0; count < longest && !rest.empty(); ++count) take_code_point(rest);
  return fmt::format("`{}{}`", spelt_out(text.substr(0, text.size() - rest.size())), rest.empty() ? "" : "...");
}

std::string markup_escaped(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("&<>\"'\n"), text.size());
    escaped += printable(text.substr(0, end));
    if (end < text.size()) escaped += text[end] == '\n' ? "\n" : fmt::format("&#{};", static_cast<int>(text[end]));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return escaped;
}

std::string csv_cell(std::string_view text) {
  const bool is_number = text.size() > 1 && text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  const bool is_formula = has_any(text.substr(0, 1), "=@") || (has_any(text.substr(0, 1), "+-") && !is_number);
  std::string cell = (is_formula ? "'" : "") + printable(text);
  if (!has_any(cell, "\",;")) return cell;
  std::string wrapped = "\"";
  for (const char letter : cell) wrapped.append(letter == '"' ? 2 : 1, letter);
  return wrapped + '"';
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view kSafe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/%@";
  if (!text.empty() && text.find_first_not_of(kSafe) == std::string_view::npos) return std::string{text};
  if (spelt_out(text) != text) {
    std::string word = "$'";
    for (const char letter : text) {
      const bool is_safe = kSafe.find(letter) != std::string_view::npos;
      word += is_safe ? std::string(1, letter) : fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    }
    return word + "'";
  }
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string{"'\\''"} : std::string(1, letter);
  return word + "'";
}

std::string shell_path(std::string_view path) {
  return shell_word((path.starts_with('-') ? "./" : "") + std::string{path});
}

}  // namespace spar
