#include <iostream>
#include <spar/spar.hpp>

int main() {
  spar::Simulation fight = spar::Simulation::from_text(R"(
player: {mode: jab, policy: {}}
npcs: {dummy: {pos: [24, 0], passive: true}}
)");
  fight.play();
  std::cout << fight.value("outcome") << " at " << fight.value("time") << "ms\n";
}
