#include "coverage/coverage.hpp"

#include <map>

#include "coverage/reach.hpp"
#include "golden/corrections.hpp"
#include "golden/format.hpp"
#include "io/parallel.hpp"
#include "load/file_kind.hpp"
#include "load/project_file.hpp"

namespace spar {
namespace {

using RulesPtr = std::shared_ptr<const ResolvedRules>;

// A test as it passes today.
struct Baseline {
  const Case* source = nullptr;
  Document document;
  Ingredients parts;
  NodePtr rules_tree;
  std::optional<Reach> reach;
  const GoldenFormat* format = nullptr;  // Null unless it has a golden that matches.
  std::string golden;
  std::size_t cost = 0;
  Occurrences seen;

  [[nodiscard]] bool uses(const WrittenValue& value) const {
    return node_at(*rules_tree, value.keys) == value.node.get() && reach && reach->may_use(value);
  }

  [[nodiscard]] bool builds_on(const RulesPtr& rules) const {
    RulesPtr own = parts.base;
    while (own && own != rules) own = own->extended;
    return own != nullptr;
  }
};

std::vector<Baseline> scenarios_among(const std::vector<const Case*>& cases, RuleLibrary& library, std::size_t jobs) {
  std::vector<Baseline> tests(cases.size());
  parallel_for(cases.size(), jobs, [&](std::size_t index, std::size_t /*worker*/) {
    Baseline& test = tests[index];
    test.document = cases[index]->document();
    if (kind_of(test.document) != FileKind::scenario) return;
    Problems problems = test.document.problems;
    test.parts = ingredients_of(test.document, with_case({}, cases[index]->chosen.name), library, problems);
    test.rules_tree = test.parts.rules_tree(problems);
    problems.throw_if_any();
    test.source = cases[index];
  });
  std::erase_if(tests, [](const Baseline& test) { return test.source == nullptr; });
  if (tests.empty()) throw InputError("no scenarios were found");
  return tests;
}

// A test that does not count is left with no reach.
void play_baseline(Baseline& test) {
  Problems problems;
  const Scenario scenario =
      build_scenario(test.document, *test.parts.root, read_rule_set(*test.rules_tree, problems), {}, problems);
  if (!scenario.skip.empty() || !scenario.known_failure.empty()) return;
  const Run run = run_scenario(scenario);
  if (!run.failures.empty()) {
    const std::string report = report_failures(scenario.stage, run, test.document.path.string());
    throw InputError(printable(test.source->id()) +
                         " fails with no value changed, so it cannot show what it would notice\n" +
                         report.substr(0, report.size() - 1),
                     "mend it, or give it a `known_failure`");
  }
  test.reach.emplace(*test.parts.root, *test.rules_tree);
  test.cost = run.events.size() + scenario.script.size() +
              static_cast<std::size_t>(run.state.time.raw / 100) * run.state.actors.size();
  test.seen = occurrences_in(scenario, run);
  if (scenario.golden.is_none || !has_golden(*test.source)) return;
  const std::string stored = read_text_file(test.source->golden(), kLargestGolden)->text;
  test.golden = render_golden(scenario.stage, run, format_named_by(stored));
  if (with_corrections(stored, test.golden) == test.golden) test.format = &format_named_by(stored);
}

std::pair<RulesPtr, std::string> rules_to_measure(const std::vector<Baseline>& tests, const ProjectFile* project,
                                                  RuleLibrary& library) {
  if (project != nullptr && project->rules)
    return {rules_of(project, library), project->rules->is_map() ? project->path.string() : project->rules_name()};
  std::map<RulesPtr, std::int64_t> counts;
  for (const Baseline& test : tests) ++counts[test.parts.base];
  const Baseline& usual =
      *std::ranges::max_element(tests, {}, [&](const Baseline& test) { return counts[test.parts.base]; });
  return {usual.parts.base, usual.parts.rules_name.empty() ? usual.document.path.string() : usual.parts.rules_name};
}

CaughtBy verdict_of(const Baseline& test, const std::optional<RuleSet>& changed, bool checks_golden) {
  // Its own rules may not fit the change. That would fail too, but says nothing about what it checks.
  if (!changed) return CaughtBy::none;
  try {
    Problems problems;
    Scenario scenario = build_scenario(test.document, *test.parts.root, *changed, {}, problems);
    scenario.golden.is_none = !checks_golden || test.format == nullptr;
    const Run run = run_to_first_failure(scenario);
    if (!run.failures.empty()) return CaughtBy::expect;
    if (!checks_golden || test.format == nullptr) return CaughtBy::none;
    const std::string actual = render_golden(scenario.stage, run, *test.format);
    return actual == test.golden || with_corrections(test.golden, actual) == actual ? CaughtBy::none : CaughtBy::golden;
  } catch (const InputError&) {
    return CaughtBy::expect;  // Its script names what the change took away.
  }
}

void try_changes(const WrittenValue& value, const std::vector<ValueChange>& changes, const std::vector<Baseline>& tests,
                 ValueCoverage& found) {
  std::map<std::pair<const Node*, const ValueChange*>, std::optional<RuleSet>> rule_sets;
  for (const Baseline& test : tests) {
    if (!test.uses(value)) continue;
    for (const ValueChange& change : changes) {
      const auto [changed, is_new] = rule_sets.try_emplace({test.rules_tree.get(), &change});
      if (is_new) changed->second = try_to_read(*change.made_in(test.rules_tree));
      const CaughtBy verdict = verdict_of(test, changed->second, found.caught_by == CaughtBy::none);
      if (verdict <= found.caught_by) continue;
      found.caught_by = verdict;
      found.test = test.source->id();
      if (verdict == CaughtBy::expect) return;
    }
  }
}

}  // namespace

Coverage measure_coverage(const std::vector<const Case*>& cases, const std::optional<std::string>& named,
                          std::size_t jobs) {
  RuleLibrary library;
  std::vector<Baseline> tests = scenarios_among(cases, library, jobs);
  const std::shared_ptr<const ProjectFile> project = library.project_of(tests.front().document.path);
  const std::pair<RulesPtr, std::string> measured =
      named ? std::pair{library.resolve(*named, "", argument_place("--rules", *named)), *named}
            : rules_to_measure(tests, project.get(), library);
  const RulesPtr& rules = measured.first;
  std::erase_if(tests, [&](const Baseline& test) { return !test.builds_on(rules); });
  parallel_for(tests.size(), jobs, [&](std::size_t index, std::size_t /*worker*/) { play_baseline(tests[index]); });
  std::erase_if(tests, [](const Baseline& test) { return !test.reach; });
  if (tests.empty())
    throw InputError("no test plays the rules " + ticked(measured.second, 200), "name others with --rules");
  std::ranges::stable_sort(tests, {}, &Baseline::cost);

  Occurrences seen;
  for (const Baseline& test : tests) seen.add(test.seen);
  const std::vector<WrittenValue> values = values_in(rules->tree);
  Coverage coverage{measured.second, std::ssize(tests), std::vector<ValueCoverage>(values.size()),
                    unseen_in(rules->set.rules, seen), project ? project->fail_under : std::nullopt};
  const Description described = describe_rule_set(rules->set);
  parallel_for(values.size(), jobs, [&](std::size_t index, std::size_t /*worker*/) {
    const WrittenValue& value = values[index];
    ValueCoverage& found = coverage.values[index];
    found = {.path = value.path(), .value = value.node->text, .affects_fight = value.affects_fight()};
    const std::vector<ValueChange> changes = changes_to(value, *rules, described);
    for (const ValueChange& change : changes) found.tried.push_back(change.text());
    try_changes(value, changes, tests, found);
  });
  std::erase_if(coverage.values, [](const ValueCoverage& each) { return each.tried.empty(); });
  return coverage;
}

}  // namespace spar
