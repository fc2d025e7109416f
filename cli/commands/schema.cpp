#include "load/schema.hpp"

#include "commands.hpp"
#include "console.hpp"
#include "load/project_file.hpp"
#include "roster/roster_form.hpp"
#include "season/season.hpp"

namespace spar::cli {
namespace {

Exit print_schema(const Arguments& arguments) {
  const std::vector<Description> of_arcade{describe_roster_format(), describe_rule_set_format()};
  if (arguments.has("--roster")) {
    print(document_schema(describe_roster_format(), of_arcade, "spar roster"));
  } else if (arguments.has("--season")) {
    print(document_schema(describe_season_format(), of_arcade, "spar season"));
  } else if (arguments.has("--project")) {
    print(document_schema(describe_project_format(), {}, "spar project"));
  } else {
    print(arguments.has("--rule-set") ? rule_set_schema() : scenario_schema());
  }
  return Exit::ok;
}

}  // namespace

Command schema_command() {
  return {.name = "schema",
          .summary = "Print the JSON Schema of the scenario format, for editors",
          .example = "spar schema > spar.schema.json",
          .options = {{"--rule-set", Takes::nothing, "", "That of rule set files instead"},
                      {"--roster", Takes::nothing, "", "That of rosters"},
                      {"--season", Takes::nothing, "", "That of seasons"},
                      {"--project", Takes::nothing, "", "That of spar.yaml"}},
          .run = print_schema};
}

}  // namespace spar::cli
