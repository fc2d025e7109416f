#include <fmt/format.h>

#include "support/scenes.hpp"

namespace spar {
namespace {

// Draws are made one to a statement, because the order in which arguments are evaluated varies by compiler.
class ScenarioWriter {
 public:
  explicit ScenarioWriter(std::uint64_t seed) : choose_(seed), yaml_(fmt::format("seed: {}\nduration: 6s\n", seed)) {}

  std::string write() {
    yaml_ += "rules: " + choose_.pick({"break-escape", "break-escape-shipped", "break-escape-plus"}) + "\nset:\n";
    if (is_elaborate_) write_mechanics();
    for (const char* const ability : {"jab", "cross", "npc_punch"}) write_ability(ability);
    if (has_rooms_) write_rooms();
    yaml_ += "player:\n  pos: [0, 0]\n  items: [medkit]\n  hp: " + number(10, 100) + "\n";
    if (choose_.one_in(2)) yaml_ += "  policy: " + policy() + "\n";
    yaml_ += "npcs:\n";
    for (const char* const name : {"a", "b", "c"}) write_npc(name);
    yaml_ += "objects:\n  seat: {kind: chair, pos: " + spot() + "}\n";
    if (has_rooms_)
      yaml_ += "  desk: {kind: furniture, pos: [0, 75], box: [120, 10]}\n  pass: {kind: item, pos: [-150, 150]}\n";
    yaml_ += "  coin: {kind: item, pos: " + spot() + "}\nscript:\n";
    for (int step = choose_.between(0, 25); step > 0; --step) {
      yaml_ += "  - {after: " + (choose_.one_in(4) ? "0" : number(1, 230));
      yaml_ += ", " + input() + "}\n";
    }
    return yaml_;
  }

 private:
  std::string number(int low, int high) { return std::to_string(choose_.between(low, high)); }

  std::string spot() {
    const int size = choose_.one_in(3) ? 200 : 45;
    int x = choose_.between(-size, size);
    int y = choose_.between(-size, size);
    // Clear of the wall and the desk.
    if (has_rooms_ && x > 80 && x < 120) x += 40;
    if (has_rooms_ && y > 60 && y < 90) y += 30;
    return fmt::format("[{}, {}]", x, y);
  }

  void write_rooms() {
    yaml_ += "rooms: {west: {rect: [-230, -230, 330, 460]}, east: {size: [140, 460], east_of: west}}\n";
    yaml_ += "doors: {gate: {between: [west, east]" +
             choose_.pick({"", ", open: true", ", lock: key, key: pass", ", lock: pin, code: 1", ", lock: rfid"}) +
             "}}\n";
  }

  void write_mechanics() {
    yaml_ += "  buffs.hex: {duration: " + number(1, 1500);
    yaml_ += ", every: " + number(20, 600);
    yaml_ += choose_.pick({"", ", stacking: extend", ", stacking: stack, max_stacks: 3"});
    yaml_ += choose_.pick({", tick: [{damage: 3}]", ", tick: [{heal: 2}], on_end: [{stun: 200}]",
                           ", modifies: {speed: -60%, damage_taken: 30%}, on_end: [{buff: boon}]"}) +
             "}\n";
    yaml_ += "  buffs.boon: {duration: 777, modifies: {damage: 35%, speed: 80%, crit_chance: 20%}}\n";
    yaml_ += "  behaviour.forgive_after: " + number(1, 3000) + "\n";
    if (choose_.one_in(2)) yaml_ += "  kits.*.shield: {max: 12, delay: 400, every: 70}\n";
    if (choose_.one_in(2)) yaml_ += "  kits.*.resource: {max: 45, delay: 300, every: 30}\n";
  }

  std::string effect() {
    return choose_.pick({"{buff: hex, to: target}", "{buff: boon}", "{buff: hex, at: press}", "{stun: 333}",
                         "{damage: 4}", "{damage: 9, to: self}", "{heal: 6}", "{shield: 5}", "{restore: 20}",
                         "{invulnerable: 250}", "{reduce_cooldown: 300}", "{dash: 50}", "{leap: 70}",
                         "{leap: 40, at: impact}"});
  }

