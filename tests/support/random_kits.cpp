#include "support/random_kits.hpp"

#include <fmt/format.h>

#include <map>

#include "search/chooser.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

using Texts = std::vector<std::string>;

// What an effect may use. Each level names only those below it, so that nothing runs away.
enum class Level : std::uint8_t { simple, buffs, things, summons };

// Draws are made one to a statement, because the order in which arguments are evaluated varies by compiler.
class KitWriter {
 public:
  KitWriter(std::uint64_t seed, const KitOptions& options) : options_(options), choose_(seed), order_(options.order) {}

  std::string rules() {
    std::string yaml = "rules:\n  decimals: " + number(0, 3) + "\n";
    yaml += "  input: {buffer: " + choose_.pick({"0", "150"}) + "}\n  tables: {growth: [1, 1.5, 2.25]}\n";
    yaml += section("stats",
                    {"level: " + number(1, 3), "power: '4 + 2 * growth[level]'", "haste: {base: 1, min: 0.25, max: 4}",
                     "armour: {base: 10, min: -50}", "rage: 'if(self.hp < 50, 2, 1)'"});
    yaml +=
        section("damage_types", {"normal: {taken: 100 / (100 + target.armour)}",
                                 std::string{"fire: {dealt: rage"} + (options_.has_dice ? ", avoided: 20%}" : "}")});
    yaml += section("buffs", rows({"hex", "boon", "ward"}, &KitWriter::buff));
    yaml += section("passives", rows({"ring", "charm"}, &KitWriter::passive));
    yaml += section("projectiles", rows({"bolt", "orb"}, &KitWriter::projectile));
    yaml += section("zones", rows({"pool", "mine"}, &KitWriter::zone));
    Texts abilities = rows({"first", "second", "third"}, &KitWriter::ability);
    abilities.emplace_back("bite: {area: single, range: 30, damage: power / 2, cooldown: 700, windup: 100}");
    yaml += section("abilities", abilities);
    std::string hero = "hero: {hp: 80 + 20 * level, abilities: [first, second, third], tags: [big], passives: {ring: ";
    hero += number(0, 2);
    hero += ", charm: " + number(0, 1) + "}";
    hero += choose_.pick({"", ", shield: {max: 2 * power, delay: 500, every: 90}", ", resource: {max: 30, every: 40}"});
    const std::string imp =
        "imp: {hp: 15, box: [8, 8], abilities: [bite], tags: [small], " + traits(Level::things) + "}";
    return yaml + section("kits", {hero + "}", imp});
  }

  std::string policy() {
    std::string text = "{reaction: " + (options_.has_dice ? choose_.pick({"0", "0..150"}) : choose_.pick({"0", "40"}));
    if (choose_.one_in(4)) text += ", target: " + choose_.pick({"weakest", "farthest", "{tag: big, pick: nearest}"});
    text += ", priorities: [";
    for (const char* const name : {"first", "second", "third"}) {
      text += fmt::format("{{use: {}{}}}, ", name,
                          choose_.pick({"", "", "", ", when: self.hp < 70.5", ", when: not target.buff.hex",
                                        ", when: power > 7 or time > 2s", ", when: allies.small < 2", ", hold: 200"}));
    }
    return text + "]}";
  }

  std::string crowd() {
    std::string yaml = choose_.one_in(2) ? "rooms: {hall: {rect: [-150, -120, 300, 240]}}\n" : "";
    yaml += "player: {kit: hero, pos: [0, 0]" + (choose_.one_in(3) ? "" : ", policy: " + policy()) + "}\nnpcs:\n";
    yaml += "  friend: {kit: imp, team: player, follow: player, pos: [-30, 20]}\n";
    yaml += "  rival: {kit: hero, hostile: true, pos: [70, 10], stats: {level: 2}, policy: " + policy() + "}\n";
    yaml += "  stray: {kit: " + choose_.pick({"hero", "imp"});
    yaml += ", pos: [0, -60], " + choose_.pick({"team: wild", "passive: true", "hostile: true"}) + "}\n";
    yaml += "waves:\n  - {" + choose_.pick({"at: 2s", "after: 300"}) +
            ", repeat: 2, npcs: {mob: {kit: imp, count: 3, pos: [60, 60], stats: {level: wave}}}}\nscript:\n";
    for (int step = choose_.between(0, 12); step > 0; --step) {
      yaml += "  - {after: " + number(0, 400);
      yaml += ", " +
              choose_.pick({"use: first", "use: second", "hold: Z", "hold: X", "release: Z", "release: X", "press: C",
                            "move_to: [40, 40]", "heal: {who: player, amount: 20}", "damage: {who: rival, amount: 25}",
                            "damage: {who: mob_1, amount: 9}", "place: {who: rival, pos: [25, 0]}"}) +
              "}\n";
    }
    return yaml;
  }

