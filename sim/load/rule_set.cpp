#include "load/rule_set.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "load/hud_forms.hpp"
#include "load/kit_forms.hpp"
#include "load/linking.hpp"
#include "load/mechanic_forms.hpp"
#include "load/status_forms.hpp"
#include "load/thing_forms.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostOfAKind = 1000;

void fill_switching(Form& form, SwitchingRules& rules) {
  form.field("during_transition", rules.during_transition, kChoice,
             "The mode key during a transition: starts_next or dropped");
  form.field("damage_from", rules.damage_from, kChoice, "Whose damage a punch deals: thrown or mode_at_impact");
}

void fill_interaction(Form& form, InteractionRules& rules, const Rules& all) {
  form.field("reach", rules.reach, distance(), "How near a target must be to be used");
  form.field("door_reach", rules.door_reach, distance(), "Likewise for a door");
  form.field("stop_short", rules.stop_short, distance(), "How far from a clicked target the walk to it ends");
  form.field("auto_mode", rules.auto_mode, one_of("mode", all.modes).or_none(),
             "The mode borrowed to hit a clicked chair or hostile NPC");
  form.field("auto_revert", rules.auto_revert, duration(), "How long that mode is borrowed for");
  form.field("auto_on_hostiles", rules.auto_on_hostiles, kPlain, "If false, only chairs are hit that way");
  form.field("drop_radius", rules.drop_radius, distance(), "How far from a knocked-out NPC its items land");
}

void fill_behaviour(Form& form, BehaviourRules& rules) {
  form.field("aggro", rules.aggro, distance(), "A hostile NPC chases a player who is nearer than this");
  form.field("notice", rules.notice, distance(), "Any other NPC faces a player within this");
  form.field("home_radius", rules.home_radius, distance(), "An idle NPC further than this from its start walks back");
  form.field("stroll_speed", rules.stroll_speed, speed(), "The speed of that walk, and of a patrol, in px/s");
  form.field("personal_space", rules.personal_space, distance(),
             "An NPC that keeps its space backs away from a player nearer than this");
  form.field("back_away_speed", rules.back_away_speed, speed(), "At this speed");
  form.field("forgive_after", rules.forgive_after, DelayCodec{},
             "A converted NPC calms this long after its last hit, or never");
  form.field("protects", rules.protects, kPlain, "Whether an NPC's `protection` counts");
  form.field("follow_distance", rules.follow_distance, distance(), "How near an ally or a summon keeps to its leader");
}

void fill_knockout(Form& form, KnockoutRules& rules) {
  form.field("can_attack", rules.can_attack, kPlain, "A knocked-out player can still switch mode and punch");
  form.field("is_attacked", rules.is_attacked, kPlain, "NPCs keep attacking a knocked-out player");
  form.field("can_heal", rules.can_heal, kPlain, "Healing restores health, though not consciousness");
  form.field("game_over_after", rules.game_over_after, DelayCodec{}, "The wait for the game-over modal, or never");
  form.field("loses", rules.loses, kChoice, "Who must be out for the fight to be lost: player, or their whole team");
}

void fill_input(Form& form, Rules& rules) {
  form.field("buffer", rules.input_buffer, duration(),
             "The latest refused press is made if it becomes possible within this");
}

struct TablesCodec {
  static constexpr std::size_t kLongest = 1000;

  static void read(const Node& node, std::vector<LookUpTable>& tables, Problems& problems) {
    if (node.is_scalar() && node.text == "none") return;
    require_map(node);
    if (node.entries.size() > kMostOfAKind) throw BadValue("over the limit of " + counted(kMostOfAKind, "table"));
    for (const Entry& entry : node.entries) {
      if (entry.value->text == "none" || !defines_name(node, entry, "table", problems)) continue;
      LookUpTable table{entry.key};
      const std::size_t earlier_problems = problems.count();
      read_value(*entry.value, entry.key, table.values, list_of("number", within_limits(kNumbers)), problems);
      if (problems.count() == earlier_problems && (table.values.empty() || table.values.size() > kLongest))
        problems.add(entry.value->place, fmt::format("a table takes 1 to {} numbers", with_commas(kLongest)));
      table.values.resize(std::clamp<std::size_t>(table.values.size(), 1, kLongest));
      tables.push_back(std::move(table));
    }
  }

