// The pieces of a ranking's reports.
#pragma once

#include "rank/placings.hpp"
#include "text/table.hpp"

namespace spar {

std::vector<std::string> ranking_lead(const Placings& placings);
// What does nothing, and what is always better than another.
std::vector<std::string> ranking_remarks(const Placings& placings);

// The rows that do something, or all if none does.
std::vector<const RankedRow*> rows_to_show(const Placings& placings);
// Of a few, all. Of many, the significant ones: the broken first, and then those that overlap most.
std::vector<const RankedPair*> pairs_to_show(const Placings& placings);

TableRows ranking_table(const Placings& placings);
TableRows pair_table(const Placings& placings, std::size_t most);
TableRows stack_table(const Placings& placings);

std::string ranking_html(const Placings& placings);
Json ranking_json(const Placings& placings);
std::string ranking_csv(const Placings& placings);
std::string build_csv_row(const Optimum& optimum, const OptimumDigest& build);

}  // namespace spar
