// What a study found, as the sentences and tables that the terminal and the HTML page both show.
#pragma once

#include "balance/tuning.hpp"
#include "report/figures.hpp"
#include "text/table.hpp"

namespace spar {

// The answer, in a line or two.
std::vector<std::string> headlines(const Results& results);
std::vector<std::string> headlines(const Tuning& tuning, const Summary& confirmed);

// Each table starts with its heading row, and is empty if it has nothing to say.
TableRows metric_table(const Summary& summary);
TableRows difference_table(const Results& results);
TableRows sweep_table(const Results& results);
TableRows ability_table(const Totals& totals);

// Idle time by cause, buffs' uptime, and priorities that never fired.
std::vector<std::string> policy_remarks(const Totals& totals);

}  // namespace spar
