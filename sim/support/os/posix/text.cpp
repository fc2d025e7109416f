#include "os/text.hpp"

#include <fnmatch.h>
#include <iconv.h>

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

namespace spar::os {

std::string to_utf8(std::string_view bytes) {
  const bool is_utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
  iconv_t converter = iconv_open("UTF-8", is_utf16 ? "UTF-16" : "UTF-8");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw std::runtime_error("this system's iconv lacks Unicode");
  std::string text(bytes.size() + bytes.size() / 2 + 1, '\0');
  char* from = const_cast<char*>(bytes.data());
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room + (unread > 0 ? 1 : 0));
  return text;
}

std::optional<double> parse_double(const std::string& text) {
  if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string::npos)
    return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);  // The command never leaves the C locale.
  return *end == '\0' ? std::optional{number} : std::nullopt;
}

bool matches_wildcards(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

}  // namespace spar::os
