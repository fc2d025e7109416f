#include "load/status_forms.hpp"

#include <fmt/format.h>

#include "load/effect_forms.hpp"
#include "load/selector_forms.hpp"

namespace spar {
namespace {

// Its base alone, or a map with its limits.
struct StatCodec {
  const Declared& declared;

  [[nodiscard]] auto fields() const {
    return record([this](Form& form, Stat& stat) {
      form.field("base", stat.base, FormulaCodec{declared, Scope::standing}, "Unless a kit or an actor has its own");
      form.field("min", stat.min, within_limits(kNumbers), "Its least value");
      form.field("max", stat.max, within_limits(kNumbers), "Its greatest value");
      if (stat.min > stat.max) form.reject("min", "`min` is above `max`");
    });
  }

  void read(const Node& node, Stat& stat, Problems& problems) const {
    node.is_scalar() ? FormulaCodec{declared, Scope::standing}.read(node, stat.base, problems)
                     : fields().read(node, stat, problems);
  }

  [[nodiscard]] Description describe(const Stat& stat) const {
    Description description = fields().describe(stat);
    description.or_text = true;
    if (stat.min == kNumbers.low && stat.max == kNumbers.high) description.value = description.children.front().value;
    return description;
  }
};

// A map of named rows, some of which are there from the start. `reserved` says why a name cannot be used, if so.
template <class RowCodec>
struct SeededCodec {
  std::string_view noun;
  std::size_t hidden = 0;  // How many of the first rows are left out of a description.
  RowCodec row;
  std::string (*reserved)(const std::string& name) = nullptr;

  template <class Rows>
  void read(const Node& node, Rows& rows, Problems& problems) const {
    if (node.is_scalar() && node.text == "none") return;
    require_map(node);
    if (node.entries.size() > kMostStats) throw BadValue("over the limit of " + counted(kMostStats, noun));
    for (const Entry& entry : node.entries) {
      const auto known = rows.find(entry.key);
      if (entry.value->text == "none" || (!known && !defines_name(node, entry, noun, problems))) continue;
      if (const std::string why = reserved != nullptr ? reserved(entry.key) : ""; !why.empty())
        problems.add(entry.place, ticked(entry.key) + " cannot be declared", why);
      read_value(*entry.value, entry.key, rows[known ? known : rows.add({.name = entry.key})], row, problems);
    }
  }

  template <class Rows>
  [[nodiscard]] Description describe(const Rows& rows) const {
    Description description{.shape = Shape::named, .prototype = {row.describe(typename Rows::value_type{})}};
    for (const auto& each : std::span{rows}.subspan(hidden))
      description.children.emplace_back(row.describe(each)).name = each.name;
    if (description.children.empty()) description.value = "{}";
    return description;
  }
};

std::string why_stat_is_reserved(const std::string& name) {
  if (built_in_stats().find(name)) return "it is built in; set it in a kit or on an actor";
  return is_reserved_name(name) ? "formulas already have that name, so pick another" : "";
}

void fill_modifiers(Form& form, std::vector<Modifier>& modifiers, Layer layer, const Declared& declared,
                    std::string_view doc) {
  std::vector<StatFormula> formulas;
  for (const Modifier& each : modifiers) {
    if (!form.is_reading() && each.layer == layer && !each.is_per_stack) formulas.push_back({each.stat, each.value});
  }
  if (!form.field(name_of(layer), formulas, StatFormulasCodec{declared}, doc)) return;
  for (const StatFormula& each : formulas) modifiers.push_back({each.stat, layer, each.value});
}

constexpr Range<Percent> kBonusLimits{-kShares.high, kShares.high};

// The older, shorter way to write five modifiers, each counted once for each stack.
void fill_bonuses(Form& form, std::vector<Modifier>& modifiers, const Declared& declared) {
  for (std::size_t index = 0; const std::string_view name : kNames<Bonus>) {
    Modifier modifier = modifier_for(static_cast<Bonus>(index++));
    const auto known = std::ranges::find_if(
        modifiers, [&](const Modifier& each) { return each.is_per_stack && each.stat == modifier.stat; });
    Formula<kBonusLimits> share;
    if (known != modifiers.end()) share = {from_number<Percent>(known->value.fixed), known->value.expression};
    if (!form.field(name, share, FormulaCodec{declared, Scope::standing}, "") || share.is_zero()) continue;
    modifier.value = as_any_number(share);
    modifiers.push_back(modifier);
  }
}

struct GrantsCodec {
  static void read(const Node& node, Flags<Grant>& grants, Problems& problems) {
    std::vector<Grant> listed;
    list_of("grant", kChoice).read(node, listed, problems);
    for (const Grant grant : listed) grants.add(grant);
  }

