#include "load/schema.hpp"

#include "commands.hpp"
#include "console.hpp"

namespace spar::cli {
namespace {

Exit print_schema(const Arguments& arguments) {
  print(arguments.has("--rule-set") ? rule_set_schema() : scenario_schema());
  return Exit::ok;
}

}  // namespace

Command schema_command() {
  return {.name = "schema",
          .summary = "Print the JSON Schema of the scenario format, for editors",
          .example = "spar schema > spar.schema.json",
          .options = {{"--rule-set", Takes::nothing, "", "That of rule set files instead"}},
          .run = print_schema};
}

}  // namespace spar::cli
