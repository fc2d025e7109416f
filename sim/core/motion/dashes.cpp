#include "core/motion/dashes.hpp"

#include "core/motion/bodies.hpp"

namespace spar {
namespace {

void keep_earlier(std::optional<Contact>& first, const std::optional<Contact>& met) {
  const auto order = [](const Contact& each) { return std::tuple{each.share, each.at.x, each.at.y, each.meets_side}; };
  if (met && (!first || order(*met) < order(*first))) first = met;
}

// Nobody else who dashes goes further than `sway` on either axis.
Vec end_of_dash(Fight& fight, ActorId id, LungeKind kind, Length sway) {
  const Actor& actor = fight.state.actors[id];
  const Vec step = actor.lunge.step;
  std::optional<Contact> first = first_solid(fight, actor.pos, step, actor.box);
  const Box swept = Box::spanning(actor.pos, actor.pos + step).widened_for(actor.box + Vec{sway * 2, sway * 2});
  for_each_near(fight, swept, [&](ActorId other) {
    const Actor& body = fight.state.actors[other];
    const Box box = Box::around(body.pos, body.box).widened_for(actor.box);
    if (other == id || !is_in_the_way(body, actor) || box.encloses(actor.pos)) return;
    const bool dashes_too = body.lunge.kind == kind;
    std::optional<Contact> met = first_contact(actor.pos, dashes_too ? step - body.lunge.step : step, box);
    if (met && dashes_too) met->at = actor.pos + Vec{step.x * met->share, step.y * met->share} / Contact::kWholeStep;
    keep_earlier(first, met);
  });
  return clamped_to_floor(first ? first->at : actor.pos + step);
}

}  // namespace

std::optional<Contact> first_solid(Fight& fight, Vec from, Vec step, Vec body) {
  std::optional<Contact> first;
  if (fight.stage.plan.is_open_floor()) return first;
  fight.obstacles.clear();
  fight.terrain_for(body).gather(Box::spanning(from, from + step), fight.obstacles);
  for (const Obstacle& solid : fight.obstacles) keep_earlier(first, first_contact(from, step, solid.box));
  return first;
}

SPAR_COLD void dash_together(Fight& fight, LungeKind kind) {
  Length sway;
  for (const Actor& actor : fight.state.actors) {
    if (actor.lunge.kind == kind) sway = std::max(sway, longer_side(actor.lunge.step));
  }
  fight.goals.clear();
  for (const ActorId id : fight.state.actors.ids()) {
    if (fight.state.actors[id].lunge.kind == kind) fight.goals.push_back(end_of_dash(fight, id, kind, sway));
  }
  for (auto goal = fight.goals.begin(); Actor & actor : fight.state.actors) {
    if (actor.lunge.kind == kind) actor.pos = *goal++;
  }
}

}  // namespace spar
