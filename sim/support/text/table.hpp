#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spar {

using TableRows = std::vector<std::vector<std::string>>;

// Columns two spaces apart. `alignment` has `l` or `r` for each column; its last letter serves for the rest.
std::string render_table(const TableRows& rows, std::string_view alignment = "l");

}  // namespace spar
