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

// Like read_text_file, but takes what is not Unicode as Windows-1252, which Excel writes.
SourcePtr decode_spreadsheet(const std::string& name, std::string_view bytes);

// RFC 4180, with any separator. Throws InputError for a quote that is never closed.
std::vector<CsvRow> parse_csv(const SourcePtr& source, char separator);

}  // namespace spar
