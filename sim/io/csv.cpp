#include "io/csv.hpp"

#include <iconv.h>

#include "text/unicode.hpp"

namespace spar {
namespace {

// Leaves the bytes as they are if they are not Windows-1252 either.
std::string from_windows_1252(std::string_view bytes) {
  std::string input{bytes};
  std::string output(bytes.size() * 3, '\0');
  iconv_t converter = iconv_open("UTF-8", "WINDOWS-1252");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return input;
  char* from = input.data();
  char* to = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  output.resize(output.size() - room);
  return unread == 0 ? output : input;
}

std::string tidied(std::string text) {
  for (const std::string_view odd_space : {"\u00a0", "\u202f", "\u200b"}) {
    for (std::size_t at = text.find(odd_space); at != std::string::npos; at = text.find(odd_space, at))
      text.replace(at, odd_space.size(), " ");
  }
  return std::string{trimmed(text)};
}

}  // namespace

SourcePtr decode_spreadsheet(const std::string& name, std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    throw file_error(name, "this is a workbook, not a CSV file", "save the sheet as CSV");
  const bool is_marked =
      bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") || bytes.starts_with("\xef\xbb\xbf");
  if (is_marked || find_invalid_utf8(bytes) == std::string_view::npos) return decode_text(name, bytes);
  return decode_text(name, from_windows_1252(bytes));
}

std::vector<CsvRow> parse_csv(const SourcePtr& source, char separator) {
  constexpr std::size_t kMostCells = 1'000'000;
  const std::string& text = source->text;
  Place here{source, 1, 1};
  std::vector<CsvRow> rows{{Cell{.place = here}}};
  std::size_t cells = 0;
  bool in_quotes = false;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const char letter = at < text.size() ? text[at] : '\n';
    here.line += letter == '\n' ? 1 : 0;
    here.column = letter == '\n' ? 1 : here.column + 1;
    Cell& cell = rows.back().back();
    if (in_quotes && text.compare(at, 2, "\"\"") == 0) {
      cell.text += text[at++];
      ++here.column;
    } else if (letter == '"' && (in_quotes || trimmed(cell.text).empty())) {
      in_quotes = !in_quotes;
    } else if (in_quotes || (letter != separator && letter != '\n')) {
      cell.text += letter;
    } else {
      cell.text = tidied(std::move(cell.text));
      if (++cells > kMostCells) throw InputError({here, "the table is over the limit of 1 million cells"});
      if (letter == '\n') rows.emplace_back();
      rows.back().push_back({.place = here});
    }
  }
  if (in_quotes) throw InputError({rows.back().back().place, "this quote is never closed"});
  rows.pop_back();
  return rows;
}

}  // namespace spar
