// A mission's people.
#include <fmt/format.h>

#include "core/model/kit.hpp"
#include "import/draft.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// 0 stands for the default.
void copy_number(const Node& from, const char* key, std::int64_t highest, FlowMap& to, const char* as) {
  if (const std::int64_t number = whole_in(from, key, 0, highest).value_or(0); number > 0)
    to.add(as, std::to_string(number));
}

// These sprites have no animation for taking a punch, and only that animation cancels a swing.
bool flinches(const std::string& sprite) {
  return !sprite.ends_with("security_guard") && sprite != "female_scientist" && sprite != "male_hacker_hood_down";
}

void add_kit(Draft& draft, const Node& person, const Node& hostile, FlowMap& npc) {
  const bool is_guard = !flinches(text_in(person, {"spriteSheet"}));
  if (text_in(hostile, {"pauseToAttack"}) == "false") {
    npc.add("kit", is_guard ? "restless_guard" : "restless");
    draft.has_restless_npcs = true;
  } else if (is_guard) {
    npc.add("kit", "security_guard");
  }
}

void add_hostility(Draft& draft, const Node& hostile, FlowMap& npc) {
  if (hostile.text == "true")
    draft.warn(hostile.place, R"(a bare `"hostile": true` does nothing in the game; it takes {"startHostile": true})");
  if (is_true_in(hostile, "startHostile")) npc.add("hostile", "true");
  copy_number(hostile, "chaseSpeed", 10'000, npc, "speed");
  copy_number(hostile, "attackDamage", rounded(kAmounts.high), npc, "damage");
  copy_number(hostile, "aggroDistance", 10'000, npc, "aggro");
}

std::vector<std::string> waypoints_of(Draft& draft, std::size_t room, const Node& patrol) {
  constexpr std::size_t kMostWaypoints = 100;
  Node listed = member(patrol, "waypoints");
  for (const NodePtr& stretch : member(patrol, "route").items) {
    if (listed.items.empty() && id_from(text_in(*stretch, {"room"})) == draft.rooms[room].id)
      listed = member(*stretch, "waypoints");
  }
  draft.leave_out("patrol through other rooms", member(patrol, "route").items.empty() ? 0 : 1);
  if (listed.items.size() > kMostWaypoints)
    throw InputError({listed.place, "the patrol is over the limit of 100 waypoints"});
  std::vector<std::string> waypoints;
  for (const NodePtr& waypoint : listed.items) {
    const std::optional<Vec> spot = point_in(*waypoint, "x", "y", kTile);
    const Box rect{{}, point(draft.layout[room].size.x, draft.layout[room].size.y)};
    if (!spot || rect.nearest_to(*spot) != *spot) {
      draft.warn(waypoint->place, "the game skips this waypoint, which is not in its room");
      continue;
    }
    const std::string pos = point_text(draft.free_spot(room, *spot));
    const std::int64_t dwell = whole_in(*waypoint, "dwellTime", 0, 3'600'000).value_or(0);
    waypoints.push_back(dwell == 0 ? pos : fmt::format("{{pos: {}, dwell: {}ms}}", pos, dwell));
  }
  return waypoints;
}

void add_patrol(Draft& draft, std::size_t room, const Node& patrol, FlowMap& npc) {
  std::vector<std::string> waypoints = waypoints_of(draft, room, patrol);
  bool is_random = text_in(patrol, {"waypointMode"}) == "random";
  const Node bounds = member(patrol, "bounds");
  if (waypoints.empty() && (bounds.is_map() || is_true_in(patrol, "enabled"))) {
    // The game picks any spot in the bounds, or in the room; this picks among their corners.
    const Vec corner = point_in(bounds, "x", "y").value_or(Vec{});
    const Vec size =
        point_in(bounds, "width", "height").value_or(point(draft.layout[room].size.x, draft.layout[room].size.y));
    for (const Vec offset : {Vec{}, Vec{size.x, {}}, size, Vec{{}, size.y}})
      waypoints.push_back(point_text(draft.free_spot(room, corner + offset)));
    is_random = true;
  }
  if (waypoints.empty()) return;
  FlowMap value;
  value.add("waypoints", "[" + joined(waypoints, ", ") + "]");
  if (is_random) value.add("order", "random");
  copy_number(patrol, "speed", 10'000, value, "speed");
  npc.add("patrol", value.text());
}

void add_npc(Draft& draft, std::size_t room, const Node& person) {
  const Node position = member(person, "position");
  const std::optional<Vec> in_world = point_in(position, "px", "py");
  const std::optional<Vec> wanted =
      in_world ? *in_world - draft.layout[room].origin() : point_in(position, "x", "y", kTile);
  const std::string given = text_in(person, {"id"});
  if (!wanted) {
    draft.warn(person.place, "the game never shows " + ticked(given) + ", who has no position");
    return;
  }
  const std::string id = draft.claim(given);
  if (id != given)
    draft.warn(person.place,
               fmt::format("the id {} is taken or cannot be used, so this is {}", ticked(given), ticked(id)));
  draft.npc_ids.emplace(given, id);
  const Node behaviour = member(person, "behavior");
  FlowMap npc;
  // Missions park a cutscene's speaker far outside the level.
  const bool is_off_stage = !within(*wanted, pixels(2000));
  if (is_off_stage) draft.warn(position.place, ticked(id) + " stands far outside its room, so here it is hidden");
  npc.add("room", yaml_scalar(draft.rooms[room].id))
      .add("pos", point_text(is_off_stage ? draft.free_spot(room, *wanted)
                                          : draft.standing_spot(room, *wanted, id, position.place)));
  add_hostility(draft, member(behaviour, "hostile"), npc);
  add_kit(draft, person, member(behaviour, "hostile"), npc);
  if (is_off_stage || is_true_in(behaviour, "initiallyHidden")) npc.add("hidden", "true");
  if (is_true_in(member(behaviour, "personalSpace"), "enabled")) npc.add("personal_space", "true");
  draft.leave_out("NPC's own size of personal space",
                  whole_in(member(behaviour, "personalSpace"), "distance", 0, 10'000).value_or(48) == 48 ? 0 : 1);
  if (const std::string items = item_list(draft, member(person, "itemsHeld")); items != "[]") npc.add("items", items);
  add_patrol(draft, room, member(behaviour, "patrol"), npc);
  draft.add("npcs", id, npc);
}

}  // namespace

void add_npcs(Draft& draft) {
  for (const std::size_t room : draft.order) {
    for (const NodePtr& npc : member(*draft.rooms[room].node, "npcs").items) {
      const std::string type = text_in(*npc, {"npcType"});
      draft.leave_out("dialogue", text_in(*npc, {"storyPath"}).empty() ? 0 : 1);
      draft.leave_out("scripted event", std::ssize(member(*npc, "eventMappings").items));
      if (type == "person" || type == "both") {
        add_npc(draft, room, *npc);
      } else {
        draft.leave_out("phone contact");
      }
    }
  }
}

}  // namespace spar
