#include "roster/bout.hpp"

#include "core/base/hash.hpp"
#include "load/composites.hpp"
#include "play/playback.hpp"

namespace spar {
namespace {

void take_seat(const std::string& seat, const Contender& contender, Overrides& changes) {
  changes.push_back({seat + ".label", {}, scalar_node(contender.label, {})});
  if (contender.kit) changes.push_back({seat + ".kit", contender.kit->place, contender.kit});
  // Maps merge, so the seat's own policy is cleared first.
  const NodePtr policy =
      contender.policy ? contender.policy : std::make_shared<const Node>(Node{.kind = Node::Kind::map});
  changes.push_back({seat + ".policy", policy->place, scalar_node("none", policy->place)});
  changes.push_back({seat + ".policy", policy->place, policy});
}

void require_rival(const Game& game) {
  const Entry* const npcs = game.scenario.root->find("npcs");
  std::vector<std::string> names;
  for (const Entry& entry : npcs != nullptr ? npcs->value->entries : std::vector<Entry>{}) names.push_back(entry.key);
  if (std::ranges::count(names, game.rival->text) > 0) return;
  const BadValue bad = unknown_name("NPC", game.rival->text, names);
  throw InputError({game.rival->place, bad.what(), bad.hint});
}

// A score is in whole points.
std::array<SideFacts, 2> sides_of(const Stage& stage, const State& state) {
  const HealthScale scale{stage.rules.decimals};
  std::array<SideFacts, 2> sides{};
  const auto side_of = [&](const Actor& actor) -> SideFacts& { return sides[actor.team == kHomeTeam ? 0 : 1]; };
  for (const Actor& actor : state.actors) {
    if (!actor.takes_part() || actor.owner) continue;
    SideFacts& side = side_of(actor);
    side[index_of(SideFact::hp)] += rounded(scale.in_points(actor.hp));
    side[index_of(SideFact::max_hp)] += rounded(scale.in_points(actor.max_hp));
    side[index_of(SideFact::damage_taken)] += rounded(scale.in_points(actor.damage_taken));
    side[index_of(SideFact::uses)] += actor.uses;
  }
  for (const Account& account : state.ledger.accounts) {
    const Actor& owner = state.actors[account.owner];
    if (owner.takes_part() || owner.owner) side_of(owner)[index_of(SideFact::hits)] += account.hits;
  }
  for (SideFacts& side : sides) {
    side[index_of(SideFact::hp_percent)] =
        side[index_of(SideFact::hp)] * 100 / std::max<std::int64_t>(side[index_of(SideFact::max_hp)], 1);
  }
  return sides;
}

MatchResult result_of_lead(std::int64_t lead) {
  if (lead == 0) return MatchResult::draw;
  return lead > 0 ? MatchResult::win : MatchResult::loss;
}

}  // namespace

Setup setup_of(const Roster& roster, const Seating& seating) {
  const Game& game = roster.games[seating.game];
  const Contender& first = roster.contenders[seating.first];
  Setup setup{game.scenario, {.overrides = roster.rule_changes}};
  Overrides& changes = setup.options.overrides;
  std::string title = game.label + ": " + first.label;
  std::vector<std::string> ids{game.name};
  take_seat("player", first, changes);
  if (seating.second) {
    const Contender& second = roster.contenders[seating.second];
    require_rival(game);
    take_seat("npcs." + game.rival->text, second, changes);
    changes.push_back(
        {"npcs." + game.rival->text + ".hostile", game.rival->place, scalar_node("true", game.rival->place)});
    title += " (player) v " + second.label + " (" + game.rival->text + ")";
    ids.insert(ids.end(), {first.name, second.name});
  }
  changes.push_back({"title", {}, scalar_node(title, {})});
  constexpr std::uint64_t kShortEnoughToType = 1'000'000'000;
  setup.options.seed = (hash_of(ids) ^ scramble(roster.seed)) % kShortEnoughToType;
  return setup;
}

std::vector<Seating> seatings_of(const Roster& roster, GameId game, std::span<const ContenderId> players) {
  if (players.empty() || players.size() > 2) throw BadValue("a game takes one or two characters");
  if (players.size() == 2 && roster.games[game].rival) return {{game, players[0], players[1]}};
  std::vector<Seating> turns;
  for (const ContenderId player : players) turns.push_back({game, player});
  return turns;
}

std::array<Facts, 2> play_bout(const Roster& roster, GameId game, const Scenario& scenario,
                               std::uint64_t fight_number) {
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, fight_number));
  std::array<Facts, 2> seats{};
  while (fight.state.outcome == Outcome::undecided && fight.now() < scenario.ends) {
    play_until(fight, scenario.script, std::min(next_instant(fight, scenario.script), scenario.ends), {},
               StopAt::outcome);
    const std::array<SideFacts, 2> sides = sides_of(scenario.stage, fight.state);
    for (std::size_t seat = 0; seat < 2; ++seat) {
      Facts& facts = seats[seat];
      facts.self = sides[seat];
      facts.target = sides[1 - seat];
      facts.deficit = std::max(
          facts.deficit, facts.target[index_of(SideFact::hp_percent)] - facts.self[index_of(SideFact::hp_percent)]);
    }
  }
  std::int64_t lead = (fight.state.outcome == Outcome::win ? 1 : 0) - (fight.state.outcome == Outcome::loss ? 1 : 0);
  for (Facts& facts : seats) {
    facts.result = facts.fought = result_of_lead(std::exchange(lead, -lead));
    facts.time = fight.now();
    facts.game = game.raw;
    facts.score = value_of(roster.games[game].score, facts);
  }
  return seats;
}

std::vector<Facts> play_match(const Roster& roster, GameId game, std::span<const ContenderId> players,
                              std::uint64_t fight, RuleLibrary& library) {
  const std::vector<Seating> seatings = seatings_of(roster, game, players);
  std::vector<Facts> all;
  for (const Seating& seating : seatings) {
    const std::array<Facts, 2> seats = play_bout(roster, game, setup_of(roster, seating).build(library), fight);
    all.insert(all.end(), seats.begin(), seats.begin() + (seating.second ? 2 : 1));
  }
  if (seatings.size() == 2) {
    all[0].result = result_of_lead(std::int64_t{all[0].score} - all[1].score);
    all[1].result = result_of_lead(std::int64_t{all[1].score} - all[0].score);
  }
  for (Facts& facts : all) facts.players = static_cast<std::int32_t>(all.size());
  return all;
}

}  // namespace spar
