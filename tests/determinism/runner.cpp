// Plays the cases on standard input, and prints a hash for each. It needs only the deterministic libraries, so it
// builds for any target. It fails if some kind of event never happens, since then a mechanic is not covered.
#include <iomanip>
#include <iostream>
#include <iterator>

#include "core/encoding.hpp"
#include "core/hash.hpp"
#include "determinism/cases.hpp"
#include "hud/model.hpp"
#include "play/playback.hpp"

namespace spar {
namespace {

using Seen = std::array<bool, kNames<EventKind>.size()>;

// Every event, the HUD and the state every half second of the first fight, and the last state of each.
std::uint64_t hash_of_case(const HashedCase& played, Seen& seen) {
  const Scenario& scenario = played.scenario;
  Hasher hasher;
  for (std::uint64_t number = 0; number < played.fights; ++number) {
    Events events;
    Fight fight{scenario.stage, opening_state(scenario.stage, number), &events};
    while (!play_run(fight, scenario, number == 0 ? fight.now() + 500_ms : kNever)) {
      hasher.add(fight.state);
      hasher.add(hud_of(scenario.stage, fight.state));
    }
    hasher.add(encode(fight.state));
    for (Event event : events) {
      event.line = 0;  // So that a comment can be added to a scenario.
      hasher.add(event);
      seen[index_of(event.kind)] = true;
    }
  }
  return hasher.digest();
}

int run_cases() {
  const std::string bytes{std::istreambuf_iterator<char>{std::cin}, {}};
  Seen seen{};
  for (const HashedCase& played : decode<std::vector<HashedCase>>(bytes))
    std::cout << std::hex << std::setw(16) << std::setfill('0') << hash_of_case(played, seen) << ' ' << played.name
              << '\n';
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
