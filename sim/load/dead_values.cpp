#include "load/dead_values.hpp"

#include <fmt/format.h>

#include "load/library.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

const Node* node_at(const Node* node, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    const Entry* const entry = node != nullptr ? node->find(key) : nullptr;
    node = entry != nullptr ? entry->value.get() : nullptr;
  }
  return node;
}

bool hurts(const Damage& damage) { return !damage.low.is_zero() || (damage.is_rolled && !damage.high.is_zero()); }

std::string hits_nobody(std::string_view what, const Ability& ability) {
  return fmt::format(
      "{} does nothing, because {} has `area: self` and so hits nobody; give it another area, or an effect with `to`",
      what, ticked(ability.name));
}

void add_dead_values(const Node& written, const Ability& ability, std::vector<Problem>& found) {
  const auto add = [&](std::string_view what, const Node* value) {
    // A value that comes from a built-in rule set has no line that the user could change.
    if (value == nullptr || is_built_in_rules(value->place.source->name)) value = node_at(&written, {"area"});
    if (value != nullptr) found.push_back({value->place, hits_nobody(what, ability)});
  };
  if (hurts(ability.damage)) add("`damage`", node_at(&written, {"damage"}));
  if (!ability.knockback.is_zero()) add("`knockback`", node_at(&written, {"knockback"}));
  const Node* const effects = node_at(&written, {"effects"});
  for (std::size_t index = 0; index < ability.effects.size(); ++index) {
    if (ability.effects[index].to.whom != Whom::target) continue;
    const bool is_listed = effects != nullptr && index < effects->items.size();
    add("an effect on the target", is_listed ? effects->items[index].get() : effects);
  }
}

}  // namespace

std::vector<Problem> dead_values_in(const Node& tree, const Rules& rules) {
  std::vector<Problem> found;
  for (const Ability& ability : rules.abilities) {
    const Node* const written = ability.area == Area::self ? node_at(&tree, {"abilities", ability.name}) : nullptr;
    if (written != nullptr) add_dead_values(*written, ability, found);
  }
  return found;
}

std::vector<Problem> dead_values_in(const Node& scenario, const Stage& stage) {
  std::vector<Problem> found;
  for (const Archetype& archetype : stage.archetypes) {
    const std::vector<AbilityId>& abilities = stage.rules.kits[archetype.kit].abilities;
    if (!archetype.damage || !hurts(*archetype.damage) || abilities.empty()) continue;
    const Ability& first = stage.rules.abilities[abilities.front()];
    if (first.area != Area::self) continue;
    std::vector<const Node*> places{&archetype == &stage.player()
                                        ? node_at(&scenario, {"player", "damage"})
                                        : node_at(&scenario, {"npcs", archetype.name, "damage"})};
    if (const Node* const waves = node_at(&scenario, {"waves"})) {
      for (const NodePtr& wave : waves->items)
        places.push_back(node_at(wave.get(), {"npcs", archetype.name, "damage"}));
    }
    const auto written = std::ranges::find_if(places, [](const Node* node) { return node != nullptr; });
    if (written != places.end()) found.push_back({(*written)->place, hits_nobody("`damage`", first)});
  }
  return found;
}

}  // namespace spar
