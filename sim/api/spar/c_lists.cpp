#include "spar/c_lists.hpp"

#include "core/combat/zones.hpp"
#include "play/paths.hpp"
#include "run/narration.hpp"

namespace spar {
namespace {

double as_pixels(Length length) { return static_cast<double>(length.raw) / kOnePixel; }

double as_points(const Rules& rules, std::int64_t health) {
  double units = 1;
  for (std::int32_t place = 0; place < rules.decimals; ++place) units *= 10;
  return static_cast<double>(health) / units;
}

std::int32_t as_flag(bool flag) { return flag ? 1 : 0; }

spar_thing thing_row(const Thing& thing, Vec pos, Vec heading, const char* kind, const char* name) {
  return {.x = as_pixels(pos.x),
          .y = as_pixels(pos.y),
          .radius = as_pixels(thing.radius),
          .heading_x = as_pixels(heading.x),
          .heading_y = as_pixels(heading.y),
          .id = thing.serial,
          .maker = thing.maker.raw,
          .began = thing.began.raw,
          .ends = thing.ends.raw,
          .kind = kind,
          .name = name};
}

}  // namespace

void add_rows(CList<spar_actor>& list, const Stage& stage, const State& state) {
  const Rules& rules = stage.rules;
  const StatePath& animation = *find_state_path("npcs.*.animation");
  for (const ActorId id : state.actors.ids()) {
    const Actor& actor = state.actors[id];
    const Action& action = actor.action;
    list.add({.x = as_pixels(actor.pos.x),
              .y = as_pixels(actor.pos.y),
              .width = as_pixels(actor.box.x),
              .height = as_pixels(actor.box.y),
              .hp = as_points(rules, actor.hp),
              .max_hp = as_points(rules, actor.max_hp),
              .shield = as_points(rules, actor.shield.at(state.time)),
              .resource = as_points(rules, actor.resource.at(state.time)),
              .ko = as_flag(actor.ko),
              .hidden = as_flag(actor.hidden),
              .hostile = as_flag(actor.hostile),
              .stunned = as_flag(actor.is_stunned()),
              .began = action.slot ? action.began.raw : -1,
              .lands = action.slot && action.lands != kNever ? action.lands.raw : -1,
              .name = list.keep(stage.spelt(actor.name)),
              .kit = list.keep(stage.kit_of(actor).name),
              .team = list.keep(stage.teams[actor.team].name),
              .facing = list.keep(name_of(actor.facing)),
              .animation = list.keep(animation.read({stage, state}, id.raw).text),
              .ability = action.slot ? list.keep(rules.abilities[state.slots[action.slot].ability].name) : ""});
  }
}

void add_rows(CList<spar_thing>& list, const Stage& stage, const State& state) {
  for (const Zone& zone : state.zones)
    list.add(
        thing_row(zone.thing, position_of(state, zone), {}, "zone", list.keep(stage.rules.zones[zone.rules].name)));
  for (const Projectile& shot : state.projectiles) {
    list.add(thing_row(shot.thing, shot.thing.pos, shot.thing.heading, "projectile",
                       list.keep(stage.rules.projectiles[shot.rules].name)));
  }
}

void add_rows(CList<spar_element>& list, const Stage& stage, const State& state) {
  const Hud hud = hud_of(stage, state);
  for (const Element& element : hud.elements) {
    list.add({.x = element.rect.x,
              .y = element.rect.y,
              .width = element.rect.width,
              .height = element.rect.height,
              .in_world = as_flag(element.in_world),
              .font = element.font,
              .frame = element.frame,
              .progress = element.progress,
              .dimmed = element.dimmed,
              .opacity = element.opacity,
              .ink = element.ink.rgba,
              .fill = (element.gradient.empty() ? element.fill : element.gradient.front()).rgba,
              .border = element.border.rgba,
              .outline = element.outline.rgba,
              .id = list.keep(element.id),
              .parent = list.keep(element.parent),
              .value = list.keep(element.value),
              .text = list.keep(element.text),
              .icon = list.keep(element.icon),
              .label = list.keep(element.label)});
  }
}

void add_rows(CList<spar_event>& list, const Stage& stage, const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    list.add({.amount = amount_is_health(event.kind) ? as_points(stage.rules, event.amount)
                                                     : static_cast<double>(event.amount),
              .hp = as_points(stage.rules, event.hp),
              .x = static_cast<double>(event.pos.x),
              .y = static_cast<double>(event.pos.y),
              .time = event.time.raw,
              .actor = event.actor.raw,
              .target = event.target.raw,
              .critical = as_flag(event.critical),
              .kind = list.keep(name_of(event.kind)),
              .subject = list.keep(name_of(stage, topic_of(event))),
              .reason = event.kind == EventKind::refused ? list.keep(name_of(event.reason)) : "",
              .text = list.keep(narrate(stage, state, event))});
  }
}

}  // namespace spar
