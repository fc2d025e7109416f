#include "console.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "io/errors.hpp"
#include "os/machine.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar::cli {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): spar sets none.
  return value != nullptr ? value : "";
}

bool takes_escape_codes(os::Output output) { return os::is_terminal(output) && variable("TERM") != "dumb"; }

}  // namespace

void print(std::string_view text) { std::ignore = std::fwrite(text.data(), 1, text.size(), stdout); }

void print_error(std::string_view text) {
  std::ignore = std::fflush(stdout);
  std::ignore = std::fwrite(text.data(), 1, text.size(), stderr);
}

bool can_redraw_errors() { return takes_escape_codes(os::Output::error); }

void flush_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  throw InputError("cannot write to standard output: " + std::generic_category().message(errno));
}

std::string toned(std::string_view text, Tone tone) {
  static const bool is_on = takes_escape_codes(os::Output::standard) && variable("NO_COLOR").empty();
  return is_on ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(tone), text) : std::string{text};
}

std::string toned_diff(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view sign = trimmed(line).substr(0, 2);
    lines.push_back(sign == "- " || sign == "+ " ? toned(line, sign == "- " ? Tone::red : Tone::green)
                                                 : std::string{line});
  }
  return joined(lines, "\n");
}

}  // namespace spar::cli
