// A run as rows over time, one for each actor.
#pragma once

#include <span>
#include <vector>

#include "core/model/events.hpp"
#include "core/model/stage.hpp"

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
  std::int32_t hp = 0;
};

// Every list is in order of its first time.
struct Lane {
  std::array<std::vector<Span>, kNames<SpanKind>.size()> spans;
  std::vector<Mark> marks;
  std::vector<HealthPoint> health;

  std::vector<Span>& of(SpanKind kind) { return spans[index_of(kind)]; }
};

class Timeline {
 public:
  explicit Timeline(const Stage& stage);
  // Takes in the events that it has not yet seen.
  void extend(const Stage& stage, const Events& events);

  [[nodiscard]] const Lane& lane(ActorId id) const { return lanes_[id]; }

  // The player, then those who do or suffer anything, then the bystanders.
  [[nodiscard]] std::vector<ActorId> busiest_first() const;

 private:
  void add(const Stage& stage, const Event& event);

  Table<ActorId, Lane> lanes_;
  std::size_t seen_ = 0;
};

}  // namespace spar
