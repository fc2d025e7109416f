#include "load/loader.hpp"

#include "load/bands.hpp"
#include "load/cast_forms.hpp"
#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/invariants_form.hpp"
#include "load/metrics_form.hpp"
#include "load/objective_form.hpp"
#include "load/plan_forms.hpp"
#include "load/script_form.hpp"

namespace spar {
namespace {

void fill_scenario(Form& form, Scenario& scenario, const RuleSet& rule_set, Problems& problems) {
  Stage& stage = scenario.stage;
  stage.rules = rule_set.rules;
  fill_header(form, "rules", "A built-in rule set's name, a path from this file, or a rule set written in place");
  form.field("title", scenario.title, kPlain, "What the scenario shows");
  form.field("tags", scenario.tags, list_of("tag", kPlain), "For `spar test --tag`");
  form.field("seed", stage.seed, kPlain, "Decides every random draw");
  form.field("fight", scenario.fight, kPlain, "Which fight of a batch a run plays, from 0");
  form.field("viewport", stage.viewport, viewport_size(), "The screen's width and height");
  scenario.ends = kLongestRun;
  const bool has_duration = form.field("duration", scenario.ends, duration_up_to(kLongestRun),
                                       "When the run ends; with a policy, its time limit");

  Cast cast{stage, rule_set, form.source(), problems};
  fill_floor_plan(form, stage, cast);
  fill_cast(form, stage, cast, rule_set, problems);
  fill_objectives(form, stage, cast);
  fill_script(form, scenario.script, cast, scenario.ends);
  fill_metrics(form, scenario, cast);
  fill_bands(form, scenario);
  fill_invariants(form, scenario, *rule_set.declared);

  const auto has_policy = [&](const Entrant& entrant) {
    return stage.archetypes[entrant.name.archetype].controller == Controller::policy;
  };
  scenario.ends_at_outcome = std::ranges::any_of(stage.cast, has_policy);
  if (has_duration) return;
  scenario.ends = scenario.script.empty() ? 0_ms : scenario.script.back().at;
  if (scenario.ends_at_outcome) scenario.ends = std::max(scenario.ends, kDefaultTimeLimit);
}

// Sends each override to the scenario or to its rules, by the first key of its path.
void sort_overrides(const Overrides& changes, NodePtr& scenario, Overrides& of_rules, Problems& problems) {
  for (const Override& change : changes) {
    const std::string_view key = change.root_key();
    if (key == "spar" || key == "set" || key == "extends" || key == "include") {
      problems.add(change.place, ticked(key) + " is not a value that can be set");
    } else if (scenario && is_scenario_key(key)) {
      scenario = overridden(scenario, change, problems);
    } else if (is_rule_set_key(key)) {
      of_rules.push_back(change);
    } else {
      const std::vector<std::string> known = scenario ? root_keys() : names_in(describe_rule_set_format().children);
      problems.add(change.place, "no path starts with " + ticked(key), hint_for(key, known));
    }
  }
}

std::shared_ptr<const ResolvedRules> rules_named_by(const LoadOptions& options, RuleLibrary& library) {
  const std::string name = options.rules.value_or(std::string{kDefaultRules});
  return library.resolve(name, "", argument_place("--rules", name));
}

std::shared_ptr<const ResolvedRules> base_rules(const Document& document, const Node& root, const LoadOptions& options,
                                                RuleLibrary& library, Problems& problems) {
  const Entry* const entry = root.find("rules");
  std::string name;
  if (!options.rules && entry != nullptr && entry->value->is_map())
    return library.resolve_inline(*entry->value, document.path.parent_path());
  if (options.rules || entry == nullptr || !read_value(*entry->value, "rules", name, kPlain, problems))
    return rules_named_by(options, library);
  return library.resolve(name, document.path.parent_path(), entry->value->place);
}

RuleSet with_overrides(const ResolvedRules& base, const Overrides& changes, Problems& problems) {
  NodePtr tree = base.tree;
  for (const Override& change : changes) tree = overridden(tree, change, problems);
  return read_rule_set(*tree, problems);
}

Document document_of(const fs::path& path, const SourcePtr& source) {
  Document document{.path = path};
  document.root = parse_yaml(source, document.problems);
  check_format_version(*document.root);
  return document;
}

}  // namespace

void fill_header(Form& form, std::string_view base_key, std::string_view base_doc) {
  form.known_key("spar", {.shape = Shape::whole}, "The format version; 1 when left out");
  form.known_key(base_key, {}, base_doc);
  form.known_key("set", {}, "Changes to single values, by path");
}

Document read_document(const fs::path& path) { return document_of(path, read_text_file(path)); }

Document parse_document(const fs::path& path, std::string_view text) {
  return document_of(path, decode_text(path.string(), text));
}

const std::vector<std::string>& root_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all = names_in(describe_rule_set_format().children);
    std::erase(all, "title");
    for (const Description& key : describe_scenario_format().children) all.push_back(key.name);
    std::erase_if(all, [](const std::string& key) {
      return key == "spar" || key == "set" || key == "extends" || key == "include";
    });
    return all;
  }();
  return keys;
}

std::string shell_arguments(const fs::path& file, const LoadOptions& options) {
  std::string words = shell_path(file.string());
  if (options.rules) words += " --rules " + shell_word(*options.rules);
  for (const Override& change : options.overrides)
    words += " --set " + shell_word(change.path + "=" + change.value_text());
  if (options.fight) words += " --fight " + std::to_string(*options.fight);
  return options.seed ? words + " --seed " + std::to_string(*options.seed) : words;
}

Ingredients ingredients_of(const Document& document, const LoadOptions& options, RuleLibrary& library,
                           Problems& problems) {
  Ingredients parts{.root = document.root};
  if (const Entry* const set = document.root->find("set")) {
    sort_overrides(overrides_in(*set->value, problems), parts.root, parts.of_rules, problems);
  }
  sort_overrides(options.overrides, parts.root, parts.of_rules, problems);
  parts.base = base_rules(document, *parts.root, options, library, problems);
  return parts;
}

Scenario build_scenario(const Document& document, const LoadOptions& options, RuleLibrary& library) {
  require_scenario(document);
  Problems problems = document.problems;
  const auto [root, of_rules, base] = ingredients_of(document, options, library, problems);
  const std::optional<RuleSet> changed =
      of_rules.empty() ? std::nullopt : std::optional{with_overrides(*base, of_rules, problems)};
  const RuleSet& rule_set = changed ? *changed : base->set;
  Scenario scenario;
  read_value(*root, "scenario", scenario,
             record([&](Form& form, Scenario& filled) { fill_scenario(form, filled, rule_set, problems); }), problems);
  problems.throw_if_any();
  scenario.stage.seed = options.seed.value_or(scenario.stage.seed);
  scenario.fight = options.fight.value_or(scenario.fight);
  return scenario;
}

RuleSet build_rule_set(const LoadOptions& options, RuleLibrary& library) {
  Problems problems;
  NodePtr no_scenario;
  Overrides of_rules;
  sort_overrides(options.overrides, no_scenario, of_rules, problems);
  RuleSet set = with_overrides(*rules_named_by(options, library), of_rules, problems);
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
  return record([&](Form& form, Scenario& scenario) { fill_scenario(form, scenario, blank, none); })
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
