// What `spar test` prints and writes.
#pragma once

#include "results/outcome.hpp"
#include "suite_warnings.hpp"

namespace spar::cli {

std::vector<Option> suite_output_options();
void require_writable_reports(const Arguments& arguments);

void print_list(const std::vector<const Case*>& cases, const Arguments& arguments);
void deliver_outcome(const SuiteOutcome& outcome, const Arguments& arguments);

}  // namespace spar::cli
