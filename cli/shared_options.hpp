// Options that several commands take.
#pragma once

#include "command.hpp"
#include "golden/harness.hpp"
#include "load/loader.hpp"
#include "load_options.hpp"

namespace spar::cli {

Option json_option();

Option jobs_option();
std::size_t jobs_from(const Arguments& arguments);

// The paths, and what narrows them down.
std::vector<Option> choosing_options();
std::vector<Option> suite_options();  // With shards, and changes to what is loaded.
Selection selection_from(const Arguments& arguments);
std::vector<fs::path> suite_paths_from(const Arguments& arguments);
Suite suite_from(const Arguments& arguments);
HarnessOptions harness_options_from(const Arguments& arguments);

std::optional<std::int64_t> whole_option(const Arguments& arguments, const std::string& name, std::int64_t low,
                                         std::int64_t high);

std::optional<Millis> duration_option(const Arguments& arguments, const std::string& name);

// Fails before the work is done if an output cannot be written, or would overwrite an input, another output or a
// career.
void require_writable_outputs(const Arguments& arguments, const std::vector<std::string>& options,
                              const std::vector<fs::path>& also_read = {});

}  // namespace spar::cli
