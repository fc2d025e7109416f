#include "fuzz/calls.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "search/chooser.hpp"
#include "spar/spar.h"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Each is short, so that no call is slow by right.
constexpr std::array kCalledScenarios{
    R"(
rules: break-escape-plus
duration: 4s
rooms: {lobby: {size: [160, 128]}, office: {size: [160, 128], east_of: lobby}}
doors: {door: {between: [lobby, office], lock: key, key: pass}}
player: {pos: [100, 80], items: [medkit]}
npcs: {guard: {pos: [70, 80], hostile: true, hp: 30, items: [pass]}, clerk: {pos: [220, 80], hidden: true}}
objects: {seat: {kind: chair, pos: [120, 100]}}
)",
    R"(
rules: swordsman
duration: 4s
player: {policy: {}}
npcs: {guard: {pos: [60, 0], hostile: true}, clerk: {pos: [0, 90], passive: true}}
script: [{at: 300ms, damage: {who: guard, amount: 5}}, {wait_until: time > 600ms}, {after: 9ms, face: up}]
)",
    R"(
duration: 4s
rules:
  projectiles: {arrow: {damage: 4..9, effects: [{zone: pool}]}}
  zones: {pool: {every: 200ms, effects: [{damage: 1}]}}
  abilities:
    jab: {area: self, range: 300, cooldown: 200ms, effects: [{shoot: arrow}, {summon: wolf, lasts: 500ms}]}
    bite: {area: single, range: 90, windup: 100ms, cooldown: 1s, damage: 3}
  kits: {player: {abilities: [jab]}, wolf: {abilities: [bite]}}
player: {facing: right}
npcs: {guard: {pos: [80, 0], passive: true, hp: 20}}
waves: [{npcs: {clerk: {kit: wolf, pos: [0, 60], hostile: true}}}]
)"};

using OwnedSim = std::unique_ptr<spar_sim, decltype(&spar_close)>;

void require_of_calls(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what + "\n" + spar_error());
}

void require_that_it_replays(spar_sim* sim) {
  const char* const saved = spar_save(sim);
  const std::string text = saved != nullptr ? saved : "";
  require_of_calls(!text.empty(), "it cannot be saved");
  const OwnedSim again{spar_open(saved, nullptr), spar_close};
  require_of_calls(spar_play_until(again.get(), INT64_MAX) == 1, "this does not play:\n" + text);
  require_of_calls(std::string{spar_hash(again.get())} == spar_hash(sim), "this plays differently:\n" + text);
}

// The sanitizers see each row and its text being read.
template <class Row, class... Texts>
bool read_rows(const Row* const* list, Texts... texts) {
  for (const Row* const* row = list; row != nullptr && *row != nullptr; ++row)
    require_of_calls((std::strlen((*row)->*texts) + ...) > 0, "a row has no names");
  return list != nullptr;
}

class Caller {
 public:
  // Whether it was accepted.
  bool call(char letter, const std::string& text) {
    spar_sim* const sim = sim_.get();
    const char* const argument = text == "NULL" ? nullptr : text.c_str();
    switch (letter) {
      case '0':
      case '1':
      case '2': return open(kCalledScenarios[static_cast<std::size_t>(letter - '0')], text);
      case 'x': replace(nullptr); return true;
      case 'c': sim_.reset(spar_copy(sim)); return sim_ != nullptr;
      case 's': return spar_step(sim, argument) == 0;
      case 'p': return spar_play_until(sim, std::strtoll(text.c_str(), nullptr, 10)) >= 0;
      case 'f': return spar_play_until(sim, spar_time(sim) + 17 * std::ssize(text)) >= 0;
      case 'd':
      case 'u': return spar_key(sim, argument, letter == 'd' ? 1 : 0) == 0;
      case 'm': return point(text);
      case 'v': return spar_value(sim, argument) != nullptr;
      default: return look();
    }
  }

  bool replace(spar_sim* next) {
    OwnedSim owned{next, spar_close};
    if (sim_) require_that_it_replays(sim_.get());
    sim_ = std::move(owned);
    return next != nullptr;
  }

 private:
  bool open(const char* yaml, const std::string& options) {
    // No input may name a file of the machine, or make a fight large or long.
    for (const char* const word : {"/", "\\", "*", "file", "script", "duration", "count", "waves"}) {
      if (options.find(word) != std::string::npos) return true;
    }
    return replace(spar_open(yaml, options == "NULL" ? nullptr : options.c_str()));
  }

