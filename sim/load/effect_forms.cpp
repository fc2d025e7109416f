#include "load/effect_forms.hpp"

#include <fmt/format.h>

#include "load/scalars.hpp"

namespace spar {
namespace {

template <class IdType, class Row>
Table<IdType, Row> rows_named(const Form& form, std::string_view key, const Table<IdType, Row>& described) {
  if (!form.is_reading()) return described;
  Table<IdType, Row> rows;
  for (const std::string& name : form.names_under(key)) rows.add({.name = name});
  return rows;
}

void fill_effect(Form& form, Effect& effect, const EffectsCodec& codec) {
  std::vector<std::string> kinds;
  const auto kind = [&](EffectKind which, auto& value, const auto& value_codec, std::string_view doc) {
    form.field(name_of(which), value, value_codec, doc);
    if (!form.has(name_of(which))) return;
    effect.kind = which;
    kinds.emplace_back(name_of(which));
  };
  kind(EffectKind::damage, effect.amount, health_points(), "Deals this much");
  kind(EffectKind::heal, effect.amount, health_points(), "Heals this much");
  kind(EffectKind::shield, effect.amount, health_points(), "Adds this much shield");
  kind(EffectKind::restore, effect.amount, health_points(), "Gives back this much of the kit's resource");
  kind(EffectKind::buff, effect.buff, one_of("buff", codec.declared.buffs), "Applies this buff");
  kind(EffectKind::stun, effect.length, duration(), "Cancels the attack under way, and stops all else this long");
  kind(EffectKind::invulnerable, effect.length, duration(), "No damage, stun or other effect of a hit for this long");
  kind(EffectKind::reduce_cooldown, effect.length, duration(), "Takes this off the cooldown of `ability`, or of all");
  kind(EffectKind::dash, effect.distance, distance(), "Moves up to this far towards the aim; bodies and walls stop it");
  kind(EffectKind::leap, effect.distance, distance(), "Likewise, over bodies");

  const bool is_lunge = effect.kind >= EffectKind::dash;
  if (form.is_reading() && !codec.is_of_buff) {
    effect.to =
        effect.kind == EffectKind::damage || effect.kind == EffectKind::stun ? Recipient::target : Recipient::self;
    effect.at = is_lunge || effect.kind == EffectKind::invulnerable ? Timing::press : Timing::impact;
  }
  form.field("ability", effect.ability, one_of("ability", codec.declared.abilities).or_none(),
             "Whose cooldown is reduced");
  if (!codec.is_of_buff) {
    form.field("to", effect.to, kChoice, "self, or each target that is hit");
    if (effect.to == Recipient::target) effect.at = Timing::impact;
    form.field("at", effect.at, kChoice, "press or impact");
  }
  if (kinds.size() != 1 && !form.has_unknown_keys()) {
    form.reject(
        "",
        kinds.empty() ? "this effect does nothing" : "an effect does one thing, and this has " + joined(kinds, " and "),
        "for example: effects: [{stun: 1s}, {heal: 10}]");
  }
  if (effect.to == Recipient::target && effect.at == Timing::press)
    form.reject("at", "there is no target until the impact");
  if (is_lunge && (effect.to == Recipient::target || codec.is_of_buff))
    form.reject("", "only an ability's own user can dash or leap", "use `knockback` to move a target");
  if (effect.ability && effect.kind != EffectKind::reduce_cooldown)
    form.reject("ability", "only `reduce_cooldown` takes an ability");
}

auto effect_list(const EffectsCodec& codec) {
  return list_of("effect", record([&codec](Form& form, Effect& effect) { fill_effect(form, effect, codec); }));
}

void fill_bonuses(Form& form, Bonuses& bonuses) {
  NumberCodec change = percent_up_to(percent(10'000));
  change.low = -change.high;
  for (std::size_t stat = 0; const std::string_view name : kNames<Stat>) form.field(name, bonuses[stat++], change, "");
}

enum class Visit : std::uint8_t { not_yet, under_way, done };

// Leaves the cycle in `path`, if it finds one.
bool finds_cycle(const Rules& rules, BuffId id, Table<BuffId, Visit>& visits, std::vector<std::string>& path) {
  if (visits[id] == Visit::done) return false;
  path.push_back(rules.buffs[id].name);
  if (std::exchange(visits[id], Visit::under_way) == Visit::under_way) return true;
  for (const std::vector<Effect>* const effects : {&rules.buffs[id].tick, &rules.buffs[id].on_end}) {
    for (const Effect& effect : *effects) {
      if (effect.buff && finds_cycle(rules, effect.buff, visits, path)) return true;
    }
  }
  visits[id] = Visit::done;
  path.pop_back();
  return false;
}

}  // namespace

Declared declare_names(const Form& rule_set, const Rules& rules) {
  return {rows_named(rule_set, "abilities", rules.abilities), rows_named(rule_set, "buffs", rules.buffs)};
}

void EffectsCodec::read(const Node& node, std::vector<Effect>& effects, Problems& problems) const {
  constexpr std::size_t kMostEffects = 32;
  if (node.items.size() > kMostEffects) throw BadValue(fmt::format("over the limit of {} effects", kMostEffects));
  effect_list(*this).read(node, effects, problems);
}

// Each effect is described by its own kind's key alone.
Description EffectsCodec::describe(const std::vector<Effect>& effects) const {
  Description list = effect_list(*this).describe(effects);
  for (std::size_t index = 0; const Effect& effect : effects) {
    std::erase_if(list.children[index++].children, [&](const Description& field) {
      return field.name != name_of(effect.kind) && field.name != "to" && field.name != "at" &&
             !(field.name == "ability" && effect.ability);
    });
  }
  return list;
}

void fill_buff(Form& form, Buff& buff, const Declared& declared) {
  const EffectsCodec effects{declared, true};
  form.field("duration", buff.duration, positive_duration(), "How long it lasts");
  form.field(
      "stacking", buff.stacking, kChoice,
      "Applied again, it starts over (refresh), adds its duration (extend), or starts over one stack higher (stack)");
  form.field("max_stacks", buff.max_stacks, whole(1, 1000),
             "Its modifiers and its effects' amounts count once for each stack");
  form.field("modifies", buff.modifies, record(fill_bonuses), "Percentages, which add up within a stat");
  form.field("every", buff.every, positive_duration(), "The time between ticks");
  form.field("tick", buff.tick, effects, "Effects on its bearer at each tick");
  form.field("on_end", buff.on_end, effects, "Effects on its bearer when it runs out");
  form.field("trail", buff.trail, kPlain, "Its bearer leaves a trail in the viewer");
  if (buff.stacking == Stacking::stack && !form.has("max_stacks")) {
    form.reject("stacking", ticked(buff.name) + " would stack without bound", "give it `max_stacks`");
  }
}

void fill_style(Form& form, Style& style) {
  form.field("pattern", style.pattern, kChoice, "solid, stripes, checks, dots or gradient");
  form.field("colour", style.colour, kPlain, "With no alpha, it inherits");
  form.field("dither", style.dither, kChoice, "none, ordered or noise");
  form.field("decoration", style.decoration, kChoice, "none, outline, shine or sparkles");
  form.field("brightness", style.brightness, percent_up_to(percent(400)), "Scales the colour");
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
