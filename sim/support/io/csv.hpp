// Tables as spreadsheets save them.
#pragma once

#include <string>
#include <vector>

#include "io/files.hpp"

namespace spar {

struct Cell {
  std::string text;  // Without the blanks around it.
  Place place;
};

using CsvRow = std::vector<Cell>;

struct CsvTable {
  std::vector<CsvRow> rows;
  Place open_quote;  // Of a quote that is never closed, if it has a source. The rows then end before it.
};

// Like decode_text, but names a workbook as such.
SourcePtr decode_spreadsheet(const std::string& name, std::string_view bytes);

// RFC 4180, with any separator.
CsvTable parse_csv(const SourcePtr& source, char separator);

// Excel needs a byte-order mark to read UTF-8. Plain ASCII gets none, since a mark gets in a script's way.
void write_csv(const fs::path& path, std::string_view csv);

}  // namespace spar
