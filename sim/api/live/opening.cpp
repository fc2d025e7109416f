#include "live/opening.hpp"

#include "load/cases.hpp"
#include "load/composites.hpp"
#include "load/inheritance.hpp"
#include "yaml/json.hpp"

namespace spar {
namespace {

struct OpeningOptions {
  LoadOptions load;
  std::string file;
};

// A map as in a scenario, or a list as on the command line.
void read_changes(const Node& node, Overrides& changes, Problems& problems) {
  if (node.is_map()) {
    changes = overrides_in(node, problems);
    return;
  }
  std::vector<std::string> assignments;
  list_of("change", kPlain).read(node, assignments, problems);
  for (const std::string& assignment : assignments) changes.push_back(parse_override("set", assignment));
}

void fill_options(Form& form, OpeningOptions& options) {
  LoadOptions& load = options.load;
  if (std::string rules; form.field("rules", rules, kPlain, "") && !rules.empty()) load.rules = rules;
  form.field("set", load.overrides, custom(Shape::anything, read_changes), "");
  if (std::uint64_t seed = 0; form.field("seed", seed, kPlain, "")) load.seed = seed;
  if (std::uint64_t fight = 0; form.field("fight", fight, kPlain, "")) load.fight = fight;
  if (std::string name; form.field("case", name, kPlain, "")) load = with_case(load, name);
  form.field("file", options.file, kPlain, "");
}

OpeningOptions read_options(std::string_view json) {
  OpeningOptions options;
  if (json.empty()) return options;
  const SourcePtr source = decode_text("options", json);
  Problems problems;
  read_value(*parse_json(source, source->text), "options", options, record(fill_options), problems);
  problems.throw_if_any();
  return options;
}

}  // namespace

OpenedScenario open_scenario(std::string_view yaml, std::string_view options_json) {
  const auto [options, file] = read_options(options_json);
  Document document = parse_document(file.empty() ? "scenario" : file, yaml);
  document.is_on_disk = !file.empty();
  document = with_bases(std::move(document));
  RuleLibrary library;
  OpenedScenario opened{.scenario = build_scenario(document, options, library),
                        .origin = origin_of(document, options, library)};
  Problems none;
  const Ingredients parts = ingredients_of(document, options, library, none);
  opened.rule_set = parts.of_rules.empty() ? parts.base->set : read_rule_set(*parts.rules_tree(none), none);
  opened.has_time_limit = opened.scenario.ends_at_outcome || parts.root->find("duration") != nullptr;
  return opened;
}

}  // namespace spar
