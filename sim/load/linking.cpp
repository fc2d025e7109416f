#include "load/linking.hpp"

#include <fmt/format.h>

#include "core/base/hash.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Calls visit(name, list) for each list of effects or triggers that belongs directly to a row of the rules.
template <class AnyRules, class Visit>
void for_each_list(AnyRules& rules, const Visit& visit) {
  for (auto& row : rules.abilities) visit("ability " + row.name, row.effects, row.triggers);
  for (auto& row : rules.projectiles) visit("projectile " + row.name, row.effects, row.triggers);
  for (auto& row : rules.zones) visit("zone " + row.name, row.effects, row.triggers);
  // NOLINTBEGIN(misc-const-correctness): some visitors change their lists.
  std::vector<Effect> no_effects;
  Triggers no_triggers;
  // NOLINTEND(misc-const-correctness)
  for (auto& row : rules.buffs) {
    visit("buff " + row.name, row.tick, row.traits.triggers);
    visit("end of " + row.name, row.on_end, no_triggers);
  }
  for (auto& row : rules.passives) visit("passive " + row.name, no_effects, row.traits.triggers);
  for (auto& row : rules.kits) visit("kit " + row.name, no_effects, row.traits.triggers);
}

std::string name_in(const Rules& rules, const Effect& effect) {
  if (effect.buff) return rules.buffs[effect.buff].name;
  if (effect.projectile) return rules.projectiles[effect.projectile].name;
  if (effect.zone) return rules.zones[effect.zone].name;
  return effect.kit ? rules.kits[effect.kit].name : "";
}

// A hash of what a rule says, which no order of definitions changes. It goes by names, since ids follow that order.
template <class T>
// NOLINTNEXTLINE(misc-no-recursion): a group holds effects.
std::uint64_t mark_of(const Rules& rules, const T& value) {
  std::uint64_t mark = 0;
  if constexpr (std::is_same_v<T, Effect>) mark = hash_of(name_in(rules, value));
  if constexpr (std::is_same_v<T, Expression>) {
    mark = hash_of(value.text);
  } else if constexpr (std::is_same_v<T, TagId>) {
    mark = value ? hash_of(rules.tags[value].name) : 0;
  } else if constexpr (std::is_same_v<T, AbilityId>) {
    mark = value ? hash_of(rules.abilities[value].name) : 0;
  } else if constexpr (std::is_same_v<T, DamageTypeId>) {
    mark = hash_of(rules.damage_types[value].name);
  } else if constexpr (std::is_same_v<T, StatId>) {
    mark = hash_of(rules.stats[value].name);
  } else if constexpr (Record<T>) {
    static const T defaults{};
    // NOLINTNEXTLINE(misc-no-recursion)
    for_each_field(value, defaults, [&](std::string_view name, const auto& field, const auto& usual) {
      if (field != usual) mark += scramble(hash_of(name) + mark_of(rules, field));
    });
  } else if constexpr (std::ranges::range<T>) {
    for (const auto& element : value) mark += scramble(mark_of(rules, element));
  } else if constexpr (std::is_arithmetic_v<T> || !std::is_constructible_v<bool, T>) {  // Not an id that name_in names.
    mark = hash_of(value);
  }
  return mark;
}

// Of several of one name in a list, each takes the next stream, in the order of what they say.
template <class Row, class NameOf>
void name_streams(const Rules& rules, std::vector<Row>& rows, const NameOf& name_of_stream) {
  std::vector<std::tuple<std::uint64_t, std::uint64_t, Row*>> named;
  for (Row& row : rows) named.emplace_back(name_of_stream(row), rows.size() > 1 ? mark_of(rules, row) : 0, &row);
  std::ranges::sort(named);
  for (std::size_t place = 0; const auto& [stream, mark, row] : named) {
    const bool is_namesake = place > 0 && std::get<0>(named[place - 1]) == stream;
    row->stream = is_namesake ? scramble(std::get<2>(named[place - 1])->stream + kGoldenRatio) : stream;
    ++place;
  }
}

void name_dice(const Rules& rules, std::vector<Effect>& effects, std::uint64_t above) {
  name_streams(rules, effects, [&](const Effect& effect) {
    return scramble(above ^ hash_of(fmt::format("{} {} {}", name_of(effect.kind), name_of(effect.to.whom),
                                                name_in(rules, effect))));
  });
  for (Effect& effect : effects) name_dice(rules, effect.effects, effect.stream);
}

