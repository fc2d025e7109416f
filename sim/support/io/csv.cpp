#include "io/csv.hpp"

#include "text/unicode.hpp"

namespace spar {
namespace {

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
  return decode_text(name, bytes);
}

CsvTable parse_csv(const SourcePtr& source, char separator) {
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
  const Place open_quote = in_quotes ? rows.back().back().place : Place{};
  rows.pop_back();
  return {std::move(rows), open_quote};
}

void write_csv(const fs::path& path, std::string_view csv) {
  write_file(path, (is_ascii(csv) ? "" : "\ufeff") + std::string{csv});
}

}  // namespace spar
