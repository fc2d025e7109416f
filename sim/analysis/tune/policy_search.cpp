#include "tune/policy_search.hpp"

#include "tune/playbook_edits.hpp"

namespace spar {
namespace {

class PolicyClimb {
 public:
  PolicyClimb(Judge& judge, const std::string& seat, std::int64_t tries)
      : judge_(judge),
        path_(seat + ".policy"),
        scenario_(judge.stage().build(judge.facilities().library)),
        written_(playbook_of(scenario_.stage, *archetype_at(scenario_.stage, seat))),
        editor_(scenario_.stage, *archetype_at(scenario_.stage, seat)),
        tries_(std::max<std::int64_t>(tries / static_cast<std::int64_t>(kHeats), 1)) {}

  // One heat in four forgets the written priorities, in case they lead nowhere.
  HeatWinner run(std::size_t heat) {
    Chooser dice{scenario_.stage.seed, heat};
    Playbook best = heat % 4 == 3 ? editor_.shuffled(written_, dice) : written_;
    if (!judge_.merit_of(changes_for(best))) best = written_;
    const std::int64_t brood = std::clamp<std::int64_t>(tries_ / 6, 4, 24);
    for (std::int64_t left = tries_; left > 0; left -= brood) best = improved(best, std::min(brood, left), dice);
    best = simplified(best);
    return {changes_for(best), best.lines()};
  }

 private:
  [[nodiscard]] Overrides changes_for(const Playbook& book) const { return {made_override(path_, book.flow_text())}; }

  Playbook improved(const Playbook& parent, std::int64_t brood, Chooser& dice) {
    std::vector<Playbook> books;
    std::vector<Overrides> changes;
    for (std::int64_t attempt = 0; attempt < brood * 4 && std::ssize(books) < brood; ++attempt) {
      Playbook child = parent;
      for (int edits = dice.one_in(3) ? 2 : 1; edits > 0; --edits) editor_.edit(child, dice);
      if (child == parent || std::ranges::count(books, child) > 0) continue;
      changes.push_back(changes_for(child));
      books.push_back(std::move(child));
    }
    changes.push_back(changes_for(parent));
    books.push_back(parent);
    const std::size_t winner = judge_.best_of(changes);
    // The parent may have gone out early by bad luck.
    return judge_.merit_of(changes[winner]) > judge_.merit_of(changes.back()) ? books[winner] : parent;
  }

  // Leaves out all that the metric does not need, so that a person can tell what matters.
  Playbook simplified(Playbook book) {
    const auto main_merit = [&](const Playbook& each) {
      const std::optional<Merit> merit = judge_.merit_of(changes_for(each));
      return merit ? std::optional{merit->front()} : std::nullopt;
    };
    const std::optional<double> reached = main_merit(book);
    while (true) {
      const std::vector<Playbook> plainer = plainer_than(book, written_);
      const auto as_good = std::ranges::find_if(plainer, [&](const auto& each) { return main_merit(each) >= reached; });
      if (as_good == plainer.end()) return book;
      book = *as_good;
    }
  }

  Judge& judge_;
  std::string path_;
  Scenario scenario_;
  Playbook written_;
  PlaybookEditor editor_;
  std::int64_t tries_;
};

}  // namespace

Optimum search_policy(Judge& judge, std::int64_t tries, Shard shard) {
  PolicyClimb climb{judge, "player", tries};
  const auto heat = [&](std::size_t index) { return std::optional{climb.run(index)}; };
  return find_optimum(Quarry::policy, judge, heat, static_cast<std::uint64_t>(tries), shard);
}

Override best_policy_for(Judge& judge, const std::string& seat, std::int64_t tries) {
  PolicyClimb climb{judge, seat, tries};
  std::vector<std::pair<Merit, Override>> winners;
  for (std::size_t heat = 0; heat < kHeats; ++heat) {
    const Overrides changes = climb.run(heat).changes;
    winners.emplace_back(judge.appraise(changes).merit, changes.front());
  }
  return std::ranges::max(winners, {}, &std::pair<Merit, Override>::first).second;
}

Gauge gauge_for_policies(const Facilities& facilities, const Setup& setup) {
  Trial written{facilities, setup, Metric::win_rate};
  const Series fights = written.first(100);
  const bool never_ends = std::ranges::count(fights, Outcome::undecided, &FightRecord::outcome) == std::ssize(fights);
  return {share_won(fights) >= 0.95 || never_ends ? Metric::overall_dps : Metric::win_rate};
}

}  // namespace spar
