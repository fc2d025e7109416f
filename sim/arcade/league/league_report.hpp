// A whole league in each output format. None holds a timing, so each repeats to the byte.
#pragma once

#include "league/league.hpp"
#include "run/json.hpp"

namespace spar {

std::string text_report(const League& league);
std::string html_report(const League& league);
std::string csv_report(const League& league);
Json json_report(const League& league);

}  // namespace spar
