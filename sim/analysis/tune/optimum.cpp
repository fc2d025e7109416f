#include "tune/optimum.hpp"

#include "core/base/hash.hpp"

namespace spar {
namespace {

bool comes_before(const Finalist& a, const Finalist& b) {
  const auto merit_of = [](const Finalist& finalist) {
    Merit merit{};
    std::ranges::transform(finalist.merit, merit.begin(), &Real::value);
    return merit;
  };
  return std::pair{merit_of(b), a.heat} < std::pair{merit_of(a), b.heat};
}

Finalist finalist_of(Judge& judge, std::size_t heat, const HeatWinner& winner) {
  const Appraisal appraisal = judge.appraise(winner.changes);
  Finalist finalist{
      .heat = static_cast<std::int64_t>(heat), .words = winner.words, .value = StoredEstimate::of(appraisal.value)};
  std::ranges::transform(appraisal.merit, finalist.merit.begin(), &Real::of);
  for (const Override& change : winner.changes) finalist.values.push_back({change.path, change.value_text()});
  return finalist;
}

}  // namespace

void Optimum::check() const {
  require(finalists.empty() == confirmation.empty() && tried >= 0 && tried <= kMostFights, "its list of finalists");
  for (const Finalist& finalist : finalists) {
    for (const Real number : finalist.merit) check_stored(number);
    check_stored(finalist.value);
    require(!finalist.values.empty(), "a finalist");
  }
}

void Optimum::merge(const Optimum& part) {
  tried += part.tried;
  if (part.finalists.empty()) return;
  if (finalists.empty() || comes_before(part.finalists.front(), finalists.front())) confirmation = part.confirmation;
  finalists.insert(finalists.end(), part.finalists.begin(), part.finalists.end());
  std::ranges::sort(finalists, comes_before);
}

Optimum find_optimum(Quarry quarry, Judge& judge, const Heat& heat, std::uint64_t question, Shard shard) {
  RuleLibrary& library = judge.facilities().library;
  const Scenario written = judge.stage().build(library);
  Optimum optimum{.quarry = quarry,
                  .metric = std::string{name_of(judge.gauge().metric)},
                  .minimises = judge.gauge().lower_is_better};
  const std::array facts{question, fingerprint_of(written), hash_of(optimum),
                         static_cast<std::uint64_t>(judge.fights())};
  optimum.stamp = Stamp::of(hash_of(facts), shard);
  std::map<std::int64_t, Overrides> changes;
  for (std::size_t index = 0; index < kHeats; ++index) {
    const std::optional<HeatWinner> winner = optimum.stamp.takes(index) ? heat(index) : std::nullopt;
    if (!winner) continue;
    optimum.finalists.push_back(finalist_of(judge, index, *winner));
    changes[optimum.finalists.back().heat] = winner->changes;
  }
  optimum.tried = judge.tried();
  if (optimum.finalists.empty()) return optimum;
  std::ranges::sort(optimum.finalists, comes_before);

  Setup fresh = judge.stage();
  fresh.options.seed = written.stage.seed + 1;
  Part part = plan_comparison(fresh, fresh.with(changes[optimum.finalists.front().heat]), {judge.fights()}, library);
  if (quarry == Quarry::policy) part.study.points.back().label = "the searched policy";
  play_part(part, judge.facilities().workers);
  optimum.confirmation = encode_part(part);
  return optimum;
}

}  // namespace spar