  static Description describe(const std::vector<LookUpTable>& tables) {
    const auto numbers = list_of("number", within_limits(kNumbers));
    Description description{.shape = Shape::named,
                            .value = tables.empty() ? "{}" : "",
                            .prototype = {numbers.describe(std::vector<Number>{})}};
    for (const LookUpTable& table : tables)
      description.children.emplace_back(numbers.describe(table.values)).name = table.name;
    return description;
  }
};

void fill_keys(Form& form, Bindings& keys) {
  const auto bound = list_of("key", kChoice);
  form.field("up", keys.up, bound, "Walk up");
  form.field("down", keys.down, bound, "Walk down");
  form.field("left", keys.left, bound, "Walk left");
  form.field("right", keys.right, bound, "Walk right");
  form.field("run", keys.run, bound, "Run while held");
  form.field("interact", keys.interact, bound, "Use what is in reach, or punch ahead");
  form.field("cycle_mode", keys.cycle_mode, bound, "Switch to the next mode");
  form.field("preferences", keys.preferences, bound, "Open the preferences");
  form.field("close", keys.close, bound, "Close a modal");
  form.field("cycle_layout", keys.cycle_layout, bound, "The ability HUD's next layout");
  form.field("slots", keys.slots, bound, "One for each inventory slot, in order");
}

void fill_character(Form& form, Character& character) {
  if (form.is_reading()) character.label = character.name;
  form.field("label", character.label, kPlain, "The name shown");
  form.field("headshot", character.headshot, kPlain, "An emoji");
}

void fill_item(Form& form, Item& item) {
  if (form.is_reading()) item = undefined_item(item.name);
  form.field("label", item.label, kPlain, "The name shown");
  form.field("icon", item.icon, kPlain, "An emoji");
  form.field("type", item.type, kPlain, "What the inventory can sort by");
  form.field("heals", item.heals, health_points(), "If not 0, using it consumes it");
}

// An ability that no kit has, under nearly the name of another, was meant to change that other one.
void reject_misspelt_abilities(const Node& root, const Rules& rules, Problems& problems) {
  std::vector<bool> is_used(rules.abilities.size());
  std::vector<std::string> used;
  for (const Kit& kit : rules.kits) {
    for (const AbilityId id : kit.abilities) {
      if (!is_used[static_cast<std::size_t>(id.raw)]) used.push_back(rules.abilities[id].name);
      is_used[static_cast<std::size_t>(id.raw)] = true;
    }
  }
  for (const AbilityId id : rules.abilities.ids()) {
    if (is_used[static_cast<std::size_t>(id.raw)]) continue;
    const std::string& name = rules.abilities[id].name;
    if (closest_name(name, used).empty()) continue;
    problems.add(root.find("abilities")->value->find(name)->place,
                 fmt::format("no kit has the ability {}", ticked(name)), hint_for(name, used));
  }
}

void reject_unknown_policies(const Node& root, const RuleSet& set, Problems& problems) {
  for (const Kit& kit : set.rules.kits) {
    if (kit.policy.empty() || set.policies.find(kit.policy)) continue;
    report_bad_value(root.find("kits")->value->find(kit.name)->value->find("policy")->value->place, "policy",
                     unknown_name("policy", kit.policy, names_in(set.policies)), problems);
  }
}

}  // namespace

