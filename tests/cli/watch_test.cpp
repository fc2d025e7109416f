// `spar test --watch` ends up showing what a fresh run would.
#include "io/watch.hpp"

#include "support/project.hpp"

namespace spar {
namespace {

class Watch : public Project {
 protected:
  Watch() {
    write("rules.yaml", "extends: break-escape\n");
    write("roster.yaml", "extends: default\n");
    write("scenarios/fight.yaml", "rules: ../rules.yaml\nscript: [{expect: {player.hp: 100}}]\n");
    write("scenarios/season.yaml", "arcade: ../roster.yaml\nscript: [{snapshot: page}]\n");
    must("spar test --update");
  }

  // In `steps`, `shows TEXT` waits until that is the last run's total.
  void while_watching(const std::string& steps) const {
    must(R"sh(spar test --watch >log 2>&1 &
trap "kill $!" EXIT
shows() {
  for _ in $(seq 1200); do [[ $(grep ' passed, ' log | tail -1) == "$1" ]] && return; sleep 0.05; done
  cat log; false
}
)sh" + steps);
  }
};

TEST_F(Watch, ItSeesScenariosRostersAndGoldensChange) {
  while_watching(R"(shows '2 passed, 0 failed'
echo 'player: {hp: 1}' >> scenarios/fight.yaml; shows '1 passed, 1 failed'
echo 'title: Another' >> roster.yaml; shows '0 passed, 2 failed'
touch golden/orphan.golden; shows '0 passed, 3 failed'
mkdir scenarios/new; touch scenarios/new/NEW.YML; shows '0 passed, 4 failed')");
}

TEST_F(Watch, ItSeesAMissingFileReturn) {
  must("mkdir away; mv rules.yaml roster.yaml golden away");
  while_watching(R"(shows '0 passed, 2 failed'
mv away/golden away/rules.yaml .; shows '1 passed, 1 failed'
mv away/roster.yaml .; shows '2 passed, 0 failed')");
}

TEST_F(Watch, AFileThatIsSavedDuringTheRunCountsAsChanged) {
  Watcher watcher;
  const auto load = [&] { RuleLibrary{}.resolve_file(folder / "rules.yaml"); };
  watcher.watch_inputs_of(load);
  write("roster.yaml", "not read");
  EXPECT_FALSE(watcher.has_changed());
  watcher.watch_inputs_of([&] {
    load();
    write("rules.yaml", "extends: swordsman\n");
    load();
  });
  EXPECT_TRUE(watcher.has_changed());
}

}  // namespace
}  // namespace spar