  bool point(const std::string& text) {
    char* rest = nullptr;
    const auto action = static_cast<int>(std::strtol(text.c_str(), &rest, 10));
    const auto target = static_cast<int>(std::strtol(rest, &rest, 10));
    const double x = std::strtod(rest, &rest);
    return spar_pointer(sim_.get(), action, target, x, std::strtod(rest, nullptr)) == 0;
  }

  bool look() {
    spar_sim* const sim = sim_.get();
    const std::array lists{read_rows(spar_actors(sim), &spar_actor::name, &spar_actor::ability, &spar_actor::animation),
                           read_rows(spar_things(sim), &spar_thing::kind, &spar_thing::name),
                           read_rows(spar_events(sim), &spar_event::subject, &spar_event::reason, &spar_event::text),
                           read_rows(spar_hud(sim), &spar_element::id, &spar_element::text, &spar_element::label)};
    require_of_calls(std::ranges::count(lists, sim != nullptr) == std::ssize(lists), "a list is missing");
    return sim != nullptr;
  }

  OwnedSim sim_{nullptr, spar_close};
};

std::string random_call(Chooser& choose) {
  static const std::vector<std::vector<std::string>> kinds{
      {"f.", "f.", "f..", "f...........", "p1000", "p-5", "p2500"},
      {"dW", "uW", "dD", "uD", "dE", "uE", "dQ", "dTab", "dShift", "d1", "dEscape", "dNULL", "uno such key"},
      {"m0 1 0 0", "m0 2 0 0", "m1 -1 70.5 80.25", "m2 -1 60 1", "m3 -1 60 1", "m4 -2 640 690", "m0 -2 640 690",
       "m5 -1 130.123456 99", "m5 -2 1 1", "m0 -1 nan inf", "m0 -1 1e300 0", "m6 1 0 0", "m0 0 0 0", "m0 -3 0 0"},
      {"suse: jab",
       "suse: punch",
       "smode: jab",
       "sface: left",
       "sgive: coin",
       "stake: coin",
       "sclick: door",
       "s[{give: gem}, {use: nothing}]",
       "sreveal: clerk",
       "shide: guard",
       "sgame: save",
       "sgame: reload",
       "sdamage: {who: guard, amount: 12}",
       "sheal: {who: wolf_1, amount: 1}",
       "splace: {who: player, pos: [90, 70]}",
       "scontrol: script",
       "sfocus: text",
       "sfocus: none",
       "sresize: [400, 700]",
       "sNULL"},
      {"sexpect: {player.hp: '> 0'}", "sexpect: {player.hp: 0}", "sexpect_event: {kind: hit, count: 0}",
       "ssnapshot: one", "s{wait_until: target.hp < 20, within: 300ms}", "s{at: 700ms, press: E}",
       "s{repeat: 3, every: 90ms, steps: [{click: guard}]}", "s[{wait_until: time > 1s}, {after: 5ms, press: Q}]"},
      {"l", "l", "vnpcs.guard.hp", "vhud.hearts", "vnpcs.*.hp", "vNULL"}};
  if (choose.one_in(25)) return choose.pick({"c", "c", "c", "x", "0NULL", "1{\"seed\": true}", "p9223372036854775807"});
  std::string line = choose.pick(kinds[choose.one_in(3) ? 0 : choose.below(kinds.size())]);
  if (choose.one_in(10)) {
    const std::size_t place = choose.below(line.size());
    line[place] = static_cast<char>(choose.between(1, 255));
  }
  return line;
}

}  // namespace

CallCounts make_calls(std::string_view lines) {
  CallCounts counts;
  Caller caller;
  for (const std::string_view line : split(lines, '\n')) {
    if (line.empty()) continue;
    const bool is_accepted = caller.call(line.front(), std::string{line.substr(1)});
    require_of_calls(is_accepted || std::strstr(spar_error(), "error: ") != nullptr, "no reason was given");
    ++(is_accepted ? counts.accepted : counts.refused);
  }
  caller.replace(nullptr);
  return counts;
}

std::string random_calls(std::uint64_t seed) {
  Chooser choose{seed};
  std::string lines = std::to_string(seed % kCalledScenarios.size());
  lines += choose.pick({"", R"({"seed": 5, "fight": 2})", R"({"set": ["player.hp=20"]})", R"({"set": {"seed": 1}})"});
  for (int call = 0; call < 60; ++call) lines += "\n" + random_call(choose);
  return lines;
}

}  // namespace spar
