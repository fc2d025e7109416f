// Text files as editors and spreadsheets save them.
#include "io/files.hpp"
#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

// Anything that is not UTF-16 becomes an invalid byte, which is then reported with its place.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t offset) {
    const int first = static_cast<unsigned char>(bytes[offset]);
    const int second = static_cast<unsigned char>(bytes[offset + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t offset = 0; offset + 1 < bytes.size(); offset += 2) {
    int code_point = unit_at(offset);
    if ((code_point & 0xfc00) == 0xd800 && offset + 3 < bytes.size() && (unit_at(offset + 2) & 0xfc00) == 0xdc00) {
      offset += 2;
      code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (unit_at(offset) & 0x3ff));
    }
    append_code_point(text, code_point);
  }
  if (bytes.size() % 2 != 0) text += '\xff';
  return text;
}

std::string with_lf_line_ends(std::string_view text) {
  std::string converted;
  converted.reserve(text.size());
  for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    converted += text.substr(0, end);
    text.remove_prefix(end + 1);
    if (!text.starts_with('\n')) converted += '\n';
  }
  return converted += text;
}

}  // namespace

SourcePtr decode_text(std::string name, std::string_view bytes) {
  std::string widened;
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    widened = from_utf16(bytes.substr(2), bytes.front() == '\xfe');
    bytes = widened;
  } else if (bytes.starts_with("\xef\xbb\xbf")) {
    bytes.remove_prefix(3);
  }
  auto source = std::make_shared<const Source>(Source{std::move(name), with_lf_line_ends(bytes)});
  const std::size_t bad = std::min(find_invalid_utf8(source->text), source->text.find('\0'));
  if (bad == std::string::npos) return source;
  if (const std::size_t end = bytes.find(' ', 5); bytes.starts_with("spar ") && end < 12) {
    throw file_error(source->name, "this is a spar " + printable(bytes.substr(5, end - 5)) + ", not a text file");
  }
  throw InputError({.place = place_of_offset(source, bad),
                    .message = "unknown encoding: the file is neither UTF-8 nor UTF-16 with a byte-order mark",
                    .hint = "save it as UTF-8"});
}

}  // namespace spar
