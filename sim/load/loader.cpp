#include "load/loader.hpp"

#include <iostream>

#include "load/bands.hpp"
#include "load/cases.hpp"
#include "load/cast_forms.hpp"
#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/inheritance.hpp"
#include "load/invariants_form.hpp"
#include "load/metrics_form.hpp"
#include "load/objective_form.hpp"
#include "load/plan_forms.hpp"
#include "load/project_file.hpp"
#include "load/script_form.hpp"
#include "load/testing_form.hpp"
#include "play/waits.hpp"

namespace spar {
namespace {

constexpr auto kUnsettableKeys = std::to_array<std::string_view>({"spar", "set", "extends", "include", "cases"});

void fill_scenario(Form& form, Scenario& scenario, const Document& document, const RuleSet& rule_set,
                   Problems& problems) {
  Stage& stage = scenario.stage;
  stage.rules = rule_set.rules;
  fill_header(form, "rules", "A built-in rule set's name, a path from this file, or a rule set written in place");
  form.known_key("extends", {.shape = Shape::text}, "A scenario to start from, by its path from this file");
  form.known_key("cases", describe_cases(), "Versions of it by name, each a test of its own");
  form.field("title", scenario.title, kPlain, "What the scenario shows");
  form.field("tags", scenario.tags, list_of("tag", kPlain), "For `spar test --tag`");
  form.field("seed", stage.seed, kPlain, "Decides every random draw");
  form.field("fight", scenario.fight, kPlain, "Which fight of a batch a run plays, from 0");
  form.field("viewport", stage.viewport, viewport_size(), "The screen's width and height");
  scenario.ends = kLongestRun;
  const bool has_duration = form.field("duration", scenario.ends, duration_up_to(kLongestRun),
                                       "When the run ends; with a policy, its time limit");

  const Node* const script = form.value_of("script");
  const bool inherits_script = script != nullptr && document.inherits(script->place);
  Cast cast{stage, rule_set, inherits_script ? script->place.source : form.source(), problems};
  fill_floor_plan(form, stage, cast);
  fill_cast(form, stage, cast, rule_set, problems);
  fill_objectives(form, stage, cast);
  fill_script(form, scenario, cast, document, problems);
  fill_metrics(form, scenario, cast);
  fill_bands(form, scenario);
  fill_invariants(form, scenario, *rule_set.declared, document);
  fill_testing(form, scenario);

  const auto has_policy = [&](const Entrant& entrant) {
    return stage.archetypes[entrant.name.archetype].controller == Controller::policy;
  };
  scenario.ends_at_outcome = std::ranges::any_of(stage.cast, has_policy);
  if (!has_duration) scenario.ends = scenario.ends_at_outcome ? kDefaultTimeLimit : 0_ms;
  if (has_waits(scenario.script)) scenario.least_end = scenario.ends;
  if (!scenario.script.empty()) scenario.ends = std::max(scenario.ends, scenario.script.back().at);
}

// Sends each override to the scenario or to its rules, by the first key of its path.
void sort_overrides(const Overrides& changes, NodePtr& scenario, Overrides& of_rules, Problems& problems) {
  TreeEditor editor{scenario};
  for (const Override& change : changes) {
    const std::string_view key = change.root_key();
    if (scenario && change.path == kCasePath) continue;
    if (std::ranges::count(kUnsettableKeys, key) > 0) {
      problems.add(change.place, ticked(key) + " is not a value that can be set");
    } else if (scenario && is_scenario_key(key)) {
      editor.set(change, problems);
    } else if (is_rule_set_key(key)) {
      of_rules.push_back(change);
    } else {
      const std::vector<std::string> known = scenario ? root_keys() : names_in(describe_rule_set_format().children);
      problems.add(change.place, "no path starts with " + ticked(key), hint_for(key, known));
    }
  }
  scenario = editor.tree();
}

std::shared_ptr<const ResolvedRules> rules_named_by(const LoadOptions& options, RuleLibrary& library) {
  const std::string name = options.rules.value_or(std::string{kDefaultRules});
  return library.resolve(name, "", argument_place("--rules", name));
}

// False if the node names no rules. A path in it starts from `folder`.
bool take_rules(const Node& node, const fs::path& folder, RuleLibrary& library, Ingredients& parts,
                Problems& problems) {
  std::string name;
  if (node.is_map()) {
    parts.base = library.resolve_inline(node, folder);
  } else if (read_value(node, "rules", name, kPlain, problems)) {
    parts.base = library.resolve(name, folder, node.place);
    parts.rules_name = is_built_in_rules(name) ? name : (folder / name).lexically_normal().string();
  }
  return parts.base != nullptr;
}

// Rules that are written in place may be merged from several files, and their paths are those of one.
const Place& place_of_paths(const Node& rules) {
  for (const char* const key : {"extends", "include"}) {
    if (const Entry* const entry = rules.find(key)) return entry->value->place;
  }
  return rules.place;
}

bool take_own_rules(const Document& document, RuleLibrary& library, Ingredients& parts, Problems& problems) {
  if (const Entry* const entry = parts.root->find("rules")) {
    const fs::path folder = document.file_of(place_of_paths(*entry->value)).parent_path();
    return take_rules(*entry->value, folder, library, parts, problems);
  }
  const std::shared_ptr<const ProjectFile> project = document.is_on_disk ? library.project_of(document.path) : nullptr;
  if (!project) return false;
  parts.base = rules_of(project.get(), library);
  parts.rules_name = project->rules_name();
  return true;
}

Document document_of(const fs::path& path, const SourcePtr& source) {
  Document document{.path = path};
  document.root = parse_yaml(source, document.problems);
  check_format_version(*document.root);
  return document;
}

SourcePtr read_standard_input() {
  std::string bytes(kLargestTypedFile + 1, '\0');
  bytes.resize(static_cast<std::size_t>(std::cin.read(bytes.data(), std::ssize(bytes)).gcount()));
  if (bytes.size() > kLargestTypedFile) throw InputError("standard input is larger than the size limit of 8 MiB");
  return decode_text("<stdin>", bytes);
}

}  // namespace

void fill_header(Form& form, std::string_view base_key, std::string_view base_doc) {
  form.known_key("spar", {.shape = Shape::whole}, "The format version; 1 when left out");
  form.known_key(base_key, {}, base_doc);
  form.known_key("set", {}, "Changes to single values, by path");
}

Document read_document(const fs::path& path) { return with_bases(read_bare_document(path)); }

Document read_bare_document(const fs::path& path) {
  const SourcePtr source = path == "-" ? read_standard_input() : read_text_file(path);
  Document document = document_of(source->name, source);
  document.is_on_disk = true;
  return document;
}

Document parse_document(const fs::path& path, std::string_view text) {
  return document_of(path, decode_text(path.string(), text));
}

const std::vector<std::string>& root_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all = names_in(describe_rule_set_format().children);
    std::erase(all, "title");
    for (const Description& key : describe_scenario_format().children) all.push_back(key.name);
    std::erase_if(all, [](const std::string& key) { return std::ranges::count(kUnsettableKeys, key) > 0; });
    // A spreadsheet may have a column of notes under one of these names.
    for (const char* const key : {"golden", "skip", "known_failure"}) std::erase(all, key);
    return all;
  }();
  return keys;
}

