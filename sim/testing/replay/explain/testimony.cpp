#include "replay/explain/testimony.hpp"

#include "core/clock/opening.hpp"
#include "core/combat/areas.hpp"
#include "play/playback.hpp"
#include "replay/explain/conduct.hpp"
#include "replay/explain/workings.hpp"

namespace spar {
namespace {

// Causes are copied and sorted on their way, so they are known again by what is in them.
bool is_same_doing(const Cause& first, const Cause& second) {
  const auto marks = [](const Cause& each) {
    return std::tie(each.self, each.doer, each.source, each.topic, each.chain, each.dice, each.hit.damage,
                    each.own.thing);
  };
  return marks(first) == marks(second);
}

Sketch sketch_of_attack(const Fight& fight, ActorId id, AbilityId used) {
  const Actor& attacker = fight.state.actors[id];
  const Ability& ability = fight.stage.rules.abilities[used];
  return {fight.now(), ability.area, centre_of(ability, attacker), attacker.facing, attacker.press};
}

class Scribe : public Witness {
 public:
  Scribe(Testimony& testimony, ActorId asked_about) : told_(testimony), asked_about_(asked_about) {}

  void on_event(const Fight& fight) override {
    const Event& event = told_.events.back();
    Observation& seen = told_.observations.emplace_back();
    seen.deed = wound_ ? std::exchange(wound_, {}) : applying_;
    if (seen.deed && !told_.deeds[*seen.deed].event) told_.deeds[*seen.deed].event = told_.events.size() - 1;

    const std::optional<Why> why = why_missed(fight.stage, fight.state, fight.state, event);
    if (why)
      seen.reasons.push_back(
          {.text = to_text(fight.stage, fight.state, *why), .rule = rule_of(fight.stage, topic_of(event))});
    const bool is_impact = why || event.kind == EventKind::hit || event.kind == EventKind::landed;
    if (is_impact && subject_kind(event) == SubjectKind::ability) {
      Sketch& sketch = seen.sketch.emplace(sketch_of_attack(fight, event.actor, {event.subject}));
      if (event.kind == EventKind::abandoned) sketch.size.measures.leeway = {};
      measure_gap(sketch, fight.state, why.value_or(Why{.other = event.target}));
      const bool tells_of_them = why && why->other == asked_about_ && why->kind != WhyKind::spared;
      if (why && !event.target && !tells_of_them) look_for_near_miss(fight, event.actor, {event.subject});
    }
    if (event.kind != EventKind::use) return;
    if (const auto choice = choices_.extract(event.actor.raw)) seen.reasons.push_back(choice.mapped());
  }

  void on_hit(Fight& fight, const Hit& hit, const Cause& cause, std::span<const HitStep> steps) override {
    if (hit.kind == HitKind::blow && cause.topic.kind == SubjectKind::ability)
      look_for_near_miss(fight, cause.doer, {cause.topic.id});
    Explanations workings = Workings{fight}.of_hit(hit, cause, steps);
    if (steps.front().stage < HitStage::base) {
      told_.observations.back().reasons = std::move(workings);
      return;
    }
    take_in_results(fight);
    told_.deeds.back().steps.assign(steps.begin(), steps.end());
    told_.deeds.back().workings = std::move(workings);
  }

  void on_signal(const Fight& fight, const Cause* from) override {
    const Signal& signal = fight.pending.signals.back();
    Reaction& waiting = waiting_.emplace_back(Reaction{signal.trigger, signal.cause});
    if (from == nullptr) return;
    waiting.deed = deed_behind(fight, *from);
    if (!waiting.deed) waiting.from = *from;
  }

  void on_turn_of(const Fight& fight, const Signal* signal) override {
    take_in_results(fight);
    reacting_.reset();
    if (signal == nullptr) return;
    const auto known = std::ranges::find_if(waiting_, [&](const Reaction& each) {
      return each.trigger == signal->trigger && each.cause.target == signal->cause.target &&
             is_same_doing(each.cause, signal->cause);
    });
    reacting_ = told_.reactions.size();
    told_.reactions.push_back(known != waiting_.end() ? *known : Reaction{signal->trigger, signal->cause});
    if (known != waiting_.end()) waiting_.erase(known);
  }

