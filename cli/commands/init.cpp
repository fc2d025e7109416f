#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "golden/harness.hpp"
#include "io/embedded.hpp"
#include "load/composites.hpp"
#include "play/paths.hpp"
#include "text/escape.hpp"
#include "workflow.hpp"

namespace spar::cli {
namespace {

constexpr auto kStarterFiles = std::to_array<EmbeddedFile>({
#include "starter.inc"
});

using Blanks = std::vector<std::pair<std::string, std::string>>;
using NewFiles = std::vector<std::pair<fs::path, std::string>>;

// Each `@name@` is filled in once, so a value may have such a word in it.
std::string starter_text(std::string_view path, const Blanks& blanks = {}) {
  std::string text;
  for (std::string_view rest = std::ranges::find(kStarterFiles, path, &EmbeddedFile::path)->text; !rest.empty();) {
    const auto blank =
        std::ranges::find_if(blanks, [&](const auto& each) { return rest.starts_with("@" + each.first + "@"); });
    text += blank != blanks.end() ? std::string_view{blank->second} : rest.substr(0, 1);
    rest.remove_prefix(blank != blanks.end() ? blank->first.size() + 2 : 1);
  }
  return text;
}

// The player's own kit if it can attack, and otherwise the first that can.
std::string first_fight_text(const std::string& rules) {
  RuleLibrary library;
  const Rules& all = library.resolve(rules, "", {})->set.rules;
  std::vector<const Kit*> kits{&all.kits[all.kits.find("player")]};
  for (const Kit& kit : all.kits) kits.push_back(&kit);
  for (const Kit* const kit : kits) {
    if (kit->abilities.empty()) continue;
    std::string player = kit->name == "player" ? "{facing: right" : "{kit: " + kit->name + ", facing: right";
    const auto mode =
        std::ranges::find(kit->modes, kit->abilities.front(), [&](ModeId id) { return all.modes[id].ability; });
    player += mode != kit->modes.end() ? ", mode: " + all.modes[*mode].name + "}" : "}";
    const auto text_with = [&](const std::string& hp) {
      return starter_text("templates/first-fight.yaml",
                          {{"player", player}, {"hp", hp}, {"ability", all.abilities[kit->abilities.front()].name}});
    };
    const Scenario scenario =
        build_scenario(parse_document("first-fight.yaml", text_with("\"> 0\"")), {.rules = rules}, library);
    if (run_scenario(scenario).failures.empty())
      return text_with(to_text(health_value(all, opening_state(scenario.stage).actors[kPlayer].hp)));
  }
  throw InputError("no kit of " + ticked(rules) + " can attack");
}

NewFiles game_files(const fs::path& folder, const std::string& rules) {
  if (rules == kDefaultRules) {
    return {{folder / "rules/my-game.yaml", starter_text("rules/my-game.yaml")},
            {folder / "scenarios/first-punch.yaml", starter_text("scenarios/first-punch.yaml")}};
  }
  return {{folder / "rules/my-game.yaml", starter_text("templates/my-game.yaml", {{"template", rules}})},
          {folder / "scenarios/first-fight.yaml", first_fight_text(rules)}};
}

std::string workflow_text(const Workflow& workflow) {
  Blanks blanks = workflow.blanks;
  const char* const job = workflow.uses_npm ? "templates/job-from-npm.yml" : "templates/job-from-source.yml";
  blanks.emplace_back("job", starter_text(job, workflow.blanks));
  return starter_text("workflow.yml", blanks);
}

std::string template_named(std::string_view name) {
  if (!is_built_in_rules(name)) throw unknown_name("rule set", name, built_in_rule_names());
  return ascii_lower(name);
}

Exit init_project(const Arguments& arguments) {
  const fs::path folder = arguments.required("DIR");
  const std::string repository = arguments.one("--spar-url").value_or(source_repository);
  const Workflow workflow = workflow_for(folder, repository);
  NewFiles files =
      game_files(folder, arguments.parsed("--template", template_named).value_or(std::string{kDefaultRules}));
  files.emplace_back(folder / "spar.yaml", starter_text("spar.yaml"));
  files.emplace_back(workflow.path, workflow_text(workflow));
  const bool has_ignore_list = fs::exists(fs::symlink_status(folder / ".gitignore"));
  if (!has_ignore_list) files.emplace_back(folder / ".gitignore", starter_text("gitignore"));

  const auto require_absent = [](const fs::path& path) {
    if (fs::exists(fs::symlink_status(path)))
      throw file_error(path, "this already exists, so nothing was written",
                       "move it aside, or name another folder, such as a new subfolder");
    require_writable(path);
  };
  for (const char* const name : {"scenarios", "golden"}) require_absent(folder / name);
  for (const auto& [path, text] : files) require_absent(path);
  for (const auto& [path, text] : files) {
    write_file(path, text);
    print("wrote " + printable(path.string()) + "\n");
  }
  RuleLibrary library;
  for (CaseResult& result : check_suite(discover_suite({folder / "scenarios"}, std::nullopt), {}, library)) {
    accept(result);
    if (!result.is_green()) throw InputError("the starter scenario fails:\n" + result.report);
    print("wrote " + printable(result.checked.golden().string()) + "\n");
  }
  if (has_ignore_list) print("\nAdd `spar-results/` to your .gitignore.\n");
  if (repository.empty() && !workflow.uses_npm)
    print(
        fmt::format("\nThis spar does not know where it was cloned from. Give that address to SPAR_REPOSITORY in {}.\n"
                    "A project with spar-sim in its package.json gets a workflow that needs none.\n",
                    printable(workflow.path.string())));
  const std::string go_there = folder == "." ? "" : "cd " + shell_path(folder.string()) + " && ";
  print(fmt::format("\nNext: {}{}spar test\n", go_there, workflow.uses_npm ? "npx " : ""));
  return Exit::ok;
}

}  // namespace

Command init_command() {
  return {
      .name = "init",
      .summary = "Start a project whose spar test passes at once",
      .example = "spar init my-game",
      .options = {{"DIR", Takes::one, "", "The project's folder; it is made if need be", true},
                  {"--template", Takes::one, "NAME", "The built-in rule set to start from; by default, break-escape"},
                  {"--spar-url", Takes::one, "URL",
                   "Where the CI workflow clones spar from; by default, where this one was cloned from"}},
      .run = init_project};
}

}  // namespace spar::cli
