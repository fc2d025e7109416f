#include "audit/following.hpp"

#include <deque>
#include <unordered_map>

#include "run/json.hpp"

namespace spar {
namespace {

Happening happening_of(const Stage& stage, const State& state, const Event& event) {
  const Json json = event_json(stage, state, event);
  Happening happening{event.time, json["kind"], json["actor"], json.value("target", "")};
  for (const auto& [key, value] : json.items()) {
    if (is_compared_detail(key)) happening.details[key] = value.is_string() ? value.get<std::string>() : value.dump();
  }
  return happening;
}

class Follower {
 public:
  Follower(const Scenario& scenario, Tolerance within)
      : inputs_(scenario.script),
        within_(within),
        fight_(start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight), &events_)),
        ahead_(start_fight(scenario.stage, fight_.state)) {}

  // All are of one instant. They are compared after its inputs, and before anyone decides what to do next.
  void compare_and_pull(std::span<const LoggedPosition> logged, std::vector<PositionPair>& comparisons) {
    const Millis time = logged.front().time;
    play_to(time - 1_ms);
    Awaiting rest{fight_, inputs_};
    open_instant(fight_, time);
    while (rest.next != inputs_.end() && rest.next->at == time) apply_step(fight_, *rest.next++);
    future_.clear();
    std::vector<Step> pulls;
    for (const LoggedPosition& position : logged) comparisons.push_back(compare(position, pulls));
    for (const Step& pull : pulls) apply_step(fight_, pull);
    pulls_.insert(pulls_.end(), pulls.begin(), pulls.end());
    close_instant(fight_);
    remember();
  }

  void play_to(Millis until) {
    while (fight_.now() < until) {
      play_until(fight_, inputs_, std::min(next_instant(fight_, inputs_), until));
      require_few_events(fight_);
      remember();
    }
  }

  [[nodiscard]] std::vector<Step> script() const {
    std::vector<Step> steps;
    std::ranges::merge(inputs_, pulls_, std::back_inserter(steps), {}, &Step::at, &Step::at);
    return steps;
  }

  [[nodiscard]] std::vector<Happening> happenings() const {
    std::vector<Happening> all;
    const auto is_pull = [&](const Event& event) {
      return std::ranges::binary_search(pulls_, event.line, {}, &Step::line) &&
             (event.kind == EventKind::placed || event.kind == EventKind::refused);
    };
    for (const Event& event : events_) {
      if (!is_pull(event)) all.push_back(happening_of(fight_.stage, fight_.state, event));
    }
    link_to_uses(all);
    return all;
  }

 private:
  // Where everyone was from this time until the next sample's.
  struct Sample {
    Millis time;
    Table<ActorId, Vec> places;
  };

  static Sample sample_of(const State& state) {
    Sample sample{state.time};
    for (const Actor& actor : state.actors) sample.places.add(actor.pos);
    return sample;
  }

  void remember() {
    if (within_.time > 0_ms) past_.push_back(sample_of(fight_.state));
    while (past_.size() > 1 && past_[1].time <= fight_.now() + 1_ms - within_.time) past_.pop_front();
  }

  // What would follow if nobody were pulled.
  const std::deque<Sample>& future() {
    if (!future_.empty() || within_.time == 0_ms) return future_;
    ahead_.resume(fight_.state);
    close_instant(ahead_);
    for (const Millis until = fight_.now() + within_.time; ahead_.now() < until;) {
      play_until(ahead_, inputs_, std::min(next_instant(ahead_, inputs_), until));
      future_.push_back(sample_of(ahead_.state));
    }
    return future_;
  }

  ActorId find(const std::string& name) {
    for (; named_ < fight_.state.actors.count(); ++named_)
      ids_[name_of(fight_.stage, fight_.state, {named_})] = {named_};
    return ids_.contains(name) ? ids_[name] : ActorId{};
  }

  PositionPair compare(const LoggedPosition& logged, std::vector<Step>& pulls) {
    const ActorId id = find(logged.actor);
    if (!id) return {&logged};
    const Actor& actor = fight_.state.actors[id];
    const auto is_near = [&](Vec pos) { return gap_between(pos, logged.pos) <= within_.distance + pixels(1) / 2; };
    const auto was_near = [&](const Sample& sample) { return sample.places.holds(id) && is_near(sample.places[id]); };
    // A body that is only early or late is left alone: pulling it would double a knockback that is about to land.
    if (!is_near(actor.pos) && (std::ranges::any_of(past_, was_near) || std::ranges::any_of(future(), was_near)))
      return {&logged, actor.pos, true};
    // Placing a body would end its dash.
    if (actor.pos != logged.pos && actor.lunge.kind == LungeKind::none && !fight_.terrain_of(id).blocks(logged.pos)) {
      Step pull{.at = logged.time, .verb = Verb::place, .line = logged.line, .pos = logged.pos};
      if (fight_.stage.cast.holds(id)) {
        pull.who = id;
      } else {
        pull.newcomer = actor.name;
      }
      pulls.push_back(pull);
    }
    return {&logged, actor.pos, is_near(actor.pos)};
  }

  std::span<const Step> inputs_;
  Tolerance within_;
  Events events_;
  Fight fight_;
  Fight ahead_;
  std::vector<Step> pulls_;
  std::deque<Sample> past_;
  std::deque<Sample> future_;
  std::unordered_map<std::string, ActorId> ids_;
  std::int32_t named_ = 0;
};

}  // namespace

Length gap_between(Vec first, Vec second) {
  return std::max(magnitude(first.x - second.x), magnitude(first.y - second.y));
}

Followed follow(Scenario scenario, const Log& log, Tolerance within) {
  if (scenario.stage.player().controller == Controller::policy)
    scenario.script.insert(scenario.script.begin(), {.verb = Verb::control});
  scenario.ends = std::min(log.ends + within.time, kLongestRun);
  scenario.ends_at_outcome = false;
  Followed followed{scenario};
  Follower follower{scenario, within};
  for (auto first = log.positions.begin(); first != log.positions.end();) {
    const auto last = std::ranges::upper_bound(first, log.positions.end(), first->time, {}, &LoggedPosition::time);
    follower.compare_and_pull({first, last}, followed.positions);
    first = last;
  }
  follower.play_to(scenario.ends);
  followed.scenario.script = follower.script();
  followed.events = follower.happenings();
  return followed;
}

}  // namespace spar
