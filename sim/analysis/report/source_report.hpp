// The sources of damage and the causes of losses, in each output format. All are empty for parts that lack them.
#pragma once

#include "balance/study.hpp"
#include "run/json.hpp"
#include "text/table.hpp"

namespace spar {

// A table is obvious if it would only repeat the table of abilities.
enum class Rows : std::uint8_t { always, unless_obvious };

TableRows dealt_table(const Totals& totals, Rows rows);
TableRows taken_table(const Totals& totals, Rows rows);
std::string source_chart(const Totals& totals);

std::string losses_text(const Totals& totals, const Point& point);
std::string losses_html(const Totals& totals, const Point& point);

Json sources_json(const Totals& totals);
Json losses_json(const Totals& totals, const Point& point);

// Each heading with its cell.
std::vector<std::pair<std::string, std::string>> source_cells(const Totals& totals);

}  // namespace spar