  static Description describe(Flags<Grant> grants) {
    std::vector<Grant> listed;
    for (std::size_t index = 0; index < kNames<Grant>.size(); ++index) {
      if (grants.has(static_cast<Grant>(index))) listed.push_back(static_cast<Grant>(index));
    }
    return list_of("grant", kChoice).describe(listed);
  }
};

// One, or a list.
struct AurasCodec {
  const Declared& declared;

  [[nodiscard]] auto fields() const {
    return record([this](Form& form, Aura& aura) {
      if (form.is_reading())
        aura = {.to = {.whom = Whom::selection, .side = Allegiance::allies}, .where = where_of(form.place())};
      form.field("buff", aura.buff, one_of("buff", declared.buffs), "What those whom it covers have");
      form.field("to", aura.to, SelectorCodec{declared}, "Whom it covers; by default allies");
      form.field("potency", aura.potency, FormulaCodec{declared, Scope::standing}, "Of several, the highest counts");
      if (!form.has("buff") && !form.has_unknown_keys()) form.reject("", "an aura needs a `buff`");
    });
  }

  void read(const Node& node, std::vector<Aura>& auras, Problems& problems) const {
    if (node.is_scalar() && node.text == "none") return;
    node.is_map() ? fields().read(node, auras.emplace_back(), problems)
                  : list_of("aura", fields()).read(node, auras, problems);
  }

