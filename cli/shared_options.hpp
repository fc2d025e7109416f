// Options that several commands take.
#pragma once

#include "command.hpp"
#include "golden/harness.hpp"
#include "load/loader.hpp"

namespace spar::cli {

std::vector<Option> load_options();
LoadOptions load_options_from(const Arguments& arguments);

Option json_option();

Option jobs_option();
std::size_t jobs_from(const Arguments& arguments);

// The paths, and what narrows them down.
std::vector<Option> suite_options();
std::vector<fs::path> suite_paths_from(const Arguments& arguments);
Suite suite_from(const Arguments& arguments);
HarnessOptions harness_options_from(const Arguments& arguments);

std::optional<std::int64_t> whole_option(const Arguments& arguments, const std::string& name, std::int64_t low,
                                         std::int64_t high);

}  // namespace spar::cli
