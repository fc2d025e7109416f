#include <fmt/format.h>

#include "support/scenes.hpp"

namespace spar {
namespace {

// Draws are made one to a statement, because the order in which arguments are evaluated varies by compiler.
class ChaseWriter {
 public:
  explicit ChaseWriter(std::uint64_t seed) : choose_(seed), yaml_(fmt::format("seed: {}\nduration: 5s\n", seed)) {}

  std::string write() {
    yaml_ += "rules: " + (is_swordsman_ ? "swordsman" : choose_.pick({"break-escape", "break-escape-plus"}));
    yaml_ += "\nset:\n  behaviour.aggro: " + choose_.pick({"150", "400", "900"});
    yaml_ += "\n  buffs.pace: {duration: 600, modifies: {speed: " + choose_.pick({"-50%", "80%"}) + "}}\n";
    write_ability("npc_punch");
    write_ability(is_swordsman_ ? "cleave" : "jab");
    if (columns_ > 0) write_rooms();
    yaml_ += "player: {hp: 400, " + spot();
    yaml_ += ", policy: " + policy() + "}\nnpcs:\n";
    for (int left = choose_.between(1, 5); left > 0; --left) write_npc(left);
    return yaml_;
  }

 private:
  std::string number(int low, int high) { return std::to_string(choose_.between(low, high)); }

  // In a room, it is clear of the furniture.
  std::string spot() {
    if (columns_ == 0) {
      const std::string x = number(-250, 250);
      return fmt::format("pos: [{}, {}]", x, number(-250, 250));
    }
    const std::string room = number(0, columns_ * rows_ - 1);
    const std::string x = choose_.one_in(2) ? number(50, 70) : number(190, 205);
    return fmt::format("room: r{}, pos: [{}, {}]", room, x, number(80, 160));
  }

  void write_ability(const std::string& name) {
    const auto maybe = [&](const char* key, const std::string& value) {
      if (choose_.one_in(5)) yaml_ += fmt::format("  abilities.{}.{}: {}\n", name, key, value);
    };
    maybe("knockback", number(1, 30));
    maybe("range", number(20, 120));
    maybe("effects", choose_.pick({"[{buff: pace, to: target}]", "[{buff: pace}]", "[{dash: 40}]", "[{stun: 300}]",
                                   "[{push: 30, over: 200}]"}));
    maybe("picks", "nearest");
    maybe("area", choose_.pick({"circle", "single", "cone"}));
    maybe("stands_still", choose_.pick({"true", "false"}));
  }

  void write_rooms() {
    std::string doors;
    std::string objects = "  pass: {kind: item, room: r0, pos: [60, 100]}\n";
    const auto add_door = [&](int from, int to) {
      doors += fmt::format("  d{0}_{1}: {{between: [r{0}, r{1}]{2}}}\n", from, to,
                           choose_.pick({"", "", ", open: true", ", open: true", ", lock: key, key: pass"}));
    };
    yaml_ += "rooms:\n";
    for (int room = 0; room < columns_ * rows_; ++room) {
      yaml_ += fmt::format("  r{}: {{rect: [{}, {}, 256, 192]}}\n", room, room % columns_ * 256, room / columns_ * 192);
      if (room % columns_ > 0) add_door(room - 1, room);
      if (room >= columns_) add_door(room - columns_, room);
      for (int piece = choose_.between(0, 3); piece > 0; --piece) {
        objects += fmt::format("  f{0}_{1}: {{kind: furniture, room: r{0}, pos: [{2}, ", room, piece, number(110, 150));
        objects += number(80, 170) + "], box: [";
        objects += number(4, 40) + ", 30]}\n";
      }
    }
    yaml_ += (doors.empty() ? "" : "doors:\n" + doors) + "objects:\n" + objects;
  }

  std::string policy() {
    if (is_swordsman_ || choose_.one_in(3)) return choose_.pick({"masher", "average", "skilled", "expert"});
    std::string text = "{reaction: " + choose_.pick({"0", "50..200"});
    text += choose_.pick({"", ", dodge: 80%", ", spacing: 40", ", dodge: 50%, spacing: 30"});
    const std::string when = choose_.pick({"distance < 60", "distance >= 45", "self.cooldown.jab > 100", "false"});
    return text + ", priorities: [{use: cross, when: " + when + "}, {use: jab}]}";
  }

  void write_npc(int index) {
    yaml_ += fmt::format("  npc{}x: {{{}", index, spot());
    yaml_ += choose_.pick({"", "", ", speed: 40", ", speed: 0", ", speed: 400"});
    const std::string fighter = ", kit: player, policy: " + policy();
    const std::string group = columns_ > 0 ? "" : ", spread: 30, count: " + number(2, 9);
    yaml_ += choose_.pick({", hostile: true", ", hostile: true" + group, ", hostile: true" + fighter,
                           ", team: player" + fighter, ", hostile: true, team: third"}) +
             "}\n";
  }

  Chooser choose_;
  std::string yaml_;
  bool is_swordsman_ = choose_.one_in(4);
  int columns_ = choose_.one_in(2) ? 0 : choose_.between(1, 4);
  int rows_ = choose_.between(1, 3);
};

}  // namespace

std::string random_chase(std::uint64_t seed) { return ChaseWriter{seed}.write(); }

}  // namespace spar