void fill_rule_set(Form& form, RuleSet& set) {
  Rules& rules = set.rules;
  const auto with_rules = [&rules](auto fill) {
    return [&rules, fill](Form& inner, auto& value) { fill(inner, value, rules); };
  };
  form.field("title", set.title, kPlain, "");
  form.field("decimals", rules.decimals, within_limits(kDecimals), "The places that health, shields and damage keep");
  form.field("tables", set.tables, TablesCodec{}, "Lists of numbers for formulas to look up, as in threat[level]");
  set.declared = std::make_shared<const Declared>(form, rules, set.tables);
  const Declared& declared = *set.declared;
  rules.tags = declared.tags;
  const auto rows = [&declared](std::string_view noun, auto fill) {
    return named(noun, kMostOfAKind, [&declared, fill](Form& inner, auto& row) { fill(inner, row, declared); });
  };
  fill_stats(form, rules, declared);
  form.field("abilities", rules.abilities, rows("ability", fill_ability),
             "Every attack, for the player and NPCs alike");
  form.field("buffs", rules.buffs, rows("buff", fill_buff), "What effects can apply");
  form.field("passives", rules.passives, rows("passive", fill_passive),
             "Items, talents and bonuses: buffs with no end");
  form.field("projectiles", rules.projectiles, rows("projectile", fill_projectile), "What effects can shoot");
  form.field("zones", rules.zones, rows("zone", fill_zone), "What effects can lay on the floor");
  form.field("modes", rules.modes, named("mode", kMostOfAKind, with_rules(fill_mode)), "Hand modes");
  form.field("kits", rules.kits,
             named("kit", kMostOfAKind, [&](Form& inner, Kit& kit) { fill_kit(inner, kit, rules, declared); }),
             "Bodies and their abilities; `player` and `npc` are the defaults");
  form.field("input", rules, record(fill_input), "");
  form.field("switching", rules.switching, record(fill_switching), "Switching between modes");
  form.field("interaction", rules.interaction, record(with_rules(fill_interaction)),
             "Clicks and the interact key, in a mode with no ability");
  form.field("behaviour", rules.behaviour, record(fill_behaviour), "What NPCs with no policy do");
  form.field("knockout", rules.knockout, record(fill_knockout), "What holds once the player is knocked out");
  form.field("keys", rules.keys, record(fill_keys), "Key bindings");
  form.field("hud", rules.hud, record(fill_hud), "What is on the screen");
  form.field("characters", rules.characters, named("character", kMostCharacters, fill_character),
             "Who the player can look like");
  form.field("items", rules.items, named("item", 100'000, fill_item),
             "How items look; an item needs no entry to be carried");
  fill_mechanics(form, rules);
  form.field("policies", set.policies, rows("policy", fill_policy), "Ways of playing that a scenario can name");
}

RuleSet read_rule_set(const Node& root, Problems& problems) {
  RuleSet set;
  const Node nothing;
  const std::size_t earlier_problems = problems.count();
  read_value(root, "rule set", set, record(fill_rule_set), problems);
  if (!set.declared) set.declared = std::make_shared<const Declared>(Form{nothing, problems}, set.rules, set.tables);
  for (const char* const name : {"player", "npc"}) {
    if (!set.rules.kits.find(name)) set.rules.kits.add({.name = name});
  }
  if (problems.count() > earlier_problems) return set;
  reject_misspelt_abilities(root, set.rules, problems);
  reject_unknown_policies(root, set, problems);
  reject_endless_buffs(root, set.rules, problems);
  name_dice(set.rules);
  order_stats(set.rules);
  return set;
}

Description describe_rule_set(const RuleSet& set) { return record(fill_rule_set).describe(set); }

void check_format_version(const Node& root) {
  const Entry* const entry = root.find("spar");
  if (entry == nullptr) return;
  Problems problems;
  std::int64_t version = 1;
  read_value(*entry->value, "spar", version, whole(1, 1'000'000), problems);
  if (version > kYamlFormatVersion) {
    problems.add(entry->value->place,
                 fmt::format("format version {} is newer than this spar reads ({})", version, kYamlFormatVersion),
                 "upgrade spar");
  }
  problems.throw_if_any();
}

}  // namespace spar
