#include "load/formula_codec.hpp"

#include <fmt/format.h>

namespace spar {
namespace {

bool needs_a_moment(const Instruction& instruction) {
  if (instruction.op != Op::variable) return false;
  const Variable variable = variable_in(instruction);
  return party_in(instruction) == Party::target || variable == Variable::distance || variable >= Variable::luck;
}

// Calls read(id, value) for each entry of a map whose keys name rows.
template <class IdType, class Read>
void read_by_name(const Node& map, std::string_view noun, const Table<IdType, Name>& rows, Problems& problems,
                  const Read& read) {
  if (map.is_scalar() && map.text == "none") return;
  require_map(map);
  for (const Entry& entry : map.entries) {
    const Place* blamed = &entry.place;
    try {
      if (entry.key.find(')') != std::string::npos)
        throw BadValue("this is no " + std::string{noun}, kQuoteFormulaHint);
      const IdType id = one_of(noun, rows).find(entry.key);
      blamed = &entry.value->place;
      read(id, *entry.value);
    } catch (const BadValue& bad) {
      report_bad_value(*blamed, entry.key, bad, problems);
    }
  }
}

Description map_of(Description prototype, std::vector<Description> entries) {
  const bool is_empty = entries.empty();
  return {.shape = Shape::named,
          .value = is_empty ? "{}" : "",
          .children = std::move(entries),
          .prototype = {std::move(prototype)}};
}

}  // namespace

Where where_of(const Place& place) {
  return Where{[place](const std::string& message, const std::string& hint) {
    throw InputError(Problem{place, message, hint});
  }};
}

bool looks_like_formula(std::string_view text) {
  text = trimmed(text);
  const std::string word = ascii_lower(text);
  if (text.empty() || word == "true" || word == "false" || word == "never" || word == "none") return false;
  if (text.front() == '-' || text.front() == '+') text.remove_prefix(1);
  const bool starts_as_number = !text.empty() && ((text.front() >= '0' && text.front() <= '9') || text.front() == '.');
  const bool has_operator =
      text.find_first_of("+-*/^(<>=") != std::string_view::npos || text.find("% ") != std::string_view::npos;
  return !starts_as_number || (has_operator && !word.ends_with("px/s"));
}

Shared<Expression> read_formula(std::string_view text, const Place& place, const Declared& declared, Scope scope) {
  Expression formula = parse_expression(text, declared.vocabulary(), Division::exact);
  if (scope == Scope::standing && std::ranges::any_of(formula.code, needs_a_moment)) {
    throw BadValue(
        "this number is kept up to date at all times, so it has no `target`, `distance`, `hit`, `age` or `random`",
        "in a buff, `source` is whoever applied it");
  }
  formula.where = where_of(place);
  return Shared{std::move(formula)};
}

void DamageCodec::read(const Node& node, Damage& damage, Problems& /*problems*/) const {
  const std::string_view text = scalar_text(node);
  const auto [low, high] = split_range(text).value_or(std::pair{text, text});
  FormulaCodec{declared}.read_text(low, node.place, damage.low);
  damage.high = damage.low;
  if (high != low) FormulaCodec{declared}.read_text(high, node.place, damage.high);
  damage.is_rolled = damage.high != damage.low;
  if (!damage.low.expression && !damage.high.expression && damage.high.fixed < damage.low.fixed)
    throw BadValue(ticked(text) + " runs backwards", "put the smaller end first");
}

Description DamageCodec::describe(const Damage& damage) {
  return {.shape = Shape::formula,
          .value = yaml_scalar(FormulaCodec::spelt(damage.low) +
                               (damage.is_rolled ? ".." + FormulaCodec::spelt(damage.high) : ""))};
}

void ConditionCodec::read(const Node& node, Shared<Expression>& condition, Problems& /*problems*/) const {
  Expression parsed = parse_expression(scalar_text(node), declared.vocabulary(), division);
  parsed.where = where_of(node.place);
  condition = parsed.text == "true" ? Shared<Expression>{} : Shared{std::move(parsed)};
}

Description ConditionCodec::describe(const Shared<Expression>& condition) {
  return PlainCodec::describe(condition ? condition->text : std::string{"true"});
}

void StatFormulasCodec::read(const Node& node, std::vector<StatFormula>& formulas, Problems& problems) const {
  read_by_name(node, "stat", declared.stats, problems, [&](StatId stat, const Node& value) {
    if (value.text == "none") return;
    StatFormula formula{stat};
    FormulaCodec{declared, scope}.read(value, formula.value, problems);
    formulas.push_back(std::move(formula));
  });
}

Description StatFormulasCodec::describe(const std::vector<StatFormula>& formulas) const {
  std::vector<Description> entries;
  for (const StatFormula& each : formulas)
    entries.emplace_back(FormulaCodec{declared}.describe(each.value)).name = declared.stats[each.stat].name;
  return map_of({.shape = Shape::formula}, std::move(entries));
}

void PassivesCodec::read(const Node& node, std::vector<PassiveStacks>& passives, Problems& problems) const {
  read_by_name(node, "passive", declared.passives, problems, [&](PassiveId passive, const Node& value) {
    std::int32_t stacks = 0;
    if (value.text != "none") whole(0, kStacks.high).read(value, stacks, problems);
    std::erase_if(passives, [passive](const PassiveStacks& each) { return each.passive == passive; });
    if (stacks > 0) passives.push_back({passive, stacks});
  });
}

Description PassivesCodec::describe(const std::vector<PassiveStacks>& passives) const {
  std::vector<Description> entries;
  for (const PassiveStacks& each : passives)
    entries.emplace_back(within_limits(kStacks).describe(each.stacks)).name = declared.passives[each.passive].name;
  return map_of({.shape = Shape::whole}, std::move(entries));
}

}  // namespace spar
