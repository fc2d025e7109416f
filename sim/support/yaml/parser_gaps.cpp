#include "yaml/parser_gaps.hpp"

#include <charconv>

#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr char kMaskedQuestionMark = '\xc0';
constexpr char kMaskedBackslash = '\xc1';
constexpr std::size_t kEscapeSize = 6;
constexpr std::int32_t kFirstHighSurrogate = 0xd800;
constexpr std::int32_t kFirstLowSurrogate = 0xdc00;

// The value of an escape such as `\ud83e` at the start of the text, whatever stands for its backslash; else 0.
std::int32_t surrogate_at(std::string_view text) {
  if (text.size() < kEscapeSize || text[1] != 'u') return 0;
  std::int32_t unit = 0;
  std::from_chars(text.data() + 2, text.data() + kEscapeSize, unit, 16);
  return unit >= kFirstHighSurrogate && unit <= 0xdfff ? unit : 0;
}

// As in `? key`.
bool announces_key(std::string_view text, std::size_t at) {
  if (at + 1 < text.size() && text[at + 1] != ' ' && text[at + 1] != '\n') return false;
  const std::size_t before = text.substr(0, at).find_last_not_of(' ');
  return before == std::string_view::npos || std::string_view{"\n-[{,"}.find(text[before]) != std::string_view::npos;
}

std::int32_t take_surrogate_pair(std::string_view& text, const Place& place) {
  const std::int32_t high = surrogate_at(text);
  text.remove_prefix(std::min(kEscapeSize, text.size()));
  const std::int32_t low = text.starts_with(kMaskedBackslash) ? surrogate_at(text) : 0;
  if (high >= kFirstLowSurrogate || low < kFirstLowSurrogate)
    throw InputError({place, "this text has half of a surrogate pair", "type the character itself"});
  text.remove_prefix(kEscapeSize);
  return 0x10000 + (high - kFirstHighSurrogate) * 0x400 + (low - kFirstLowSurrogate);
}

}  // namespace

std::string masked_for_parser(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '?' && !announces_key(text, at)) text[at] = kMaskedQuestionMark;
    if (text[at] != '\\') continue;
    if (surrogate_at(std::string_view{text}.substr(at)) != 0) {
      text[at] = kMaskedBackslash;
    } else if (text[at + 1] == '\\') {
      ++at;
    }
  }
  return text;
}

std::string unmasked(std::string_view scalar, bool has_escapes, const Place& place) {
  if (is_ascii(scalar)) return std::string{scalar};
  std::string text;
  while (!scalar.empty()) {
    const char first = scalar.front();
    if (first == kMaskedBackslash && has_escapes) {
      append_code_point(text, take_surrogate_pair(scalar, place));
    } else if (const std::int32_t code_point = take_code_point(scalar); code_point >= 0) {
      append_code_point(text, code_point);
    } else if (first == kMaskedBackslash || first == kMaskedQuestionMark) {
      text += first == kMaskedBackslash ? '\\' : '?';
    } else {
      append_code_point(text, static_cast<unsigned char>(first));  // The parser gives `\_` and `\N` in Latin-1.
    }
  }
  return text;
}

}  // namespace spar
