#include "shared_options.hpp"

#include "io/parallel.hpp"
#include "load/scalars.hpp"

namespace spar::cli {

std::vector<Option> load_options() {
  return {{"--rules", Takes::one, "NAME|FILE", "Use this rule set"},
          {"--set", Takes::many, "PATH=VALUE", "Change a value of the rules or the scenario; repeatable"},
          {"--overrides", Takes::many, "FILE", "Apply the `set` of a file, before any --set"},
          {"--seed", Takes::one, "N", "Use this seed"}};
}

LoadOptions load_options_from(const Arguments& arguments) {
  LoadOptions options{.rules = arguments.one("--rules"), .seed = arguments.parsed("--seed", parse_unsigned)};
  for (const std::string& file : arguments.all("--overrides")) {
    for (const Override& change : read_override_file(file)) options.overrides.push_back(change);
  }
  for (const std::string& assignment : arguments.all("--set"))
    options.overrides.push_back(parse_override("--set", assignment));
  return options;
}

Option json_option() { return {"--json", Takes::nothing, "", "Print JSON"}; }

Option jobs_option() { return {"-j,--jobs", Takes::one, "N", "Threads to use; by default, one per processor"}; }

std::size_t jobs_from(const Arguments& arguments) {
  const std::optional<std::int64_t> jobs = whole_option(arguments, "--jobs", 1, 256);
  return jobs ? static_cast<std::size_t>(*jobs) : available_jobs();
}

std::vector<Option> suite_options() {
  return std::vector<Option>{
             {"PATH", Takes::many, "", "Scenario files or folders; by default, scenarios"},
             {"--golden", Takes::one, "DIR", "The golden folder; by default, golden beside scenarios"},
             {"--filter", Takes::many, "TEXT", "Only scenarios with this in their path or title; * is a wildcard"},
             {"--tag", Takes::many, "TAG", "Only scenarios with this tag; repeat it for any of several"},
             {"--shard", Takes::one, "I/N", "Only part I of N, from 1; or auto"},
             jobs_option()} +
         load_options();
}

std::vector<fs::path> suite_paths_from(const Arguments& arguments) {
  const std::vector<std::string> typed = arguments.all("PATH");
  if (!typed.empty()) return {typed.begin(), typed.end()};
  if (fs::is_directory("scenarios")) return {"scenarios"};
  throw InputError("there is no `scenarios` folder here",
                   "name a file or a folder, or start a project with `spar init DIR`");
}

Suite suite_from(const Arguments& arguments) {
  return discover_suite(suite_paths_from(arguments), arguments.one("--golden"));
}

HarnessOptions harness_options_from(const Arguments& arguments) {
  return {.selection = {.filters = arguments.all("--filter"),
                        .tags = arguments.all("--tag"),
                        .shard = arguments.parsed("--shard", parse_shard)},
          .load = load_options_from(arguments),
          .jobs = jobs_from(arguments)};
}

std::optional<std::int64_t> whole_option(const Arguments& arguments, const std::string& name, std::int64_t low,
                                         std::int64_t high) {
  return arguments.parsed(name, [&](std::string_view text) { return whole(low, high).checked(text); });
}

}  // namespace spar::cli