  void write_ability(const std::string& name) {
    const auto maybe = [&](const char* key, const std::string& value) {
      if (choose_.one_in(4)) yaml_ += fmt::format("  abilities.{}.{}: {}\n", name, key, value);
    };
    maybe("windup", choose_.one_in(3) ? "0" : number(1, 700));
    maybe("cooldown", number(1, 900));
    maybe("telegraph", number(0, 400));
    maybe("recovery", number(0, 200));
    maybe("range", number(10, 90));
    maybe("knockback", number(0, 30));
    maybe("stagger", number(0, 500));
    maybe("damage", "5..30");
    maybe("hit_chance", "70%");
    maybe("crit_chance", "30%");
    maybe("stands_still", choose_.pick({"true", "false"}));
    if (is_elaborate_) {
      const std::string first = effect();
      yaml_ += fmt::format("  abilities.{}.effects: [{}, {}]\n", name, first, effect());
      maybe("area", choose_.pick({"circle", "box", "single", "self"}));
      maybe("centre", "aim");
      maybe("repeats", number(2, 4));
      maybe("picks", choose_.pick({"nearest", "random"}));
      maybe("interruptible", "true");
      maybe("cost", number(1, 40));
    }
    if (choose_.one_in(5)) yaml_ += fmt::format("  abilities.{0}.group: ''\n  abilities.{0}.charges: 3\n", name);
  }

  std::string policy() {
    if (choose_.one_in(3)) return choose_.pick({"masher", "novice", "average", "expert"});
    std::string text = "{reaction: " + choose_.pick({"0", "37", "0..200"});
    text += choose_.pick(
        {"", "", ", dodge: 80%", ", heal_below: 60%", ", spacing: 40", ", fumble: 30%, spacing: 25, dodge: 50%"});
    text += ", priorities: [";
    for (int entry = choose_.between(1, 3); entry > 0; --entry) {
      text += "{use: " + choose_.pick({"jab", "cross"});
      text += choose_.pick(
          {"", "", "", ", when: target.hp > 50", ", when: time > 1234 and time * 2 < 7001",
           ", when: time / 700 % 2 == 0", ", when: self.cooldown.cross < 200", ", when: not target.telegraphing",
           ", when: self.charges.jab > 1", ", when: self.combo == 2 or self.resource > 33",
           ", when: target.stunned or self.shield < 7", ", hold: 150",
           ", when: distance < 40 or target.impact_in > 300", ", when: self.mode == jab or enemies_attacking"});
      text += choose_.one_in(4) ? ", wait: true}, " : "}, ";
    }
    return text + "]}";
  }

  void write_npc(const std::string& name) {
    yaml_ += "  " + name + ": {items: [key], pos: " + spot();
    yaml_ += ", hp: " + number(5, 100);
    yaml_ += choose_.pick(
        {"", ", hostile: true", ", hostile: true", ", hostile: true, speed: 5000", ", hostile: true, speed: 0"});
    yaml_ +=
        choose_.pick({"", "", "", ", hidden: true", ", personal_space: true", ", protection: confirm",
                      ", patrol: {waypoints: [[-190, -190], [150, -150], [-150, 190]], order: random, dwell: 120}"});
    if (choose_.one_in(5)) {
      yaml_ += ", kit: player, policy: " + policy();
    } else if (choose_.one_in(5)) {
      yaml_ += ", passive: true";
    }
    yaml_ += "}\n";
  }

  std::string input() {
    const std::string who = choose_.pick({"player", "a", "b"});
    switch (choose_.between(0, 11)) {
      case 8:
        return choose_.pick(
            {"reveal: a", "hide: b", "game: save", "game: reload", "press: 1", "hold: E", "release: E"});
      case 9:
        return has_rooms_ ? choose_.pick({"click: gate", "click: gate", "enter: 1", "enter: 2",
                                          "minigame: {takes: 150}", "move_to: [200, 0]"})
                          : "control: script";
      case 0: return "press: " + choose_.pick({"Q", "Q", "E", "E", "P", "Escape", "Escape", "Tab", "Enter"});
      case 1: return "hold: " + choose_.pick({"W", "A", "S", "D", "Shift", "hud.mode"});
      case 2: return "release: " + choose_.pick({"W", "A", "S", "D", "hud.mode"});
      case 3: return "click: " + choose_.pick({"a", "b", "c", "seat", "coin", "key", "hud.mode", "hud.close"});
      case 4: return "click: " + spot();
      case 5: return "place: {who: " + who + ", pos: " + spot() + "}";
      case 6: return choose_.pick({"damage", "heal"}) + ": {who: " + who + ", amount: 30}";
      case 7: return choose_.pick({"mode: jab", "mode: cross", "face: left", "give: memo", "take: memo", "move_to: a"});
      default: return "use: punch";
    }
  }

  Chooser choose_;
  std::string yaml_;
  bool is_elaborate_ = choose_.one_in(2);
  bool has_rooms_ = choose_.one_in(3);
};

}  // namespace

std::string random_scenario(std::uint64_t seed) { return ScenarioWriter{seed}.write(); }

}  // namespace spar
