#include "commands.hpp"
#include "console.hpp"
#include "load/rules_text.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "text/table.hpp"

namespace spar::cli {
namespace {

void list_rule_sets(RuleLibrary& library, bool as_json) {
  TableRows rows;
  Json json = Json::array();
  for (const std::string& name : built_in_rule_names()) {
    rows.push_back({name, library.resolve(name, "", {})->set.title});
    json.push_back({{"name", name}, {"title", rows.back().back()}});
  }
  print(as_json ? dump(json) : render_table(rows));
}

void print_rule_set(const RuleSet& set, bool as_json) {
  Json json = Json::object();
  for (const RuleValue& value : rule_values(set)) json[value.path] = value.value;
  print(as_json ? dump(json) : to_yaml(set));
}

void print_differences(const std::vector<RuleDifference>& differences, const std::vector<std::string>& names,
                       bool as_json) {
  TableRows rows{{"path", names[0], names[1]}};
  Json json = Json::object();
  const auto or_null = [](const std::string& value) { return value.empty() ? Json{} : Json(value); };
  for (const RuleDifference& row : differences) {
    rows.push_back({row.path, row.first.empty() ? "-" : row.first, row.second.empty() ? "-" : row.second});
    json[row.path] = Json::array({or_null(row.first), or_null(row.second)});
  }
  if (as_json) {
    print(dump(json));
  } else {
    print(differences.empty() ? "The two rule sets have the same values.\n" : render_table(rows));
  }
}

Exit show_rules(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.all("NAME");
  const bool as_json = arguments.has("--json");
  RuleLibrary library;
  LoadOptions options = load_options_from(arguments);
  if (arguments.has("--diff") ? names.size() != 2 : names.size() > 1) {
    throw InputError("give one rule set to print, or two with --diff",
                     "spar rules --diff break-escape break-escape-shipped");
  }
  if (names.empty() && options.overrides.empty()) {
    list_rule_sets(library, as_json);
    return Exit::ok;
  }
  if (!names.empty()) options.rules = names.back();
  const RuleSet set = build_rule_set(options, library);
  if (arguments.has("--diff")) {
    print_differences(diff_rule_sets(build_rule_set({.rules = names.front()}, library), set), names, as_json);
  } else {
    print_rule_set(set, as_json);
  }
  return Exit::ok;
}

}  // namespace

Command rules_command() {
  return {.name = "rules",
          .summary = "List the built-in rule sets, print one with every value explained, or compare two",
          .example = "spar rules --diff break-escape break-escape-shipped",
          .options = {{"NAME", Takes::many, "", "A built-in name or a file"},
                      {"--diff", Takes::nothing, "", "Show the values in which two rule sets differ"},
                      {"--set", Takes::many, "PATH=VALUE", "Change a value of the last rule set named; repeatable"},
                      json_option()},
          .run = show_rules};
}

}  // namespace spar::cli