std::string shell_arguments(const fs::path& file, const LoadOptions& options) {
  std::string words = shell_path(file.string());
  if (options.rules) words += " --rules " + shell_word(*options.rules);
  for (const Override& change : options.overrides) {
    words += change.path == kCasePath ? " --case " + shell_word(change.value->text)
                                      : " --set " + shell_word(change.path + "=" + change.value_text());
  }
  if (options.fight) words += " --fight " + std::to_string(*options.fight);
  return options.seed ? words + " --seed " + std::to_string(*options.seed) : words;
}

NodePtr Ingredients::rules_tree(Problems& problems) const {
  TreeEditor editor{base->tree};
  for (const Override& change : of_rules) editor.set(change, problems);
  return editor.tree();
}

Ingredients scenario_ingredients_of(const Document& document, const Overrides& overrides, Problems& problems) {
  const ChosenCase chosen = choose_case(document, overrides, problems);
  Ingredients parts{.root = chosen.root};
  if (const Entry* const set = chosen.root->find("set"))
    sort_overrides(overrides_in(*set->value, problems), parts.root, parts.of_rules, problems);
  sort_overrides(chosen.changes, parts.root, parts.of_rules, problems);
  sort_overrides(overrides, parts.root, parts.of_rules, problems);
  return parts;
}

