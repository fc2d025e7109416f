// The passives, kits or allies that a ranking tries, each as changes to the scenario.
#pragma once

#include "rank/ranking.hpp"

namespace spar {

struct Candidate {
  std::string name;
  // The first of these that loads is taken. A kit may need another policy than the one that is written.
  std::vector<Overrides> ways;
  std::string seat;       // The path of the actor that it is about.
  bool is_named = false;  // And not just one of `all`, so it is an error if it does not load.
  std::int32_t held = 0;  // The stacks of a passive that the scenario has already.

  // For a passive.
  [[nodiscard]] Overrides with_stacks(std::int32_t more) const;
};

// `seat` is `player` or `npcs.ID`. A name may be `all`. These throw InputError.

// Or `items`, for those that no kit has built in.
std::vector<Candidate> passives_to_rank(const Stage& stage, const std::vector<std::string>& names,
                                        const std::string& seat);
// Or a tag. With no seat, each joins the party as a new ally.
std::vector<Candidate> kits_to_rank(const Stage& stage, const std::vector<std::string>& names, const std::string& seat);
// Each leaves the party.
std::vector<Candidate> allies_to_rank(const Stage& stage);

// From `player`, `ally` or an NPC's id.
std::string seat_called(const Stage& stage, const std::string& name);

}  // namespace spar
