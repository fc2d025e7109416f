// What `spar test` and `spar review` say beside the verdicts.
#pragma once

#include "command.hpp"
#include "golden/harness.hpp"

namespace spar::cli {

struct SuiteWarning {
  std::string code;
  std::string text;
};

// A folder that cannot be written is no reason to fail.
void remember_failures(const std::vector<CaseResult>& results);

void print_orphans(const std::vector<fs::path>& orphans);

// Prints them on standard error too.
std::vector<SuiteWarning> warn_about(const std::vector<CaseResult>& results, const Arguments& arguments);

}  // namespace spar::cli
