// How numbers come about: a stat from its modifiers, a formula from its names, and a hit from its steps.
#pragma once

#include "core/combat/hits.hpp"
#include "core/combat/stats.hpp"
#include "core/model/witness.hpp"
#include "replay/explain/explanation.hpp"

namespace spar {

// It reads the fight as it stands, and changes nothing in its state.
class Workings {
 public:
  explicit Workings(Fight& fight) : fight_(fight) {}

  Explanation of_stat(ActorId id, StatId stat);
  // What each name in it reads.
  Explanations of_formula(const Shared<Expression>& formula, const Cause& cause);
  // Up to the damage that is then rounded. Steps that change nothing are left out.
  Explanations of_hit(const Hit& hit, const Cause& cause, std::span<const HitStep> steps);

 private:
  Explanation of_modifier(ActorId id, const ModifierAtWork& each);
  Explanation of_name(std::span<const Instruction> rest, const Cause& cause, Number value);
  Explanation of_step(const Hit& hit, const Cause& cause, const HitStep& step);

  Fight& fight_;
  std::vector<std::string> sources_;  // Of the modifiers met so far that changed something.
  int depth_ = 0;
  int stats_opened_ = 0;
};

}  // namespace spar
