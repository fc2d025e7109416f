// A run as rows over time, one for each actor.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/model/events.hpp"
#include "core/model/stage.hpp"
#include "core/model/state.hpp"

namespace spar {

SPAR_ENUM(SpanKind, windup, telegraph, cooldown, buff);

struct Span {
  Millis from;
  Millis to;
  std::int32_t subject = -1;  // An ability, or a buff.
};

SPAR_ENUM(MarkKind, hit, miss, refusal, knockout);

struct Mark {
  Millis time;
  MarkKind kind = MarkKind::hit;
};

struct HealthPoint {
  Millis time;
  Health hp = 0;
};

// Every list is in order of its first time.
struct Lane {
  std::array<std::vector<Span>, kNames<SpanKind>.size()> spans;
  std::vector<Mark> marks;
  std::vector<HealthPoint> health;
  Health most_hp = 1;

  std::vector<Span>& of(SpanKind kind) { return spans[index_of(kind)]; }
};

class Timeline {
 public:
  // For what no event says: who has joined, and what a formula came to.
  using StateAt = std::function<const State&(Millis)>;

  explicit Timeline(const Stage& stage);
  // Takes in the events that it has not yet seen.
  void extend(const Stage& stage, const Events& events, const StateAt& state_at);
  [[nodiscard]] std::int32_t lanes() const { return lanes_.count(); }

  [[nodiscard]] const Lane& lane(ActorId id) const { return lanes_[id]; }

  [[nodiscard]] const std::vector<Millis>& waves() const { return waves_; }
  // The player, then those who do or suffer anything, then the bystanders.
  [[nodiscard]] std::vector<ActorId> busiest_first() const;

 private:
  void add(const Stage& stage, const Event& event, const StateAt& state_at);
  void add_newcomers(const State& state);

  Table<ActorId, Lane> lanes_;
  std::vector<Millis> waves_;
  std::size_t seen_ = 0;
};

}  // namespace spar
