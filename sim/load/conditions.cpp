#include "load/conditions.hpp"

#include "core/formula/condition.hpp"
#include "load/composites.hpp"

namespace spar {

std::vector<Term> condition_vocabulary(const Rules& rules) {
  std::vector<Term> terms;
  const auto add = [&](const std::string& name, std::int32_t variable, std::int32_t argument = 0) {
    terms.push_back({name, {.op = Op::variable, .value = variable, .argument = argument}});
  };
  const auto add_for_both = [&](const std::string& name, std::int32_t variable, std::int32_t argument) {
    add("self." + name, variable, argument);
    add("target." + name, variable + kOfTarget, argument);
  };
  for (std::int32_t index = 0; const std::string_view word : kNames<Variable>) {
    const std::string name{word};
    const auto variable = static_cast<Variable>(index);
    if (variable < Variable::hp) {
      add(name, index);
    } else if (variable == Variable::cooldown || variable == Variable::charges) {
      for (const AbilityId id : rules.abilities.ids())
        add_for_both(name + "." + rules.abilities[id].name, index, id.raw);
    } else if (variable == Variable::buff || variable == Variable::buff_left) {
      for (const BuffId id : rules.buffs.ids()) add_for_both(name + "." + rules.buffs[id].name, index, id.raw);
    } else {
      add_for_both(name, index, 0);
    }
    ++index;
  }
  add("target.distance", static_cast<std::int32_t>(Variable::distance));
  for (const ModeId id : rules.modes.ids()) terms.push_back({rules.modes[id].name, {.value = id.raw}});
  return terms;
}

void fill_invariants(Form& form, Scenario& scenario) {
  const auto read = [&](const Node& node, std::vector<Invariant>& invariants, Problems& problems) {
    require_map(node);
    const std::vector<Term> vocabulary = condition_vocabulary(scenario.stage.rules);
    for (const Entry& entry : node.entries) {
      const auto condition = custom(Shape::text, [&](const Node& given, Invariant& invariant, Problems& /*problems*/) {
        invariant = {entry.key, parse_expression(scalar_text(given), vocabulary), given.text, given.place.line};
      });
      read_value(*entry.value, entry.key, invariants.emplace_back(), condition, problems);
    }
  };
  form.field("invariants", scenario.invariants, custom(Shape::anything, read),
             "Conditions that must always hold, by name");
}

}  // namespace spar
