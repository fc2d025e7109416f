#include "changes/folder_comparison.hpp"

#include <fmt/format.h>

#include <set>

#include "changes/revision.hpp"
#include "core/base/hash.hpp"
#include "load/cases.hpp"
#include "load/file_kind.hpp"
#include "report/caveats.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// By its path below the folder, and its case.
using FolderFiles = std::map<fs::path, FoundScenario>;

FolderFiles files_by_name(const FolderQuestion& question, const fs::path& folder) {
  FolderFiles files;
  if (!fs::exists(folder)) return files;
  for (const FoundScenario& found : question.scenarios_in(folder)) {
    fs::path name = fs::is_directory(folder) ? found.file.lexically_relative(folder) : fs::path{};
    files[name += found.case_name.empty() ? "" : "[" + found.case_name + "]"] = found;
  }
  return files;
}

// None for a file that is no scenario, or has no policy. Throws InputError for one that is broken.
std::optional<Setup> fight_in(const FoundScenario& found, const LoadOptions& options, RuleLibrary& library) {
  Setup setup{read_document(found.file), with_case({}, found.case_name)};
  if (kind_of(setup.document) != FileKind::scenario) return std::nullopt;
  setup.options.rules = options.rules;
  if (!setup.build(library).ends_at_outcome) return std::nullopt;
  setup.options = with_case(options, found.case_name);
  return setup;
}

std::string side_in_words(std::string start, const Overrides& changes, const std::optional<std::string>& rules) {
  std::vector<std::string> words{std::move(start)};
  if (rules) words.push_back("under " + *rules);
  for (const Override& change : changes) words.push_back("with " + change.path + "=" + change.value_text());
  return joined(words, ", ");
}

// It loads every scenario before any is played, so that bad input is found at once.
class FolderPlan {
 public:
  FolderPlan(const FolderQuestion& question, RuleLibrary& library) : question_(question), library_(library) {
    if (!fs::exists(question.folder)) throw file_error(question.folder, "no such file or folder");
    fs::path base = question.base.value_or(question.folder.string());
    std::optional<Revision> revision;
    if (!fs::exists(base) || fs::is_directory(base) != fs::is_directory(question.folder)) {
      scratch_ = revision.emplace(question.folder, base.string()).root().string() + "/";
      base = revision->counterpart();
    }
    comparison.folder = question.folder.string();
    comparison.a =
        side_in_words(question.base ? (revision ? "at " : "in ") + *question.base : "as written", question.of_a, {});
    comparison.b = side_in_words(question.base ? "as it is now" : "as written", question.of_b, question.rules_of_b);
    const FolderFiles before = files_by_name(question, base);
    const FolderFiles now = files_by_name(question, question.folder);
    std::set<fs::path> names;
    for (const FolderFiles* const files : {&before, &now}) {
      for (const auto& [name, file] : *files) names.insert(name);
    }
    for (const fs::path& name : names)
      add(fs::is_directory(question.folder) ? question.folder / name : fs::path{question.folder} += name,
          file_called(before, name), file_called(now, name));
    if (misfit_ && parts.empty()) std::rethrow_exception(misfit_);
    if (parts.empty() && comparison.added.empty() && comparison.removed.empty() && comparison.left_out.empty())
      throw file_error(question.folder, "no scenario here has a policy, so there is nothing to compare");
  }

  FolderComparison comparison;
  std::vector<Part> parts;  // For each of its scenarios.

 private:
  static const FoundScenario* file_called(const FolderFiles& files, const fs::path& name) {
    const auto found = files.find(name);
    return found == files.end() ? nullptr : &found->second;
  }

  void leave_out(const fs::path& shown, const char* why, const InputError& error) {
    std::string gist = gist_of(error);
    for (std::size_t at = 0; !scratch_.empty() && (at = gist.find(scratch_)) != std::string::npos;)
      gist.erase(at, scratch_.size());
    comparison.left_out.push_back(fmt::format("{}, {}: {}", shown.string(), why, gist));
  }

  void add(const fs::path& shown, const FoundScenario* before, const FoundScenario* now) {
    const std::optional<Setup> b = now != nullptr ? fight_in(*now, question_.options, library_) : std::nullopt;
    std::optional<Setup> a;
    try {
      if (before != nullptr) a = fight_in(*before, question_.options, library_);
    } catch (const InputError& error) {
      if (b || now == nullptr) leave_out(shown, "which does not load at the base", error);
      return;
    }
    if (a && b) add_pair(shown, *a, *b);
    if (a && !b) comparison.removed.push_back(shown.string());
    if (b && !a) comparison.added.push_back(shown.string());
  }

