#include "load/origin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "load/step_text.hpp"
#include "play/playback.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// One level of a map as a block, and the rest on a line each.
std::string as_block(const Node& node, const std::string& indent) {
  if (node.entries.empty()) return " " + to_flow_text(node) + "\n";
  std::string text = "\n";
  for (const Entry& entry : node.entries)
    text += indent + yaml_scalar(entry.key) + ": " + to_flow_text(*entry.value) + "\n";
  return text;
}

std::string set_block(const Overrides& changes) {
  std::string text;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const auto is_same_path = [&](const Override& later) { return later.path == change->path; };
    if (std::any_of(change + 1, changes.end(), is_same_path)) continue;
    text += "  " + yaml_scalar(change->path) + ": " + to_flow_text(*change->value) + "\n";
  }
  return text.empty() ? "" : "set:\n" + text;
}

SourcePtr source_of_steps(const Document& document, const Node& root) {
  const Entry* const script = root.find("script");
  return (script != nullptr && document.inherits(script->value->place) ? *script->value : *document.root).place.source;
}

std::string scenario_text(const Origin& origin, const Scenario& scenario, const std::string& rules) {
  std::string text =
      fmt::format("spar: {}\ntitle: {}\nrules:{}", kYamlFormatVersion, yaml_scalar(scenario.title), rules);
  if (scenario.stage.seed != 0) text += fmt::format("seed: {}\n", scenario.stage.seed);
  if (scenario.fight != 0) text += fmt::format("fight: {}\n", scenario.fight);
  text += origin.stage + "duration: " + format_time(scenario.ends) + (scenario.script.empty() ? "\n" : "\nscript:\n");
  for (const Step& step : scenario.script) text += "  - " + spell_step(scenario.stage, step) + "\n";
  return text;
}

State end_of(const Scenario& scenario) {
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight));
  play_until(fight, scenario.script, scenario.ends);
  return std::move(fight.state);
}

}  // namespace

Origin origin_of(const Document& document, const LoadOptions& options, RuleLibrary& library) {
  constexpr auto kWrittenAnew =
      std::to_array<std::string_view>({"spar", "title", "tags", "rules", "set", "seed", "fight", "fights", "bands",
                                       "duration", "script", "skip", "known_failure"});
  Problems none;
  const Ingredients parts = ingredients_of(document, options, library, none);
  const SourcePtr source = source_of_steps(document, *parts.root);
  Origin origin{.file = document.path.string(),
                .text = source ? source->text : "",
                .stage = set_block(parts.of_rules),
                .rules = parts.rules_name,
                .rules_tree = as_block(*parts.base->tree, "  ")};
  for (const Entry& entry : parts.root->entries) {
    if (std::ranges::count(kWrittenAnew, entry.key) == 0)
      origin.stage += entry.key + ":" + as_block(*entry.value, "  ");
  }
  return origin;
}

Document standalone_document(const Origin& origin, const Scenario& scenario) {
  return parse_document(origin.file, scenario_text(origin, scenario, origin.rules_tree));
}

Scenario closed_by_expect(Scenario played, const State& from) {
  // A check runs before the NPCs of its instant decide, so it is read off the state that it will see.
  played.script.push_back({.at = played.ends, .verb = Verb::expect});
  Step closing;
  Fight ahead = start_fight(played.stage, from);
  play_until(ahead, played.script, played.ends, [&](const Step& step, const State& seen) {
    if (&step == &played.script.back()) closing = expecting(played.stage, seen);
  });
  played.script.back() = closing;
  if (closing.expectations.empty()) played.script.pop_back();
  return played;
}

std::optional<std::string> scenario_ending_in(const State& end, const fs::path& path, const Origin& origin,
                                              const Scenario& scenario) {
  std::vector<std::string> spellings;
  if (is_built_in_rules(origin.rules)) {
    spellings.push_back(" " + origin.rules + "\n");
  } else if (!origin.rules.empty() && !path.empty()) {
    spellings.push_back(" " + yaml_scalar(fs::proximate(origin.rules, fs::absolute(path).parent_path()).string()) +
                        "\n");
  }
  spellings.push_back(origin.rules_tree);

  for (const std::string& rules : spellings) {
    std::string text = scenario_text(origin, scenario, rules);
    try {
      RuleLibrary library;
      const Scenario loaded = build_scenario(parse_document(path, text), {}, library);
      if (loaded.stage.rules.abilities == scenario.stage.rules.abilities && end_of(loaded) == end) return text;
    } catch (const InputError&) {
      if (&rules == &spellings.back()) throw;
    }
  }
  return std::nullopt;
}

void write_scenario(const fs::path& path, const Origin& origin, const Scenario& scenario) {
  require_writable(path);
  const std::optional<std::string> text = scenario_ending_in(end_of(scenario), path, origin, scenario);
  if (!text) throw file_error(path, "the scenario would not play as it did here, so it was not written");
  write_file(path, *text);
}

}  // namespace spar