 private:
  std::string number(int low, int high) { return std::to_string(choose_.between(low, high)); }
  std::string sometimes(std::string text) { return choose_.one_in(3) ? std::move(text) : ""; }
  std::string with_dice(std::string text) { return sometimes(options_.has_dice ? std::move(text) : ""); }

  Texts shuffled(Texts texts) {
    for (std::size_t left = texts.size(); left > 1 && options_.order != 0; --left)
      std::swap(texts[left - 1], texts[order_.below(left)]);
    return texts;
  }

  std::string section(const std::string& key, const Texts& entries) {
    return "  " + key + ":\n    " + joined(shuffled(entries), "\n    ") + "\n";
  }

  Texts rows(Texts names, std::string (KitWriter::*write)(const std::string&)) {
    for (std::string& name : names) name += ": {" + (this->*write)(name) + "}";
    return names;
  }

  std::string amount() {
    return choose_.pick({"4", "power", "power * 0.75 + stacks", "1 + 5% * target.hp", "'clamp(hit.dealt, 2, 9)'"});
  }

  std::string recipient() {
    if (options_.has_dice && choose_.one_in(6)) return "{pick: random, count: 2}";
    return choose_.pick({"target", "target", "self", "{within: 90}", "{side: allies, within: 60}",
                         "{side: all, around: target, within: 30, reach: edge}", "{pick: weakest}",
                         "{shape: square, within: 50, where: target.hp > 20}"});
  }

  std::string deed(Level level) {
    const auto kind = static_cast<Level>(choose_.between(0, static_cast<int>(level)));
    if (kind == Level::summons && options_.has_summons)
      return "summon: imp, most: 3, stats: {power: owner.power / 2}" + choose_.pick({"", ", lasts: 900", ", count: 2"});
    if (kind >= Level::things) {
      const std::string made = choose_.pick({"shoot: bolt", "shoot: bolt, count: 3, spread: 40, to: nearest",
                                             "shoot: orb, count: 2, spread: 360", "zone: pool, to: target",
                                             "zone: pool", "zone: mine, from: {ahead: 25}"});
      return made + with_dice(", towards: {within: 30}");
    }
    std::string text = choose_.pick({"buff: hex", "buff: boon", "buff: ward, stacks: 2", "remove: hex"});
    if (kind == Level::simple) {
      text = choose_.pick({"damage", "damage", "damage", "heal", "shield", "restore"});
      text += ": " + amount();
      if (text.starts_with("damage")) text += choose_.pick({"", ", proc: 1", ", type: fire"});
      if (choose_.one_in(3))
        text =
            choose_.pick({"stun: 180", "push: 40", "pull: 25, over: 90", "invulnerable: 120", "reduce_cooldown: 200"});
    }
    return text + ", to: " + recipient();
  }

  std::string effects(Level level) {
    Texts list;
    for (int count = choose_.between(1, 3); count > 0; --count) {
      std::string text = deed(level);
      text += with_dice(", chance: 60%");
      list.push_back(choose_.one_in(8) ? "{do: [{" + text + "}], times: 2, when: self.hp > 30}" : "{" + text + "}");
    }
    return "[" + joined(shuffled(list), ", ") + "]";
  }

  std::string trigger(const Texts& events, Level level) {
    const bool is_of_ability = events.front() == "use";
    std::string text =
        choose_.one_in(6) && !is_of_ability ? "every: " + number(300, 1200) : "event: " + choose_.pick(events);
    text += choose_.pick({"", ", cooldown: 400", ", cooldown: 400", ", nth: 2"});
    text += with_dice(", chance: 50%");
    // Things that make things are only safe with a cooldown.
    const bool is_bounded = text.find("cooldown") != std::string::npos;
    return "{" + text + ", effects: " + effects(is_bounded ? level : std::min(level, Level::buffs)) + "}";
  }

  std::string traits(Level level) {
    static const Texts events{"start", "use",      "hit",           "hit",    "crit",  "kill", "hurt",
                              "hurt",  "knockout", "ally_knockout", "buffed", "touch", "wall"};
    std::string text =
        choose_.pick({"add: {armour: 20 * stacks}", "increase: {speed: -30%, haste: 40%}", "multiply: {max_hp: 1.25}",
                      "multiply: {power: 1.5 ^ stacks}", "add: {power: allies + time / 4s}"});
    text += sometimes(", guard: {angle: 60, passes: 30%}");
    const std::string first = trigger(events, level);
    return text + ", triggers: [" + joined(shuffled({first, trigger(events, level)}), ", ") + "]";
  }

