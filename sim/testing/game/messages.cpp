#include "game/messages.hpp"

#include "core/clock/opening.hpp"
#include "load/pointers.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// To a thousandth, so that 0.1 px is not sent with the error of its binary fraction.
Json decimal_json(Number value) {
  if (value.raw % kOne.raw == 0) return value.raw / kOne.raw;
  return static_cast<double>(rounded_quotient(value.raw, 1000)) / 1000;
}

Json point_json(Vec vec) { return {decimal_json(to_number(vec.x)), decimal_json(to_number(vec.y))}; }

Json health_json(const Rules& rules, Health health) {
  return decimal_json(HealthScale{rules.decimals}.in_points(health));
}

Json damage_json(const Damage& damage) {
  if (damage.low.expression || damage.high.expression) return "formula";
  if (!damage.is_rolled) return decimal_json(damage.low.fixed);
  return {decimal_json(damage.low.fixed), decimal_json(damage.high.fixed)};
}

Json actor_json(const Stage& stage, const Actor& actor) {
  const Rules& rules = stage.rules;
  const Archetype& archetype = stage.archetype_of(actor);
  Json json{{"kit", stage.kit_of(actor).name},
            {"team", stage.teams[actor.team].name},
            {"pos", point_json(actor.pos)},
            {"box", point_json(actor.box)},
            {"facing", name_of(actor.facing)},
            {"hp", health_json(rules, actor.hp)},
            {"max_hp", health_json(rules, actor.max_hp)},
            {"speed", decimal_json(to_number(actor.walk_speed))},
            {"items", Json::array()}};
  for (const ItemId item : archetype.items) json["items"].push_back(rules.items[item].name);
  if (actor.modes.mode) json["mode"] = rules.modes[actor.modes.mode].name;
  if (archetype.damage) json["damage"] = damage_json(*archetype.damage);
  return json;
}

Json npc_json(const Stage& stage, const Actor& actor) {
  const Archetype& archetype = stage.archetype_of(actor);
  Json json = actor_json(stage, actor);
  json["hostile"] = actor.hostile;
  json["passive"] = actor.controller == Controller::passive;
  json["hidden"] = actor.hidden;
  json["aggro"] = decimal_json(to_number(archetype.aggro));
  const Patrol& patrol = archetype.patrol;
  if (patrol.waypoints.empty()) return json;
  json["patrol"] = {{"order", name_of(patrol.order)}, {"speed", decimal_json(to_number(patrol.speed))}};
  for (const Waypoint& waypoint : patrol.waypoints)
    json["patrol"]["waypoints"].push_back({{"pos", point_json(waypoint.pos)}, {"dwell", waypoint.dwell.raw}});
  return json;
}

Json object_json(const Rules& rules, const ObjectSpec& object) {
  Json json{{"kind", name_of(object.kind)}, {"pos", point_json(object.pos)}, {"box", point_json(object.box)}};
  if (object.item) json["item"] = rules.items[object.item].name;
  return json;
}

Json room_json(const Room& room) {
  Json rect = point_json(room.rect.low);
  for (const Json& side : point_json(room.rect.size())) rect.push_back(side);
  return {{"rect", rect}};
}

Json door_json(const Stage& stage, const DoorSpec& door) {
  const Table<RoomId, Room>& rooms = stage.plan.rooms;
  Json json{{"between", Json::array({rooms[door.between[0]].name, rooms[door.between[1]].name})},
            {"pos", point_json(door.pos)},
            {"open", door.starts_open}};
  if (door.lock) json["lock"] = stage.rules.locks[door.lock].name;
  if (door.key) json["key"] = stage.rules.items[door.key].name;
  if (!door.code.empty()) json["code"] = door.code;
  return json;
}

Json pointer_json(const Stage& stage, const Pointer& pointer) {
  if (pointer.at == PointsAt::screen) return {{"screen", {pointer.screen.x, pointer.screen.y}}};
  const std::optional<std::string> name = name_pointed_at(stage, pointer);
  return name ? Json(*name) : point_json(pointer.aim.point);
}

Json argument_json(const Stage& stage, const Step& step) {
  const Rules& rules = stage.rules;
  const auto who = [&] { return stage.spelt(step.who ? stage.cast[step.who].name : step.newcomer); };
  switch (step.verb) {
    case Verb::press:
    case Verb::hold:
    case Verb::release:
      return step.pointer.at == PointsAt::nothing ? Json(name_of(step.key)) : pointer_json(stage, step.pointer);
    case Verb::click:
    case Verb::right_click:
    case Verb::hover:
    case Verb::move_to: return pointer_json(stage, step.pointer);
    case Verb::focus: return step.is_on ? "text" : "none";
    case Verb::resize: return {step.size.x, step.size.y};
    case Verb::use: return step.ability ? rules.abilities[step.ability].name : "punch";
    case Verb::face: return name_of(step.facing);
    case Verb::mode: return rules.modes[step.mode].name;
    case Verb::place: return {{"who", who()}, {"pos", point_json(step.pos)}};
    case Verb::damage:
    case Verb::heal: return {{"who", who()}, {"amount", health_json(rules, step.amount)}};
    case Verb::give:
    case Verb::take: return rules.items[step.item].name;
    case Verb::minigame: return {{"result", step.is_on ? "success" : "failure"}, {"takes", step.takes.raw}};
    case Verb::reveal:
    case Verb::hide: return who();
    case Verb::game: return step.is_on ? "save" : "reload";
    case Verb::enter: return step.name;
    case Verb::control:
    case Verb::expect:
    case Verb::snapshot:
    case Verb::wait_until:
    case Verb::expect_event: break;
  }
  throw Unsupported("a game cannot be sent a `" + std::string{name_of(step.verb)} + "` step");
}

}  // namespace

Json stage_json(const Scenario& scenario) {
  const Stage& stage = scenario.stage;
  const State opening = opening_state(stage, scenario.fight);
  // Ids are unique, and looking each one up first would take quadratic time.
  Json::object_t npcs;
  Json::object_t objects;
  Json::object_t rooms;
  Json::object_t doors;
  for (const ActorId id : opening.npcs())
    npcs.emplace_back(name_of(stage, opening, id), npc_json(stage, opening.actors[id]));
  for (const ObjectSpec& object : stage.objects) {
    if (!object.carried) objects.emplace_back(object.name, object_json(stage.rules, object));
  }
  for (const Room& room : stage.plan.rooms) rooms.emplace_back(room.name, room_json(room));
  for (const DoorSpec& door : stage.plan.doors) doors.emplace_back(door.name, door_json(stage, door));
  return {{"player", actor_json(stage, opening.actors[kPlayer])},
          {"npcs", npcs},
          {"objects", objects},
          {"rooms", rooms},
          {"doors", doors}};
}

Json step_json(const Stage& stage, const Step& step) {
  Json json = Json::object();
  json[std::string{name_of(step.verb)}] = argument_json(stage, step);
  return json;
}

std::string tell_game_event(const Answer& event) {
  constexpr std::size_t kWidest = 200;
  const auto word = [&](const std::string& key) {
    return event[key].is_string() ? event[key].get<std::string>() : brief_text(event[key]);
  };
  std::string line = event.contains("time") ? word("time") + "ms " : "";
  if (event.contains("text")) return cut_to(printable(line + word("text")), kWidest);
  line += word("kind");
  for (const std::string key : {"actor", "target", "ability", "amount", "hp"}) {
    if (event.contains(key)) line += " " + key + "=" + word(key);
  }
  return cut_to(printable(line), kWidest);
}

}  // namespace spar
