#include "game/conditions.hpp"

#include <cmath>
#include <map>

#include "game/checks.hpp"
#include "play/waits.hpp"

namespace spar {
namespace {

class ConditionReader {
 public:
  ConditionReader(const Stage& stage, const Step& wait, GameLink& game, Millis now)
      : stage_(stage), wait_(wait), game_(game), now_(now) {}

  GameCondition read(Length within) {
    bool is_met = false;
    if (!wait_.condition) {
      is_met = std::ranges::all_of(wait_.expectations, [&](const Expectation& each) {
        return holds_in_game(stage_.rules, each, value_at(spell_path(stage_, each)), within);
      });
    } else if (names_a_target(*wait_.condition)) {
      is_met = IdRange<ActorId>{1, stage_.cast.count()}.any([&](ActorId target) { return holds_with(target); });
    } else {
      is_met = holds_with({});
    }
    return {is_met, left_out_};
  }

 private:
  bool holds_with(ActorId target) {
    Plainly way;
    return Plainly::is_true(evaluate(*wait_.condition, way, [&](const Instruction& name) {
      const auto most = static_cast<double>(kLargestNumber.raw);
      return Number{std::llround(std::clamp(value_of(name, target) * static_cast<double>(kOne.raw), -most, most))};
    }));
  }

  double value_of(const Instruction& name, ActorId target) {
    const bool is_own = party_in(name) == Party::self;
    const std::string npc = target ? "npcs." + stage_.spelt(stage_.cast[target].name) + "." : "";
    const std::string who = is_own ? "player." : npc;
    if (!is_own && party_in(name) != Party::target) give_up();
    const Variable variable = variable_in(name);
    switch (variable) {
      case Variable::time: return now_.raw;
      case Variable::enemies:
      case Variable::wave: return number_at(std::string{name_of(variable)});
      case Variable::distance:
        return std::round(std::hypot(half_at(npc, 0) - half_at("player.", 0), half_at(npc, 1) - half_at("player.", 1)));
      case Variable::hp:
      case Variable::max_hp:
      case Variable::shield:
      case Variable::resource:
      case Variable::uses:
      case Variable::ko:
      case Variable::stunned: return number_at(who + std::string{name_of(variable)});
      case Variable::hp_percent:
        return std::floor(number_at(who + "hp") * 100 / std::max(number_at(who + "max_hp"), 1e-3));
      case Variable::stat: return number_at(who + "stats." + stage_.rules.stats[{name.argument}].name);
      case Variable::x: return std::floor(half_at(who, 0) + 0.5);
      case Variable::y: return std::floor(half_at(who, 1) + 0.5);
      default: break;
    }
    if (!is_own && variable != Variable::hostile) give_up();
    return is_own ? players_value_of(name) : number_at(npc + "hostile");
  }

  double players_value_of(const Instruction& name) {
    const auto of_buff = [&](const char* part) {
      return number_at("player.buffs." + stage_.rules.buffs[{name.argument}].name + part);
    };
    switch (variable_in(name)) {
      case Variable::combo: return number_at("player.combo");
      case Variable::buff: return of_buff(".stacks");
      case Variable::buff_left: return of_buff(".left");
      case Variable::mode: {
        const Answer& mode = value_at("player.mode");
        return mode.is_string() ? stage_.rules.modes.find(mode.get<std::string>()).raw : -1;
      }
      default: give_up();
    }
  }

  [[noreturn]] void give_up() const {
    throw Unsupported("the condition " + ticked(wait_.name) + " has a name that no state path gives");
  }

  const Answer& value_at(const std::string& path) {
    const auto [known, is_new] = values_.try_emplace(path);
    if (is_new) known->second = std::move(game_.read({path})[path]);
    if (known->second.is_null()) left_out_ = path;
    return known->second;
  }

  double number_in(const Answer& value, const std::string& path) {
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    if (value.is_number()) return value.get<double>();
    left_out_ = path;
    return 0;
  }

  double number_at(const std::string& path) { return number_in(value_at(path), path); }

  double half_at(const std::string& who, std::size_t half) {
    const Answer& pos = value_at(who + "pos");
    if (pos.is_array() && pos.size() == 2) return number_in(pos[half], who + "pos");
    left_out_ = who + "pos";
    return 0;
  }

  const Stage& stage_;
  const Step& wait_;
  GameLink& game_;
  Millis now_;
  std::map<std::string, Answer> values_;
  std::string left_out_;
};

}  // namespace

GameCondition read_condition(const Stage& stage, const Step& wait, GameLink& game, Millis now, Length within) {
  return ConditionReader{stage, wait, game, now}.read(within);
}

}  // namespace spar
