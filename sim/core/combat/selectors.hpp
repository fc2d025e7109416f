// Whom a selector takes, and where a spot is.
#pragma once

#include <span>

#include "core/model/fight.hpp"

namespace spar {

// Those who were selected, for as long as this lives. Selections can be nested.
class Selected {
 public:
  // `radius` stands in for a `within` that the selector lacks. `watch` is narrowed to all that could change them.
  Selected(Fight& fight, const Selector& selector, const Cause& cause, Watch* watch = nullptr, Length radius = {-1});
  Selected(const Selected&) = delete;
  Selected& operator=(const Selected&) = delete;
  ~Selected() { stack_.resize(first_); }

  [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(last_ - first_); }
  [[nodiscard]] ActorId at(std::int32_t place) const { return stack_[first_ + static_cast<std::size_t>(place)]; }
  [[nodiscard]] ActorId first() const { return count() > 0 ? at(0) : ActorId{}; }

 private:
  std::vector<ActorId>& stack_;
  std::size_t first_;
  std::size_t last_;
};

// Whether the actor is on the selector's side, and passes its tag and its `where`.
bool qualifies(const Fight& fight, const Selector& selector, const Cause& cause, ActorId id, Watch& watch);

// The lowest comes first.
std::int64_t rank_by(Pick pick, const Fight& fight, ActorId id, Vec centre, Dice dice);

Vec find_spot(Fight& fight, const Spot& spot, const Cause& cause);

// One pixel long, from the cause's place towards a point. If they are the same, it is the way that the bearer faces.
Vec heading_towards(const Fight& fight, const Cause& cause, Vec point);

}  // namespace spar
