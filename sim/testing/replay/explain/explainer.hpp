// Answers "why?" about a recorded run, by playing the instants in question again.
#pragma once

#include "replay/explain/testimony.hpp"
#include "trace/cursor.hpp"

namespace spar {

// Only for a trace that today's rules play as it was recorded. Should an instant come out differently all the same,
// it throws BadValue.
class Explainer {
 public:
  explicit Explainer(const Trace& trace);

  // These are places in the trace's events.
  Insight of_events(std::span<const std::size_t> places);
  Insight of_actor(ActorId id, Millis time);
  Insight of_stat(ActorId id, StatId stat, Millis time);
  // The misses, hits, stats and idle NPCs that have to do with it.
  Insight of_failure(const Failure& failure);
  // Its failures, its events, and then each actor.
  Insight of_instant(Millis time);

 private:
  State state_before(Millis time);
  const Testimony& testimony_at(Millis time);
  void add_event(std::size_t place, Insight& insight);
  Insight of_suspects(const Failure& failure, ActorId named);
  Insight of_latest_events(const Failure& failure, ActorId named, bool is_of_harm);
  Insight of_unseen_misses(const Failure& failure, ActorId spared);
  Insight of_near_miss(const Failure& failure, ActorId spared, bool is_by_teammate);
  Insight of_stray_shot(const Event& shot, ActorId target, Millis until);
  Explanations causes_of(const Testimony& testimony, const Deed& deed, std::size_t room);
  Explanations origin_of_doing(const Cause& cause, Millis now, std::size_t events_before, std::size_t room);
  Explanations trail_of(const Testimony& testimony, const Deed& deed, std::size_t room);
  [[nodiscard]] Explanation line_of(const Event& event) const;
  Fight fight_at(Millis time);

  std::optional<Trace> recorded_anew_;  // An older format's states cannot be played on from.
  const Trace& trace_;
  const Stage& stage_;
  TraceCursor cursor_;
  State last_;
  std::map<Millis, Testimony> testimonies_;
};

// Whose path it is, as in `npcs.guard.hp`; and which stat's, as in `player.stats.armour`.
ActorId actor_in_path(const Stage& stage, const State& state, std::string_view path);
StatId stat_in_path(const Stage& stage, std::string_view path);

}  // namespace spar
