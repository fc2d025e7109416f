#include "suite_warnings.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "golden/last_failed.hpp"
#include "load_options.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar::cli {

void remember_failures(const std::vector<CaseResult>& results) {
  try {
    record_failures(results);
  } catch (const InputError& error) {
    print_error(std::string{"spar: warning: --failed will not know of this run: "} + error.what());
  }
}

void print_orphans(const std::vector<fs::path>& orphans) {
  for (const fs::path& orphan : orphans)
    print(fmt::format("{} {} has no scenario\n", toned("ORPHAN", Tone::red), printable(orphan.string())));
  if (!orphans.empty()) print("Remove orphaned goldens with `spar test --prune`.\n");
}

std::vector<SuiteWarning> warn_about(const std::vector<CaseResult>& results, const Arguments& arguments) {
  std::vector<SuiteWarning> warnings;
  for (const CaseResult& result : results) {
    const std::string id = printable(result.checked.id());
    for (const Warning& warning : result.warnings)
      warnings.push_back({std::string{name_of(warning.code)}, id + ": " + warning.text});
    for (const std::string& name : result.never_kept)
      warnings.push_back(
          {"keeps_nothing", fmt::format("{}: `only` names {}, which no snapshot has", id, ticked(name))});
    if (result.has_checks) continue;
    warnings.push_back({"no_checks", id + " has no `expect`, snapshot, band or invariant, so " +
                                         (result.wants_golden ? "only its golden can fail" : "it cannot fail")});
  }
  std::string changes;
  for (const Option& option : load_options()) {
    for (const std::string& value : arguments.all(option.name)) changes += " " + option.name + " " + shell_word(value);
  }
  const std::int64_t written = std::ranges::count(results, Verdict::updated, &CaseResult::verdict);
  if (written > 0 && !changes.empty()) {
    warnings.push_back({"changed_rules", fmt::format("wrote {} with{}; a run without that may now fail",
                                                     counted(written, "golden"), changes)});
  }
  for (const SuiteWarning& warning : warnings) print_error("spar: warning: " + warning.text + "\n");
  return warnings;
}

}  // namespace spar::cli
