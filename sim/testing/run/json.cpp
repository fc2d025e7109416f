#include "run/json.hpp"

#include <fmt/format.h>

#include "core/model/queries.hpp"
#include "play/paths.hpp"
#include "run/narration.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// A whole number stays one, whatever the rules' decimals.
Json decimal_json(std::int64_t digits, std::int32_t places) { return Json::parse(decimal_text(digits, places)); }

constexpr auto kPlacedEvents = std::to_array<EventKind>(
    {EventKind::knockback, EventKind::walk, EventKind::arrived, EventKind::placed, EventKind::dropped,
     EventKind::rested, EventKind::landed, EventKind::leapt, EventKind::shot, EventKind::laid, EventKind::summoned,
     EventKind::pushed, EventKind::walled});

Json value_json(const Value& value) {
  if (value.kind == ValueKind::text) return value.text;
  if (value.kind == ValueKind::number) return decimal_json(value.number, value.places);
  if (value.kind == ValueKind::boolean) return value.number != 0;
  Json list = Json::array();
  for (const Value& item : value.items) list.push_back(value_json(item));
  return list;
}

// Paths arrive grouped, so among many, a key is either the last one or new. Searching for it would take quadratic time.
Json& last_or_new_member(Json& object, std::string_view key) {
  if (object.is_null()) object = Json::object();
  auto& members = object.get_ref<Json::object_t&>();
  constexpr std::size_t kFew = 32;
  if (members.size() < kFew) return object[std::string{key}];
  if (members.back().first != key) members.emplace_back(std::string{key}, nullptr);
  return members.back().second;
}

}  // namespace

Json readings_json(const std::vector<Reading>& readings) {
  Json root = Json::object();
  for (const Reading& reading : readings) {
    Json* node = &root;
    for (const std::string_view key : split(reading.path, '.')) node = &last_or_new_member(*node, key);
    *node = value_json(reading.value);
  }
  return root;
}

Json state_json(const Stage& stage, const State& state) {
  Json root = readings_json(read_all_paths({stage, state}));
  for (const char* const group : {"npcs", "objects"}) root.emplace(group, Json::object());
  return root;
}

Json event_json(const Stage& stage, const State& state, const Event& event) {
  const EventKind kind = event.kind;
  Json json{{"time", event.time.raw}, {"kind", name_of(kind)}, {"actor", name_of(stage, state, event.actor)}};
  if (event.target) json["target"] = name_of(stage, state, event.target);
  if (event.subject >= 0) json[std::string{name_of(subject_kind(event))}] = name_of(stage, topic_of(event));
  const std::int32_t places = amount_is_health(kind) ? stage.rules.decimals : 0;
  if (whose_health_changed(event)) {
    json["amount"] = decimal_json(event.amount, places);
    json["hp"] = decimal_json(event.hp, places);
    json["absorbed"] = decimal_json(event.absorbed, places);
  } else if (event.amount > 0) {
    json["amount"] = decimal_json(event.amount, places);
  }
  if (kind == EventKind::hit) json["critical"] = event.critical;
  if (kind == EventKind::refused) {
    json["attempt"] = name_of(event.attempt);
    json["reason"] = name_of(event.reason);
  }
  if (std::ranges::count(kPlacedEvents, kind) > 0) json["pos"] = {event.pos.x, event.pos.y};
  if (event.line > 0) json["line"] = event.line;
  json["text"] = narrate(stage, state, event);
  return json;
}

Json events_json(const Stage& stage, const State& state, const Events& events) {
  Json list = Json::array();
  for (const Event& event : events) list.push_back(event_json(stage, state, event));
  return list;
}

Json failure_json(const Failure& failure) {
  Json json{{"time", failure.time.raw},
            {"line", failure.line},
            {"path", failure.path},
            {"expected", failure.expected},
            {"actual", failure.actual}};
  if (!failure.file.empty()) json["file"] = failure.file;
  if (!failure.why.empty()) json["why"] = failure.why;
  return json;
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace spar
