// Each of these has a file of its own.
#pragma once

#include "command.hpp"

namespace spar::cli {

Command run_command();
Command test_command();
Command review_command();
Command coverage_command();
Command check_command();
Command audit_command();
Command batch_command();
Command sweep_command();
Command compare_command();
Command tune_command();
Command rank_command();
Command merge_command();
Command explore_command();
Command fuzz_command();
Command import_command();
Command league_command();
Command match_command();
Command career_command();
Command trace_command();
Command share_command();
Command init_command();
Command rules_command();
Command schema_command();
Command completion_command();

// All of them together.
Command spar_program();

}  // namespace spar::cli