  void on_round(const Fight& fight) override {
    take_in_results(fight);
    round_ = std::exchange(next_round_, told_.deeds.size());
  }

  void on_applying(const Fight& fight, const Result* result) override {
    applying_.reset();
    if (result == nullptr) return;
    Deed& deed = told_.deeds[applying_.emplace(place_of(fight, *result))];
    if (result->kind == EffectKind::shoot || result->kind == EffectKind::zone) deed.thing = fight.state.things_made + 1;
  }

  void on_wound(const Fight& fight, const Result& result, Health lost) override {
    Deed& deed = told_.deeds[wound_.emplace(place_of(fight, result))];
    deed.lost = lost;
    deed.undying_by = source_of(fight.stage.rules, fight.state.actors[result.recipient], Grant::undying);
  }

  void on_end_of(const Thing& thing) override { told_.ended_things.push_back(thing); }

  void on_decisions(const Fight& fight) override {
    if (fight.pressing.empty()) return;
    Fight copy = start_fight(fight.stage, fight.state, nullptr, Pace::reference);
    for (const auto& [id, intent] : fight.pressing) {
      if (intent.priority >= 0) choices_[id.raw] = explain_priorities(copy, id);
    }
  }

 private:
  void look_for_near_miss(const Fight& fight, ActorId attacker, AbilityId ability) {
    if (!fight.state.actors.holds(asked_about_) || attacker == asked_about_) return;
    if (const std::optional<Why> why = why_outside(fight.stage, fight.state, attacker, ability, asked_about_)) {
      NearMiss& found = told_.near_miss.emplace(NearMiss{ability, *why, sketch_of_attack(fight, attacker, ability)});
      measure_gap(found.sketch, fight.state, *why);
    }
  }

  // Each pending result becomes a deed, in the same order.
  void take_in_results(const Fight& fight) {
    for (const Result& result : std::span{fight.pending.results}.subspan(told_.deeds.size() - next_round_))
      told_.deeds.push_back({.result = result, .reaction = reacting_, .events_before = told_.events.size()});
  }

  [[nodiscard]] std::size_t place_of(const Fight& fight, const Result& result) const {
    return round_ + static_cast<std::size_t>(&result - fight.pending.results.data());
  }

  // A knockout is signalled after its round, with a copy of the hit's cause.
  [[nodiscard]] std::optional<std::size_t> deed_behind(const Fight& fight, const Cause& from) const {
    for (const Result& result : fight.pending.results) {
      if (&result.cause == &from) return place_of(fight, result);
    }
    for (std::size_t place = next_round_; place > 0; --place) {
      const Result& result = told_.deeds[place - 1].result;
      if (result.kind == EffectKind::damage && result.recipient == from.target && is_same_doing(result.cause, from))
        return place - 1;
    }
    return std::nullopt;
  }

  Testimony& told_;
  ActorId asked_about_;
  std::size_t round_ = 0;       // The first deed of the round that is being applied,
  std::size_t next_round_ = 0;  // and of the one that is being resolved.
  std::vector<Reaction> waiting_;
  std::optional<std::size_t> reacting_;
  std::optional<std::size_t> applying_;
  std::optional<std::size_t> wound_;
  std::map<std::int32_t, Explanation> choices_;
};

}  // namespace

Testimony witness_instant(const Scenario& scenario, State before, ActorId asked_about) {
  Testimony testimony;
  Scribe scribe{testimony, asked_about};
  Fight fight = start_fight(scenario.stage, std::move(before), &testimony.events);
  fight.witness = &scribe;
  play_until(fight, scenario.script, fight.now() + 1_ms);
  testimony.after = std::move(fight.state);
  return testimony;
}

}  // namespace spar
