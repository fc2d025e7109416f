#include "load/kit_forms.hpp"

#include <fmt/format.h>

#include "load/effect_forms.hpp"
#include "load/hud_forms.hpp"
#include "load/status_forms.hpp"

namespace spar {
namespace {

template <class IdType, class Row>
void reject_repeats(const Form& form, std::string_view key, const std::vector<IdType>& ids,
                    const Table<IdType, Row>& table) {
  for (auto id = ids.begin(); id != ids.end(); ++id) {
    if (std::find(ids.begin(), id, *id) != id) form.reject(key, ticked(table[*id].name) + " is listed twice");
  }
}

void fill_area(Form& form, Ability& ability, const FormulaCodec& formula) {
  form.field("area", ability.area, kChoice,
             "cone, box or circle; single, the target chosen at the press; or self, for effects alone");
  if (ability.area == Area::self && form.is_reading() && !form.has("range")) ability.range = {kLongestReach};
  form.field("angle", ability.angle, formula, "A cone's degrees to either side of the facing");
  form.field("width", ability.width, formula, "A box's; with 0 it is square");
  form.field("radius", ability.radius, formula, "A circle's; with 0 it is the range");
  form.field("centre", ability.centre, kChoice, "A circle's: self, or the aim at the press, within range");
  form.field("repeats", ability.repeats, formula, "How many impacts one use has");
  form.field("interval", ability.interval, formula, "Between them");
  form.field("picks", ability.picks, kChoice,
             "Each impact's target: the same, the nearest in range in turn, or one at random");
}

void fill_look(Form& form, Ability& ability) {
  form.field("label", ability.label, kPlain, "The name shown");
  form.field("glyph", ability.glyph, kPlain,
             "On its slot: an emoji, or sword, slam, bolt, blades, flame, star, shield or fist");
  form.field("callout", ability.callout, kPlain, "A word that rises over its user");
  form.field("ultimate", ability.is_ultimate, kPlain, "Its slot is larger");
  form.field("scales_with", ability.scales_with, kChoice, "The stat whose style it can fall back to");
  form.field("style", ability.style, record(fill_style), "Of its slot, and of its effects in the world");
}

void fill_pool(Form& form, PoolRules& pool, const FormulaCodec& formula) {
  form.field("max", pool.max, formula, "It starts full; 0 turns it off");
  form.field("delay", pool.delay, formula, "Without being drawn on, before it refills");
  form.field("every", pool.every, formula, "For each point; with 0 it never refills");
}

struct PolicyNameCodec {
  static void read(const Node& node, std::string& name, Problems& /*problems*/) {
    name = scalar_text(node) == "none" ? "" : node.text;
  }
  static Description describe(const std::string& name) {
    return PlainCodec::describe(name.empty() ? std::string{"none"} : name);
  }
};

}  // namespace

void fill_ability(Form& form, Ability& ability, const Declared& declared) {
  const FormulaCodec formula{declared};
  const FormulaCodec standing{declared, Scope::standing};
  if (form.is_reading()) ability.animation = ability.label = ability.name;
  form.field("damage", ability.damage, DamageCodec{declared}, "Per target; a range such as 8..12 is rolled");
  form.field("cooldown", ability.cooldown, formula, "From one press to the next, or the time a charge takes to return");
  form.field("windup", ability.windup, formula, "From the press to the impact");
  form.field("range", ability.range, standing, "In px, from the attacker's centre");
  form.field("knockback", ability.knockback, formula, "How far a hit pushes its target away, in px");
  form.field("charges", ability.charges, standing, "How many uses can be stored up");
  fill_damage_options(form, ability.damage, declared);
  fill_area(form, ability, formula);
  form.field("leeway", ability.leeway, formula, "Extra range at the impact");
  form.field("telegraph", ability.telegraph, formula,
             "The windup's first part; a single target out of range at its end is let go");
  form.field("recovery", ability.recovery, formula, "After the impact, before any other ability");
  form.field("stands_still", ability.stands_still, kPlain, "The attacker cannot move until the impact");
  form.field("stagger", ability.stagger, formula,
             "If not 0, a hit after the telegraph cancels the attack, and stops the attacker this long");
  form.field("stagger_limit", ability.stagger_limit, formula,
             "The latest end of a stagger, from the end of the telegraph");
  form.field("interruptible", ability.interruptible, kPlain, "Any hit on the attacker cancels it");
  form.field("cost", ability.cost, standing, "In the kit's resource, if it has one");
  form.field("key", ability.keys, list_of("key", kChoice),
             "Keys, LeftClick, RightClick or gamepad buttons that use it");
  form.field("hold_time", ability.hold_time, formula,
             "If not 0, it starts when its button comes up, and charges for this long at most");
  form.field("hold_bonus", ability.hold_bonus, formula, "Added to the damage at a full charge");
  form.field("effects", ability.effects, EffectsCodec{declared, Host::ability}, "What else it does");
  fill_triggers(form, ability.triggers, declared,
                {SignalKind::use, SignalKind::hit, SignalKind::crit, SignalKind::kill});
  form.field("auto_repeat", ability.auto_repeat, kPlain, "It fires for as long as its button is held");
  form.field("while_held", ability.while_held, one_of("buff", declared.buffs).or_none(),
             "A stance: its user has this buff until its button comes up");
  form.field("starts_on_cooldown", ability.starts_on_cooldown, kPlain, "It has no charge at first");
  if (!ability.hold_time.is_zero() && (ability.auto_repeat || ability.while_held))
    form.reject("hold_time", "an ability that charges cannot also repeat or hold a stance");
  form.field("group", ability.group, kPlain, "Abilities of one group share their last-press time");
  form.field("animation", ability.animation, kPlain, "Its name in `player.animation`");
  fill_look(form, ability);
  if (ability.charges != Formula<kUses>{1} && !ability.group.empty()) {
    form.reject("charges", fmt::format("{} cannot have both charges and a cooldown group", ticked(ability.name)),
                "set its `group` to \"\"");
  }
}

void fill_mode(Form& form, Mode& mode, const Rules& rules) {
  if (form.is_reading()) mode.label = mode.name;
  form.field("ability", mode.ability, one_of("ability", rules.abilities).or_none(),
             "What a click throws; with none, a click interacts");
  form.field("transition", mode.transition, duration(), "How long the HUD takes to switch to this mode");
  form.field("stray_damage", mode.stray_damage, health_points(),
             "With mode_at_impact and no ability, the damage of a punch that lands now");
  form.field("label", mode.label, kPlain, "On the toggle");
  form.field("border", mode.border, kPlain, "The toggle's colour");
  form.field("icon", mode.icon, kPlain, "An emoji");
  form.field("frame", mode.frame, whole(0, 10'000), "The icon's frame in the game's sprite sheet");
}

void reject_no_health(const Form& form, std::string_view key, const AnyNumber& most) {
  if (form.has(key) && most.is_zero()) form.reject(key, ticked(key) + ": `0` is below the lower limit of 1");
}

void fill_kit(Form& form, Kit& kit, const Rules& rules, const Declared& declared) {
  const FormulaCodec formula{declared, Scope::standing};
  const auto fill_shield = [&](Form& inner, PoolRules& pool) { fill_pool(inner, pool, formula); };
  const auto fill_resource = [&](Form& inner, Kit& filled) {
    inner.field("name", filled.resource_name, kPlain, "Such as stamina or mana");
    fill_pool(inner, filled.resource, formula);
  };
  if (form.field("hp", kit.hp, formula, "Maximum health")) reject_no_health(form, "hp", as_any_number(kit.hp));
  form.field("speed", kit.speed, formula, "Walking or chasing, in px/s");
  form.field("run_speed", kit.run_speed, formula, "With the run key held");
  form.field("box", kit.box, box_size(), "Width and height, in px");
  form.field("abilities", kit.abilities, list_of("ability", one_of("ability", rules.abilities)),
             "In order of preference");
  form.field("modes", kit.modes, list_of("mode", one_of("mode", rules.modes)), "In cycling order, from the first");
  form.field("shield", kit.shield, record(fill_shield), "Takes damage before health does");
  form.field("resource", kit, record(fill_resource), "What abilities cost");
  form.field("style", kit.style, record(fill_style), "What its abilities' styles fall back to");
  form.field("stats", kit.stats, StatFormulasCodec{declared}, "Its own bases, in place of the rule set's");
  form.field("passives", kit.passives, PassivesCodec{declared}, "Stacks of each");
  form.field("tags", kit.tags, list_of("tag", one_of("tag", declared.tags)), "For selectors and formulas to ask about");
  fill_traits(form, kit.traits, declared);
  form.field("passive", kit.is_passive, kPlain, "An NPC or a summon of this kit never moves or attacks");
  form.field("policy", kit.policy, PolicyNameCodec{}, "The named policy that plays such a one");
  form.field("aggro", kit.aggro, optional(distance()), "Its aggro distance, if not that of `behaviour`");
  form.field("flinches", kit.flinches, kPlain, "If false, no hit staggers it");
  if (kit.is_passive && !kit.policy.empty()) form.reject("policy", "a passive kit cannot have a policy");
  reject_repeats(form, "abilities", kit.abilities, rules.abilities);
  reject_repeats(form, "modes", kit.modes, rules.modes);
  if (kit.abilities.size() > kMostAbilities)
    form.reject("abilities", fmt::format("a kit is limited to {} abilities", kMostAbilities));
  for (const ModeId id : kit.modes) {
    const Mode& mode = rules.modes[id];
    if (!mode.ability || std::ranges::find(kit.abilities, mode.ability) != kit.abilities.end()) continue;
    form.reject("abilities",
                fmt::format("the kit's mode {} needs the ability {}", ticked(mode.name),
                            ticked(rules.abilities[mode.ability].name)),
                "add it, or change the kit's `modes`");
  }
}

}  // namespace spar