  // A folder may hold scenarios of several games, and a path need not fit them all.
  void add_pair(const fs::path& shown, const Setup& a, Setup b) {
    if (question_.rules_of_b) b.options.rules = question_.rules_of_b;
    try {
      parts.push_back(
          plan_comparison(a.with(question_.of_a), b.with(question_.of_b), {question_.effort.fights}, library_));
    } catch (const InputError& error) {
      if (!misfit_) misfit_ = std::current_exception();
      leave_out(shown, "which the change does not fit", error);
      return;
    }
    Study& study = parts.back().study;
    study.until_error = question_.effort.until_error;
    if (!question_.effort.fights) study.fights = study.featured.back().fights;
    if (!scratch_.empty()) study.points.front().arguments.clear();
    comparison.scenarios.push_back({shown.string()});
  }

  const FolderQuestion& question_;
  RuleLibrary& library_;
  std::string scratch_;  // Where a revision's files are. It is no part of a report.
  std::exception_ptr misfit_;
};

void note_no_change(const Scenario& scenario, ScenarioChange& change) {
  change.plays_alike = true;
  for (const AnyMetric& metric : metrics_of(scenario))
    change.metrics.push_back({.metric = std::string{name_of(metric)}, .difference = StoredEstimate::of(Estimate{})});
}

void note_results(const Results& results, ScenarioChange& change) {
  const Summary& a = results.summaries.front();
  const Summary& b = results.summaries.back();
  change.plays_alike = a.totals.digest == b.totals.digest;
  change.fights = a.totals.fights;
  std::vector<AnyMetric> metrics = results.own_metrics();
  metrics.insert(metrics.begin(), kMetrics.begin(), kMetrics.end());
  for (const AnyMetric& metric : metrics) {
    change.metrics.push_back(
        {std::string{name_of(metric)}, StoredEstimate::of(a.estimate(metric)), StoredEstimate::of(b.estimate(metric)),
         StoredEstimate::of(results.whole.batch.difference(metric)), compares_survivors(results, metric)});
  }
  for (const Warning& warning : warnings_of(results)) change.warnings.push_back({warning.code, warning.text});
  const std::vector<Point>& points = results.study().points;
  change.replay = points.back().replay(b.examples.median);
  if (!points.front().arguments.empty()) change.replay_of_base = points.front().replay(b.examples.median);
}

void play_scenario(Part part, ScenarioChange& change, const Facilities& facilities) {
  if (are_equal_sides(part.study.featured)) {
    note_no_change(part.study.featured.back(), change);
    change.replay = part.study.points.back().replay(0);
    return;
  }
  const std::uint64_t key = part.study.fingerprint() ^ hash_of(change.file) ^ hash_of(part.study.points);
  if (const std::optional<std::string> kept = facilities.journal.find(key)) {
    change = decode<ScenarioChange>(*kept);
    return;
  }
  play_part(part, facilities.workers);
  note_results(Results{std::move(part)}, change);
  facilities.journal.keep(key, encode(change));
}

}  // namespace

void FolderComparison::check() const {
  for (const ScenarioChange& scenario : scenarios) {
    for (const MetricChange& change : scenario.metrics) {
      for (const StoredEstimate& estimate : {change.a, change.b, change.difference}) check_stored(estimate);
    }
  }
}

void FolderComparison::merge(const FolderComparison& part) {
  for (std::size_t index = 0; index < std::min(scenarios.size(), part.scenarios.size()); ++index) {
    if (part.stamp.takes(index)) scenarios[index] = part.scenarios[index];
  }
}

FolderComparison compare_folder(const FolderQuestion& question, const Facilities& facilities) {
  FolderPlan plan{question, facilities.library};
  FolderComparison& comparison = plan.comparison;
  Hasher hasher;
  for (const Part& part : plan.parts) hasher.add(part.study.fingerprint());
  comparison.stamp = Stamp::of(hasher.digest(), question.effort.shard);
  for (std::size_t index = 0; index < plan.parts.size(); ++index) {
    if (comparison.stamp.takes(index))
      play_scenario(std::move(plan.parts[index]), comparison.scenarios[index], facilities);
  }
  return std::move(comparison);
}

}  // namespace spar
