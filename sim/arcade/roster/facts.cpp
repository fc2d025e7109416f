#include "roster/facts.hpp"

#include <algorithm>
#include <limits>

namespace spar {
namespace {

// An instruction's `value` is one of these, and its `argument` the fact within it.
enum class FactGroup : std::uint8_t { match, self, target, career };
SPAR_ENUM(MatchFact, won, lost, drew, time, deficit, score, game, players);

void add_terms(std::vector<Term>& terms, const std::string& prefix, FactGroup group,
               std::span<const std::string_view> names) {
  for (std::int32_t index = 0; const std::string_view name : names)
    terms.push_back({prefix + std::string{name}, {Op::variable, static_cast<std::int32_t>(group), index++}});
}

std::vector<Term> terms_of_match(std::size_t match_facts) {
  std::vector<Term> terms;
  add_terms(terms, "", FactGroup::match, std::span{kNames<MatchFact>}.first(match_facts));
  add_terms(terms, "self.", FactGroup::self, kNames<SideFact>);
  add_terms(terms, "target.", FactGroup::target, kNames<SideFact>);
  return terms;
}

}  // namespace

Vocabulary score_vocabulary() { return Vocabulary{terms_of_match(index_of(MatchFact::score))}; }

Vocabulary achievement_vocabulary(const std::vector<std::string>& games) {
  std::vector<Term> terms = terms_of_match(kNames<MatchFact>.size());
  add_terms(terms, "career.", FactGroup::career, kNames<CareerFact>);
  for (std::int32_t index = 0; const std::string& game : games) terms.push_back({game, {.value = index++}});
  return Vocabulary{std::move(terms)};
}

std::int32_t value_of(const Expression& formula, const Facts& facts, const CareerFacts& career) {
  const auto is = [&](MatchResult result) { return facts.result == result ? 1 : 0; };
  const std::array<std::int64_t, kNames<MatchFact>.size()> of_match{
      facts.fought == MatchResult::win ? is(MatchResult::win) : 0,
      is(MatchResult::loss),
      is(MatchResult::draw),
      facts.time.raw,
      facts.deficit,
      facts.score,
      facts.game,
      facts.players};
  const std::array<std::span<const std::int64_t>, 4> groups{of_match, facts.self, facts.target, career};
  const auto read = [&](const Instruction& term) {
    const std::int64_t fact = groups[static_cast<std::size_t>(term.value)][static_cast<std::size_t>(term.argument)];
    return number(std::min(fact, rounded(kLargestNumber)));
  };
  Plainly plainly;
  return static_cast<std::int32_t>(rounded(evaluate(formula, plainly, read)));
}

}  // namespace spar