void add_summons(const std::vector<Effect>& effects, std::vector<const Effect*>& found) {
  for (const Effect& effect : effects) {
    if (effect.kind == EffectKind::summon) found.push_back(&effect);
    add_summons(effect.effects, found);
  }
}

class StatGraph {
 public:
  explicit StatGraph(const Rules& rules) : rules_(rules), needs_(rules.stats.size()), marks_(rules.stats.size()) {}

  // An owner is always older than its summon, so what is read from one cannot lead back.
  void add(StatId stat, const Shared<Expression>& formula) {
    if (!formula) return;
    for (const Instruction& each : formula->code) {
      if (each.op != Op::variable || party_in(each) == Party::owner) continue;
      const Variable variable = variable_in(each);
      const bool is_health =
          variable == Variable::hp || variable == Variable::max_hp || variable == Variable::hp_percent;
      if (is_health || variable == Variable::stat)
        needs_[stat].push_back({is_health ? kMaxHp : StatId{each.argument}, &*formula});
    }
  }

  void add(const Traits& traits) {
    for (const Modifier& modifier : traits.modifiers) add(modifier.stat, modifier.value.expression);
  }

  std::vector<StatId> ordered() {
    for (const StatId stat : rules_.stats.ids()) visit(stat);
    return std::move(order_);
  }

 private:
  struct Need {
    StatId stat;
    const Expression* formula;
  };
  enum class Mark : std::uint8_t { not_yet, under_way, done };

  void visit(StatId stat) {
    if (marks_[stat] == Mark::done) return;
    marks_[stat] = Mark::under_way;
    path_.push_back(rules_.stats[stat].name);
    for (const Need& need : needs_[stat]) {
      if (marks_[need.stat] == Mark::under_way) blame(need);
      visit(need.stat);
    }
    path_.pop_back();
    marks_[stat] = Mark::done;
    order_.push_back(stat);
  }

  [[noreturn]] void blame(const Need& need) {
    const std::string& name = rules_.stats[need.stat].name;
    path_.erase(path_.begin(), std::ranges::find(path_, name));
    path_.push_back(name);
    need.formula->where.blame(
        fmt::format("the stat {} depends on itself: {}", ticked(name), printable(joined(path_, " needs "))),
        "to scale a stat by itself, use `increase` or `multiply`");
  }

  const Rules& rules_;
  Table<StatId, std::vector<Need>> needs_;
  Table<StatId, Mark> marks_;
  std::vector<std::string> path_;
  std::vector<StatId> order_;
};

}  // namespace

void name_dice(Rules& rules) {
  for_each_list(rules, [&](const std::string& name, std::vector<Effect>& effects, Triggers& triggers) {
    name_dice(rules, effects, hash_of(name));
    name_streams(rules, triggers,
                 [&](const Trigger& trigger) { return hash_of(name + " " + std::string{name_of(trigger.event)}); });
    for (Trigger& trigger : triggers) name_dice(rules, trigger.effects, trigger.stream);
  });
}

std::vector<StatId> order_stats(const Rules& rules, std::span<const Archetype> archetypes) {
  StatGraph graph{rules};
  for (const StatId stat : rules.stats.ids()) graph.add(stat, rules.stats[stat].base.expression);
  for (const Buff& buff : rules.buffs) graph.add(buff.traits);
  for (const Passive& passive : rules.passives) graph.add(passive.traits);
  for (const Kit& kit : rules.kits) {
    graph.add(kit.traits);
    graph.add(kMaxHp, kit.hp.expression);
    graph.add(kSpeed, kit.speed.expression);
    for (const StatFormula& each : kit.stats) graph.add(each.stat, each.value.expression);
  }
  for (const Archetype& archetype : archetypes) {
    for (const StatId stat : archetype.bases.ids()) graph.add(stat, archetype.bases[stat].expression);
  }
  return graph.ordered();
}

std::vector<const Effect*> summons_in(const Rules& rules) {
  std::vector<const Effect*> found;
  for_each_list(rules, [&](const std::string& /*name*/, const std::vector<Effect>& effects, const Triggers& triggers) {
    add_summons(effects, found);
    for (const Trigger& trigger : triggers) add_summons(trigger.effects, found);
  });
  return found;
}

}  // namespace spar
