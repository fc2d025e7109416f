#include "rank/candidates.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "tune/playbook.hpp"

namespace spar {
namespace {

template <class IdType>
struct Choice {
  IdType id;
  bool is_named = false;
};

// A row's own name comes before a group's.
template <class IdType, class Row, class IsInGroup>
std::vector<Choice<IdType>> rows_called(const std::vector<std::string>& names, const Table<IdType, Row>& table,
                                        const std::string& noun, const IsInGroup& is_in_group) {
  if (table.empty()) throw InputError(fmt::format("the rules have no {}s to rank", noun));
  std::vector<Choice<IdType>> chosen;
  for (const std::string& name : names) {
    std::vector<Choice<IdType>> group;
    for (const IdType id : table.ids()) {
      if (!table.find(name) && (name == "all" || is_in_group(name, table[id], id))) group.push_back({id});
    }
    try {
      if (group.empty()) group.push_back({one_of(noun, table).find(name), true});
    } catch (const BadValue& bad) {
      throw InputError(fmt::format("--{}s: {}", noun, bad.what()), bad.hint);
    }
    for (const Choice<IdType>& each : group) {
      if (std::ranges::count(chosen, each.id, &Choice<IdType>::id) == 0) chosen.push_back(each);
    }
  }
  return chosen;
}

bool is_built_into_a_kit(const Rules& rules, PassiveId id) {
  return std::ranges::any_of(
      rules.kits, [id](const Kit& kit) { return std::ranges::count(kit.passives, id, &PassiveStacks::passive) > 0; });
}

// It keeps the written policy if it can. If not, it takes the kit's own, or the same habits with no priorities.
Candidate kit_in_seat(const Stage& stage, const Kit& kit, const std::string& seat) {
  Playbook habits = playbook_of(stage, *archetype_at(stage, seat));
  habits.priorities.clear();
  std::vector<Overrides> policies{{}};
  if (!kit.policy.empty()) policies.push_back({made_override(seat + ".policy", kit.policy)});
  policies.push_back({made_override(seat + ".policy", habits.flow_text())});
  Candidate candidate{.name = kit.name, .seat = seat};
  for (Overrides way : policies) {
    way.insert(way.begin(), made_override(seat + ".kit", kit.name));
    candidate.ways.push_back(way);
    if (kit.modes.empty()) continue;
    way.push_back(made_override(seat + ".mode", stage.rules.modes[kit.modes.front()].name));
    candidate.ways.push_back(way);
  }
  return candidate;
}

// It starts behind the player, unless a wall is there.
Candidate kit_as_ally(const Stage& stage, const Kit& kit) {
  Candidate candidate{.name = kit.name, .seat = "npcs.with_" + kit.name};
  const Vec pos = stage.cast[kPlayer].pos;
  for (const Length gap : {(stage.players_kit().box.y + kit.box.y) / 2, Length{}}) {
    candidate.ways.push_back(
        {made_override(candidate.seat, fmt::format("{{kit: {}, team: player, pos: [{}, {}]}}", yaml_scalar(kit.name),
                                                   format_length(pos.x), format_length(pos.y + gap)))});
  }
  return candidate;
}

}  // namespace

Overrides Candidate::with_stacks(std::int32_t more) const {
  return {made_override(seat + ".passives." + name, std::to_string(held + more))};
}

std::vector<Candidate> passives_to_rank(const Stage& stage, const std::vector<std::string>& names,
                                        const std::string& seat) {
  if (seat.empty()) throw InputError("--as ally goes with --kits", "to give the passives to an ally, name its id");
  const Rules& rules = stage.rules;
  const auto is_in_group = [&](const std::string& name, const Passive& /*row*/, PassiveId id) {
    return name == "items" && !is_built_into_a_kit(rules, id);
  };
  std::vector<Candidate> candidates;
  for (const auto& [id, is_named] : rows_called(names, rules.passives, "passive", is_in_group)) {
    Candidate candidate{.name = rules.passives[id].name, .seat = seat, .is_named = is_named};
    for (const PassiveStacks& held : archetype_at(stage, seat)->passives) {
      if (held.passive == id) candidate.held = held.stacks;
    }
    candidate.ways = {candidate.with_stacks(1)};
    candidates.push_back(std::move(candidate));
  }
  return candidates;
}

std::vector<Candidate> kits_to_rank(const Stage& stage, const std::vector<std::string>& names,
                                    const std::string& seat) {
  const Rules& rules = stage.rules;
  const auto has_tag = [&](const std::string& name, const Kit& kit, KitId /*id*/) {
    return std::ranges::count(kit.tags, rules.tags.find(name)) > 0;
  };
  std::vector<Candidate> candidates;
  for (const auto& [id, is_named] : rows_called(names, rules.kits, "kit", has_tag)) {
    candidates.push_back(seat.empty() ? kit_as_ally(stage, rules.kits[id]) : kit_in_seat(stage, rules.kits[id], seat));
    candidates.back().is_named = is_named;
  }
  return candidates;
}

// Hiding one keeps everyone else's id, and so their dice.
std::vector<Candidate> allies_to_rank(const Stage& stage) {
  std::vector<Candidate> candidates;
  for (const Entrant& entrant : stage.cast) {
    const Archetype& ally = stage.archetypes[entrant.name.archetype];
    if (&ally == &stage.player() || ally.team != kHomeTeam || ally.hidden ||
        std::ranges::count(candidates, ally.name, &Candidate::name) > 0)
      continue;
    candidates.push_back(
        {ally.name, {{made_override("npcs." + ally.name + ".hidden", "true")}}, "npcs." + ally.name, true});
  }
  if (candidates.empty()) throw InputError("the player has no party to rank", "an ally is an NPC with `team: player`");
  return candidates;
}

std::string seat_called(const Stage& stage, const std::string& name) {
  if (name == "player") return name;
  if (archetype_at(stage, "npcs." + name) != nullptr) return "npcs." + name;
  if (name == "ally") return "";
  std::vector<std::string> known{"ally"};
  for (const Entrant& entrant : stage.cast) {
    const std::string& id = stage.archetypes[entrant.name.archetype].name;
    if (known.back() != id) known.push_back(id);
  }
  throw InputError("--as: nobody called " + ticked(name) + " is there from the start", hint_for(name, known));
}

}  // namespace spar
