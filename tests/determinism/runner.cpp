// Plays the cases on standard input, and prints hashes of the events, state paths and HUDs of each. It needs only the
// deterministic libraries, so it builds for any target. It fails if some kind of event never happens, since then a
// mechanic is not covered.
#include <iomanip>
#include <iostream>
#include <iterator>

#include "core/base/encoding.hpp"
#include "core/base/hash.hpp"
#include "determinism/cases.hpp"
#include "hud/model.hpp"
#include "play/paths.hpp"
#include "play/playback.hpp"

namespace spar {
namespace {

using Seen = std::array<bool, kNames<EventKind>.size()>;

// Only what a user can see is hashed, so that the state can be laid out anew without moving a pin.
struct Behaviour {
  Hasher events;
  Hasher paths;
  Hasher huds;

  void add(const Event& event) {
    for (const std::string_view word : {name_of(event.kind), name_of(event.attempt), name_of(event.reason)})
      events.add(word);
    events.add(
        std::to_array<std::int64_t>({event.time.raw, event.actor.raw, event.target.raw, event.subject, event.amount,
                                     event.hp, event.absorbed, event.critical ? 1 : 0, event.pos.x, event.pos.y}));
  }

  void add(const Stage& stage, const State& state) {
    for (const Reading& reading : read_all_paths({stage, state})) paths.add(reading.path + to_text(reading.value));
    huds.add(hud_of(stage, state));
  }
};

// Every event, and the state at the end of each fight and every half second of the first.
Behaviour behaviour_in(const HashedCase& played, Seen& seen) {
  const Scenario& scenario = played.scenario;
  Behaviour behaviour;
  for (std::uint64_t number = 0; number < played.fights; ++number) {
    Events events;
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, number), &events);
    for (bool is_over = false; !is_over; behaviour.add(scenario.stage, fight.state))
      is_over = play_run(fight, scenario, number == 0 ? fight.now() + 500_ms : kNever);
    for (const Event& event : events) {
      behaviour.add(event);
      seen[index_of(event.kind)] = true;
    }
  }
  return behaviour;
}

int run_cases() {
  const std::string bytes{std::istreambuf_iterator<char>{std::cin}, {}};
  Seen seen{};
  for (const HashedCase& played : decode<std::vector<HashedCase>>(bytes)) {
    const Behaviour behaviour = behaviour_in(played, seen);
    for (const Hasher& part : {behaviour.events, behaviour.paths, behaviour.huds})
      std::cout << std::hex << std::setw(16) << std::setfill('0') << part.digest() << ' ';
    std::cout << played.name << '\n';
  }
  for (std::size_t kind = 0; kind < seen.size(); ++kind) {
    if (!seen[kind]) std::cerr << "No case has an event of the kind " << kNames<EventKind>[kind] << '\n';
  }
  return std::ranges::count(seen, false) == 0 ? 0 : 1;
}

}  // namespace
}  // namespace spar

int main() try { return spar::run_cases(); } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
