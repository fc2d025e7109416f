#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace spar {
namespace {

constexpr std::int32_t kZeroWidthJoiner = 0x200d;
constexpr std::int32_t kEmojiSelector = 0xfe0f;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::int32_t take_code_point(std::string_view& text) {
  std::int32_t code_point = static_cast<unsigned char>(text.front());
  const auto length = code_point < 0x80 ? 1 : utf8proc_iterate(bytes_of(text), std::ssize(text), &code_point);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? code_point : -1;
}

void append_code_point(std::string& text, std::int32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point, bytes.data()));
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    if (take_code_point(rest) < 0) return text.size() - rest.size() - 1;
  }
  return std::string_view::npos;
}

bool is_invisible(std::int32_t code_point) {
  if (code_point < 0x80) return code_point < ' ' || code_point == 0x7f;
  if (code_point == kZeroWidthJoiner) return false;  // It holds emoji together.
  const utf8proc_category_t category = utf8proc_category(code_point);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP || (code_point & 0xfffe) == 0xfffe;
}

bool belongs_in_names(std::int32_t code_point) {
  constexpr std::array kMarks{0x00ad, 0x061c, 0x180e, 0x200b, 0x200c, 0x200e, 0x200f, 0x2060};
  const bool is_part_of_flag = code_point >= 0xe0020 && code_point <= 0xe007f;
  return utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS || std::ranges::count(kMarks, code_point) > 0 ||
         is_part_of_flag;
}

std::string_view take_cluster(std::string_view& text) {
  std::string_view rest = text;
  std::int32_t previous = std::max(take_code_point(rest), 0);
  std::int32_t break_state = 0;
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    const std::int32_t code_point = std::max(take_code_point(ahead), 0);
    if (utf8proc_grapheme_break_stateful(previous, code_point, &break_state)) break;
    previous = code_point;
  }
  const std::string_view cluster = text.substr(0, text.size() - rest.size());
  text = rest;
  return cluster;
}

// A cluster is as wide as its first code point, or two columns if it asks to be drawn as an emoji.
std::size_t display_width(std::string_view text) {
  if (is_ascii(text)) return text.size();
  int total = 0;
  while (!text.empty()) {
    std::string_view cluster = take_cluster(text);
    int width = utf8proc_charwidth(std::max(take_code_point(cluster), std::int32_t{' '}));
    while (!cluster.empty()) {
      const std::int32_t code_point = take_code_point(cluster);
      const bool is_flag_half = code_point >= 0x1f1e6 && code_point <= 0x1f1ff;
      if (code_point == kEmojiSelector || is_flag_half) width = 2;
    }
    total += width;
  }
  return static_cast<std::size_t>(total);
}

std::string folded(std::string_view text) {
  if (is_ascii(text)) return ascii_lower(text);
  utf8proc_uint8_t* mapped = nullptr;
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the options are bit flags.
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, &std::free};
  return length < 0 ? ascii_lower(text) : std::string(mapped, mapped + length);
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

}  // namespace spar
