// How near a projectile came to someone whom it never hit.
#include <fmt/format.h>

#include "replay/explain/explainer.hpp"
#include "run/narration.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// Follows one projectile, a pixel at a time.
class Passage {
 public:
  Passage(const Thing& shot, ActorId target) : thing_(shot), why_{.other = target, .reach = shot.radius} {}

  void move_to(const Thing& moved, const State& state) {
    constexpr std::int64_t kMostSamples = 500;
    const Vec from = std::exchange(thing_, moved).pos;
    moved_at_ = state.time;
    if (!state.actors.holds(why_.other)) return;
    const Actor& target = state.actors[why_.other];
    const Box within_touch = Box::around(target.pos, target.box).widened_for({moved.radius * 2, moved.radius * 2});
    const Vec step = moved.pos - from;
    const std::int64_t samples = std::clamp<std::int64_t>(whole_pixels(length_of(step)), 1, kMostSamples);
    for (std::int64_t sample = 1; sample <= samples; ++sample) {
      const Vec spot = from + Vec{step.x * sample, step.y * sample} / samples;
      const Length lacking = shortfall(within_touch.nearest_to(spot) - spot, {});
      if (nearest_ && lacking >= why_.lacking) continue;
      why_.lacking = lacking;
      measure_gap(nearest_.emplace(Sketch{state.time, Area::circle, spot, {}, {.range = moved.radius}}), state, why_);
    }
  }

  [[nodiscard]] const Thing& thing() const { return thing_; }
  [[nodiscard]] bool is_over() const { return thing_.is_over; }
  [[nodiscard]] Millis moved_at() const { return moved_at_; }
  [[nodiscard]] const std::optional<Sketch>& nearest() const { return nearest_; }
  [[nodiscard]] Length lacking() const { return why_.lacking; }

 private:
  Thing thing_;
  Millis moved_at_;
  Why why_;
  std::optional<Sketch> nearest_;
};

const Thing* find_shot(const State& state, std::int32_t serial) {
  const auto found =
      std::ranges::find(state.projectiles, serial, [](const Projectile& each) { return each.thing.serial; });
  return found == state.projectiles.end() ? nullptr : &found->thing;
}

std::string fate_of(const Stage& stage, const State& state, const Thing& shot, Millis ended) {
  if (!shot.is_over) return "it is still in flight";
  if (ended >= shot.ends)
    return fmt::format("it ran out at {}, as it lasts {}", format_time(ended), format_time(shot.ends - shot.began));
  const std::string hit = shot.touched.empty() ? "" : ", after hitting " + called(stage, state, shot.touched.back());
  return "it ended at " + format_time(ended) + " at " + spot_text(shot.pos) + hit;
}

}  // namespace

// Of a volley, it is the one that came nearest. Nothing is said if any hit the target, or there are too many to follow.
Insight Explainer::of_stray_shot(const Event& shot, ActorId target, Millis until) {
  constexpr std::size_t kMostOfAVolley = 32;
  std::vector<Passage> volley;
  for (const Projectile& each : cursor_.at(shot.time).projectiles) {
    if (each.thing.began == shot.time && each.thing.maker == shot.actor && each.rules.raw == shot.subject)
      volley.emplace_back(each.thing, target);
  }
  if (volley.size() > kMostOfAVolley) return {};
  for (Millis time = cursor_.frame_after(shot.time); time <= until && !std::ranges::all_of(volley, &Passage::is_over);
       time = cursor_.frame_after(time)) {
    for (Passage& passage : volley) {
      if (passage.is_over()) continue;
      const std::int32_t serial = passage.thing().serial;
      const State& state = cursor_.at(time);
      if (const Thing* const flying = find_shot(state, serial)) {
        passage.move_to(*flying, state);
        continue;
      }
      const Testimony& testimony = testimony_at(time);
      const auto ended = std::ranges::find(testimony.ended_things, serial, &Thing::serial);
      if (ended == testimony.ended_things.end()) return {};
      passage.move_to(*ended, testimony.after);
    }
  }
  const auto has_hit = [&](const Passage& each) { return std::ranges::count(each.thing().touched, target) > 0; };
  const auto best = std::ranges::min_element(volley, {}, &Passage::lacking);
  if (best == volley.end() || std::ranges::any_of(volley, has_hit)) return {};
  const std::optional<Sketch>& nearest = best->nearest();
  if (!nearest) return {};

  const std::string foe = called(stage_, last_, target);
  const std::string when = format_time(nearest->time);
  const std::string passing = best->lacking().raw > 0 ? fmt::format("it came nearest at {}, {} px from {}", when,
                                                                    format_length(best->lacking()), foe)
                                                      : fmt::format("it reached {} at {}, but made no hit", foe, when);
  return {{{.text = fmt::format("{} {}'s {} does not hit {}", format_time(shot.time), called(stage_, last_, shot.actor),
                                name_of(stage_, topic_of(shot)), foe),
            .parts = {{.text = passing, .time = nearest->time},
                      {.text = fate_of(stage_, last_, best->thing(), best->moved_at()),
                       .rule = rule_of(stage_, topic_of(shot))}},
            .time = shot.time}},
          {*nearest}};
}

}  // namespace spar
