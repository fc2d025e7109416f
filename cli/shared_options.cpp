#include "shared_options.hpp"

#include "io/parallel.hpp"
#include "io/watch.hpp"
#include "load/project_file.hpp"
#include "load/scalars.hpp"
#include "roster/career_file.hpp"

namespace spar::cli {

Option json_option() { return {"--json", Takes::nothing, "", "Print JSON"}; }

Option jobs_option() { return {"-j,--jobs", Takes::one, "N", "Threads to use; by default, one per processor"}; }

std::size_t jobs_from(const Arguments& arguments) {
  const std::optional<std::int64_t> jobs = whole_option(arguments, "--jobs", 1, 256);
  return jobs ? static_cast<std::size_t>(*jobs) : available_jobs();
}

std::vector<Option> choosing_options() {
  return {{"PATH", Takes::many, "", "Scenario files or folders; by default, scenarios"},
          {"--golden", Takes::one, "DIR", "The golden folder; by default, golden beside scenarios"},
          {"--filter", Takes::many, "TEXT", "Only scenarios with this in their path, case or title; * is a wildcard"},
          {"--tag", Takes::many, "TAG", "Only scenarios with this tag; repeat it for any of several"},
          {"--case", Takes::one, "NAME", "Only cases of this name"},
          jobs_option()};
}

std::vector<Option> suite_options() {
  return choosing_options() +
         std::vector<Option>{{"--shard", Takes::one, "I/N", "Only part I of N, from 1; or auto"},
                             {"--failed", Takes::nothing, "", "Only those that failed last time, if any did"}} +
         load_options();
}

std::vector<fs::path> suite_paths_from(const Arguments& arguments) {
  const std::vector<std::string> typed = arguments.all("PATH");
  if (!typed.empty()) return {typed.begin(), typed.end()};
  Watcher::note("scenarios");
  if (fs::is_directory("scenarios")) return {"scenarios"};
  if (const auto project = find_project(""); project && fs::is_directory(project->folder() / "scenarios"))
    return {project->folder() / "scenarios"};
  throw InputError("there is no `scenarios` folder here",
                   "name a file or a folder, or start a project with `spar init DIR`");
}

Suite suite_from(const Arguments& arguments) {
  return discover_suite(suite_paths_from(arguments), arguments.one("--golden"), jobs_from(arguments));
}

Selection selection_from(const Arguments& arguments) {
  return {.filters = arguments.all("--filter"),
          .tags = arguments.all("--tag"),
          .shard = arguments.parsed("--shard", parse_shard),
          .case_name = arguments.one("--case"),
          .only_failed = arguments.has("--failed")};
}

HarnessOptions harness_options_from(const Arguments& arguments) {
  return {.selection = selection_from(arguments), .load = load_options_from(arguments), .jobs = jobs_from(arguments)};
}

std::optional<std::int64_t> whole_option(const Arguments& arguments, const std::string& name, std::int64_t low,
                                         std::int64_t high) {
  return arguments.parsed(name, [&](std::string_view text) { return whole(low, high).checked(text); });
}

std::optional<Millis> duration_option(const Arguments& arguments, const std::string& name) {
  return arguments.parsed(
      name, [](std::string_view text) { return Millis{static_cast<std::int32_t>(duration().checked(text))}; });
}

void require_writable_outputs(const Arguments& arguments, const std::vector<std::string>& options,
                              const std::vector<fs::path>& also_read) {
  std::vector<fs::path> taken;
  for (const fs::path& path : also_read) taken.push_back(real_path(path));
  for (const char* const input : {"FILE", "FILE_B", "PART", "MISSION", "ROSTER", "--roster", "--variants",
                                  "--overrides", "--rules", "--b-rules"}) {
    for (const std::string& path : arguments.all(input)) taken.push_back(real_path(path));
  }
  for (const std::string& option : options) {
    for (const std::string& path : arguments.all(option)) {
      require_writable(path);
      if (is_career_file(path)) throw file_error(path, option + " would overwrite a career");
      if (std::ranges::count(taken, real_path(path)) > 0)
        throw file_error(path, option + " would overwrite another file of this command");
      taken.push_back(real_path(path));
    }
  }
}

}  // namespace spar::cli