  std::string buff(const std::string& /*name*/) {
    std::string text = "duration: " + choose_.pick({"700", "1s / haste", "1333"});
    text += choose_.pick({"", ", stacking: extend", ", stacking: stack, max_stacks: 3",
                          ", stacking: separate, max_stacks: 4", ", fades: true"});
    text += ", every: " + choose_.pick({"100", "250", "333"});
    text += sometimes(", tick: " + effects(Level::simple));
    text += sometimes(", on_end: " + effects(Level::simple));
    text +=
        sometimes(", grants: [" +
                  choose_.pick({"silenced", "rooted", "undying", "taunting", "immovable", "phasing", "stunned"}) + "]");
    return text + ", " + traits(Level::simple);
  }

  std::string passive(const std::string& /*name*/) {
    // Summons who shared a passive that summons would run away.
    const std::string text = choose_.one_in(3) ? traits(Level::things) + ", shared: true" : traits(Level::summons);
    return text + sometimes(", aura: {buff: boon, to: {within: 45, side: " + choose_.pick({"allies", "all"}) + "}}");
  }

  std::string projectile(const std::string& /*name*/) {
    std::string text = "lasts: 600, damage: " + amount();
    text += ", speed: " + choose_.pick({"150", "400 * haste", "5000"});
    text += choose_.pick({"", ", pierce: 2", ", bounces: 2", ", chain: {count: 2, within: 80}", ", homing: 360",
                          ", orbit: 30, pierce: 9, hits_again: true", ", knockback: 8, radius: 6"});
    text += with_dice(", crit_chance: 30%");
    text += sometimes(", effects: " + effects(Level::buffs));
    return text + sometimes(", triggers: [" + trigger({"hit", "kill", "wall", "expire", "touch"}, Level::buffs) + "]");
  }

  std::string zone(const std::string& name) {
    std::string text = name == "mine" ? "once: true" : "every: 200" + sometimes(", follows: true");
    text += ", lasts: 800, radius: " + choose_.pick({"20", "5 * power"});
    text += ", effects: " + effects(Level::buffs);
    return text + sometimes(", triggers: [" + trigger({"start", "touch", "expire"}, Level::buffs) + "]");
  }

  std::string ability(const std::string& name) {
    const std::map<std::string, std::string> keys{{"first", "Z"}, {"second", "X"}, {"third", "C"}};
    std::string text = "key: [" + keys.at(name) + "]";
    text += ", area: " + choose_.pick({"single", "cone", "circle", "box", "self"});
    text += ", range: " + choose_.pick({"45", "80", "40 + 3 * power"});
    text += ", cooldown: " + choose_.pick({"500", "900", "1s / haste"});
    text += ", windup: " + choose_.pick({"0", "100", "150 / haste"});
    text += ", damage: " + (options_.has_dice && choose_.one_in(3) ? "3..12" : amount());
    text += choose_.pick({"", "", ", auto_repeat: true", ", while_held: ward", ", hold_time: 300",
                          ", starts_on_cooldown: true", ", repeats: 3, picks: nearest", ", knockback: 15",
                          ", cost: 12, charges: 2", ", interruptible: true"});
    text += with_dice(", crit_chance: 30%, hit_chance: 85%");
    text += sometimes(", triggers: [" + trigger({"use", "hit", "crit", "kill"}, Level::things) + "]");
    std::string list = effects(Level::summons);
    if (choose_.one_in(5)) list.insert(1, choose_.pick({"{dash: 30}, ", "{leap: 40}, "}));
    return text + ", effects: " + list;
  }

  KitOptions options_;
  Chooser choose_;
  Chooser order_;
};

}  // namespace

std::string random_battle(std::uint64_t seed, const KitOptions& options) {
  KitWriter writer{seed, options};
  const std::string rules = writer.rules();
  return fmt::format("seed: {}\nduration: 6s\n{}{}", seed, rules, writer.crowd());
}

std::string random_mirror_match(std::uint64_t seed, const KitOptions& options) {
  KitWriter writer{seed, options};
  const std::string rules = writer.rules();
  return fmt::format(
      "duration: 20s\n{0}player: {{kit: hero, pos: [-40, 0], facing: right, policy: {1}}}\n"
      "npcs: {{twin: {{kit: hero, pos: [40, 0], facing: left, hostile: true, policy: {1}}}}}\n",
      rules, writer.policy());
}

}  // namespace spar
