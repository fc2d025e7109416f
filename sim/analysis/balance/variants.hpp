// `--variants`: a spreadsheet with a path over each column, and a variant on each row.
#pragma once

#include "balance/axis.hpp"

namespace spar {

// Throws InputError, naming the cell, for anything that could be read in two ways.
Axis read_variants(const std::string& name, std::string_view bytes);

}  // namespace spar