Ingredients ingredients_of(const Document& document, const LoadOptions& options, RuleLibrary& library,
                           Problems& problems) {
  Ingredients parts = scenario_ingredients_of(document, options.overrides, problems);
  if (options.rules || !take_own_rules(document, library, parts, problems)) {
    parts.base = rules_named_by(options, library);
    parts.rules_name = options.rules.value_or(std::string{kDefaultRules});
  }
  return parts;
}

Scenario build_scenario(const Document& document, const LoadOptions& options, RuleLibrary& library) {
  require_scenario(document);
  if (document.root->find("extends") != nullptr) return build_scenario(with_bases(document), options, library);
  Problems problems = document.problems;
  const Ingredients parts = ingredients_of(document, options, library, problems);
  if (parts.of_rules.empty()) return build_scenario(document, *parts.root, parts.base->set, options, problems);
  return build_scenario(document, *parts.root, read_rule_set(*parts.rules_tree(problems), problems), options, problems);
}

Scenario build_scenario(const Document& document, const Node& root, const RuleSet& rule_set, const LoadOptions& options,
                        Problems& problems) {
  Scenario scenario;
  const auto fill = [&](Form& form, Scenario& filled) { fill_scenario(form, filled, document, rule_set, problems); };
  read_value(root, "scenario", scenario, record(fill), problems);
  problems.throw_if_any();
  scenario.stage.seed = options.seed.value_or(scenario.stage.seed);
  scenario.fight = options.fight.value_or(scenario.fight);
  if (has_waits(scenario.script)) {
    TimedScript timed = timed_script(scenario, scenario.fight);
    scenario.script = std::move(timed.script);
    scenario.ends = timed.ends;
  }
  return scenario;
}

RuleSet build_rule_set(const LoadOptions& options, RuleLibrary& library) {
  Problems problems;
  Ingredients parts;
  sort_overrides(options.overrides, parts.root, parts.of_rules, problems);
  parts.base = rules_named_by(options, library);
  RuleSet set = read_rule_set(*parts.rules_tree(problems), problems);
  problems.throw_if_any();
  return set;
}

Overrides read_override_file(const fs::path& path) {
  Document document = read_document(path);
  Overrides overrides;
  const auto changes = custom(Shape::anything, [](const Node& node, Overrides& found, Problems& problems) {
    found = overrides_in(node, problems);
  });
  const auto fill = [&](Form& form, Overrides& found) {
    form.known_key("spar", {}, "");
    form.field("set", found, changes, "");
  };
  read_value(*document.root, "override file", overrides, record(fill), document.problems);
  document.problems.throw_if_any();
  return overrides;
}

std::string override_file_text(std::string_view comment, const Overrides& changes) {
  std::string yaml = fmt::format("# {} Apply it with --overrides.\nspar: {}\nset:{}\n", comment, kYamlFormatVersion,
                                 changes.empty() ? " {}" : "");
  for (const Override& change : changes)
    yaml += fmt::format("  {}: {}\n", yaml_scalar(change.path), to_flow_text(*change.value));
  return yaml;
}

Description describe_scenario_format() {
  Problems none;
  const RuleSet blank = read_rule_set(Node{}, none);
  return record([&](Form& form, Scenario& scenario) { fill_scenario(form, scenario, {}, blank, none); })
      .describe(Scenario{});
}

Description describe_rule_set_format() {
  const auto fill = [](Form& form, RuleSet& set) {
    fill_header(form, "extends", "The rule set to start from: a built-in name, or a path from this file");
    form.known_key("include", {.shape = Shape::list, .prototype = {{.shape = Shape::text}}},
                   "Files that hold parts of it, by paths from this file");
    fill_rule_set(form, set);
  };
  return record(fill).describe(RuleSet{});
}

}  // namespace spar
