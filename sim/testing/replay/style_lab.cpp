#include "replay/style_lab.hpp"

#include <fmt/format.h>

#include "load/rules_text.hpp"
#include "text/escape.hpp"

namespace spar {

std::vector<NamedStyle> styles_in(Stage& stage) {
  Rules& rules = stage.rules;
  Kit& kit = rules.kits[stage.player().kit];
  std::vector<NamedStyle> styles{{"character", &kit.style}};
  for (const AbilityId id : kit.abilities) styles.push_back({rules.abilities[id].name, &rules.abilities[id].style});
  for (std::size_t index = 0; const std::string_view name : kNames<Surface>)
    styles.push_back({std::string{name}, &rules.hud.surfaces[index++]});
  for (std::size_t index = 0; const std::string_view name : kNames<Bonus>)
    styles.push_back({"stat " + std::string{name}, &rules.hud.stats[index++]});
  return styles;
}

std::string style_overrides(const Rules& before, const Rules& after) {
  std::string text =
      fmt::format("# From the style lab. Apply it with --overrides.\nspar: {}\nset:\n", kYamlFormatVersion);
  for (const RuleDifference& change : diff_rule_sets({.rules = before}, {.rules = after}))
    text += "  " + yaml_scalar(change.path) + ": " + change.second + "\n";
  return text;
}

}  // namespace spar
