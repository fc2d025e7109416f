// A study's results in each output format. None holds a timing, so each repeats to the byte.
#pragma once

#include "balance/tuning.hpp"
#include "report/figures.hpp"
#include "run/json.hpp"

namespace spar {

// `lead` is the answer that the report opens with.
std::string text_report(const Results& results, const std::vector<std::string>& lead);
std::string html_report(const Results& results, const std::vector<std::string>& lead);
// All of that page below its lead and its warnings.
std::string html_body(const Results& results);
std::string csv_report(const Results& results);
Json json_report(const Results& results);
Json json_report(const Tuning& tuning, const Results& confirmation);

// `mean` and `ci95`.
Json estimate_json(const std::optional<Estimate>& estimate);

// A plain number is a number, and so is a time, in milliseconds. Anything else is text, as `--set` takes it.
Json assigned_json(const std::string& text);
Json values_json(const std::vector<Assignment>& values);

}  // namespace spar
