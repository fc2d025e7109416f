#include "load_options.hpp"

#include "load/cases.hpp"

namespace spar::cli {

std::vector<Option> load_options() {
  return {{"--rules", Takes::one, "NAME|FILE", "Use this rule set"},
          {"--set", Takes::many, "PATH=VALUE", "Change a value of the rules or the scenario; repeatable"},
          {"--overrides", Takes::many, "FILE", "Apply the `set` of a file, before any --set"},
          {"--seed", Takes::one, "N", "Use this seed"}};
}

LoadOptions load_options_from(const Arguments& arguments) {
  LoadOptions options{.rules = arguments.one("--rules"),
                      .seed = arguments.parsed("--seed", parse_unsigned),
                      .fight = arguments.parsed("--fight", parse_unsigned)};
  for (const std::string& file : arguments.all("--overrides")) {
    for (const Override& change : read_override_file(file)) options.overrides.push_back(change);
  }
  for (const std::string& assignment : arguments.all("--set"))
    options.overrides.push_back(parse_override("--set", assignment));
  return with_case(options, arguments.one("--case").value_or(""));
}

std::vector<Option> scenario_options() {
  return std::vector<Option>{{"--case", Takes::one, "NAME", "Play this one of the scenario's cases"}} + load_options();
}

Option fight_option() { return {"--fight", Takes::one, "K", "Play fight K of a batch, from 0"}; }

}  // namespace spar::cli