  [[nodiscard]] Description describe(const std::vector<Aura>& auras) const {
    Description description = list_of("aura", fields()).describe(auras);
    description.or_text = description.prototype.front().or_text = true;
    return description;
  }
};

enum class Visit : std::uint8_t { not_yet, under_way, done };

// Leaves the cycle in `path`, if it finds one.
bool finds_cycle(const Rules& rules, BuffId id, Table<BuffId, Visit>& visits, std::vector<std::string>& path) {
  if (visits[id] == Visit::done) return false;
  path.push_back(rules.buffs[id].name);
  if (std::exchange(visits[id], Visit::under_way) == Visit::under_way) return true;
  for (const std::vector<Effect>* const effects : {&rules.buffs[id].tick, &rules.buffs[id].on_end}) {
    for (const Effect& effect : *effects) {
      const bool is_sure = effect.to.whom == Whom::self && !effect.when && effect.chance == Chance{kWhole};
      if (effect.kind == EffectKind::buff && is_sure && finds_cycle(rules, effect.buff, visits, path)) return true;
    }
  }
  visits[id] = Visit::done;
  path.pop_back();
  return false;
}

}  // namespace

void fill_stats(Form& form, Rules& rules, const Declared& declared) {
  const auto damage_type = record([&](Form& inner, DamageType& type) {
    const FormulaCodec formula{declared};
    inner.field("dealt", type.dealt, formula, "Multiplies it on the attacker's side");
    inner.field("taken", type.taken, formula, "Multiplies it on the target's side");
    inner.field("avoided", type.avoided, formula, "The chance that it misses");
  });
  form.field("stats", rules.stats, SeededCodec<StatCodec>{"stat", kBuiltInStats, {declared}, why_stat_is_reserved},
             "Numbers that every actor has: each a base, or {base, min, max}");
  form.field("damage_types", rules.damage_types, SeededCodec<decltype(damage_type)>{"damage type", 0, damage_type},
             "In their formulas, `self` is the attacker");
}

void fill_traits(Form& form, Traits& traits, const Declared& declared) {
  using enum SignalKind;
  const auto guard = record([&](Form& inner, Guard& filled) {
    inner.field("angle", filled.angle, FormulaCodec{declared}, "Degrees to either side of the facing");
    inner.field("passes", filled.passes, FormulaCodec{declared}, "The share of a hit that gets through");
  });
  fill_modifiers(form, traits.modifiers, Layer::add, declared, "Added to a stat's base");
  fill_modifiers(form, traits.modifiers, Layer::increase, declared, "Shares, which add up before they are applied");
  fill_modifiers(form, traits.modifiers, Layer::multiply, declared, "Factors, each applied by itself");
  form.field("grants", traits.grants, GrantsCodec{}, "Flags such as silenced, rooted, undying or taunting");
  form.field("guard", traits.guard, optional(guard), "Against hits from the front, which do not knock back");
  form.field("aura", traits.auras, AurasCodec{declared}, "A buff for all whom a selector covers: {buff, to}");
  fill_triggers(form, traits.triggers, declared,
                {start, use, hit, crit, kill, hurt, knockout, ally_knockout, buffed, touch, wall, expire, every});
}

void fill_buff(Form& form, Buff& buff, const Declared& declared) {
  const FormulaCodec formula{declared};
  const EffectsCodec effects{declared, Host::buff};
  form.field("duration", buff.duration, formula, "How long it lasts");
  form.field("stacking", buff.stacking, kChoice,
             "Applied again, it starts over (refresh), adds its duration (extend), starts over one stack higher "
             "(stack), or gets a timer of its own (separate)");
  if (form.is_reading() && buff.stacking == Stacking::separate) buff.max_stacks = {kStacks.high};
  form.field("max_stacks", buff.max_stacks, formula, "`modifies` and its effects' amounts count once for each stack");
  form.field("modifies", buff.traits.modifiers,
             record([&](Form& inner, std::vector<Modifier>& modifiers) { fill_bonuses(inner, modifiers, declared); }),
             "Percentages, which add up within a stat");
  form.field("every", buff.every, formula, "The time between ticks");
  form.field("tick", buff.tick, effects, "Effects on its bearer at each tick");
  form.field("on_end", buff.on_end, effects, "Effects on its bearer when it runs out");
  form.field("trail", buff.trail, kPlain, "Its bearer leaves a trail in the viewer");
  form.field("fades", buff.fades, kPlain, "At each tick, its modifiers shrink to the share of its time that is left");
  fill_traits(form, buff.traits, declared);
  if (buff.stacking == Stacking::stack && !form.has("max_stacks"))
    form.reject("stacking", ticked(buff.name) + " would stack without bound", "give it `max_stacks`");
}

void fill_passive(Form& form, Passive& passive, const Declared& declared) {
  form.field("shared", passive.is_shared, kPlain, "Its holder's whole team has it, with the holder as `source`");
  fill_traits(form, passive.traits, declared);
}

void reject_endless_buffs(const Node& root, const Rules& rules, Problems& problems) {
  Table<BuffId, Visit> visits(rules.buffs.size());
  std::vector<std::string> path;
  for (const BuffId id : rules.buffs.ids()) {
    if (!finds_cycle(rules, id, visits, path)) continue;
    path.erase(path.begin(), std::ranges::find(path, path.back()));
    problems.add(root.find("buffs")->value->find(path.front())->place,
                 fmt::format("the buff {} triggers itself without end: {}", ticked(path.front()),
                             printable(joined(path, " applies "))));
    return;
  }
}

}  // namespace spar
