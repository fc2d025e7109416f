#include "text/table.hpp"

#include <algorithm>

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace spar {

std::string render_table(const TableRows& rows, std::string_view alignment) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], display_width(printable(row[column])));
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string cell = printable(row[column]);
      const std::string padding(widths[column] - display_width(cell), ' ');
      line += alignment[std::min(column, alignment.size() - 1)] == 'r' ? padding + cell : cell + padding;
      line += "  ";
    }
    table += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return table;
}

}  // namespace spar
