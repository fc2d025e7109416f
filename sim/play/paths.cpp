#include "play/paths.hpp"

#include <algorithm>
#include <array>

#include "core/model/queries.hpp"
#include "hud/colour.hpp"
#include "hud/layout.hpp"
#include "hud/readout.hpp"

namespace spar {
namespace {

Value boolean(bool value) { return {.kind = ValueKind::boolean, .number = value ? 1 : 0}; }
Value position(Vec pos) {
  const Pixel at = whole_pixels(pos);
  return {.kind = ValueKind::list, .items = {number_value(at.x), number_value(at.y)}};
}

// The player's paths have no subject.
const Actor& actor(const StateView& view, std::int32_t subject) { return view.state.actors[{std::max(subject, 0)}]; }

Value read_hp(const StateView& view, std::int32_t id) { return health_value(view.stage.rules, actor(view, id).hp); }
Value read_max_hp(const StateView& view, std::int32_t id) {
  return health_value(view.stage.rules, actor(view, id).max_hp);
}
Value read_ko(const StateView& view, std::int32_t id) { return boolean(actor(view, id).ko); }
Value read_pos(const StateView& view, std::int32_t id) { return position(actor(view, id).pos); }
Value read_facing(const StateView& view, std::int32_t id) { return text_value(name_of(actor(view, id).facing)); }
Value read_uses(const StateView& view, std::int32_t id) { return number_value(actor(view, id).uses); }

Value read_mode(const StateView& view, std::int32_t id) {
  const ModeId mode = actor(view, id).modes.mode;
  return mode ? text_value(view.stage.rules.modes[mode].name) : no_value();
}

Value read_animation(const StateView& view, std::int32_t id) {
  constexpr std::array kCompass{"east", "south-east", "south", "south-west",
                                "west", "north-west", "north", "north-east"};
  const Actor& body = actor(view, id);
  const std::string way = kCompass[index_of(body.facing)];
  if (body.action.slot)
    return text_value(view.stage.rules.abilities[view.state.slots[body.action.slot].ability].animation + "_" + way);
  if (body.ko) return text_value("knockout");
  return text_value(body.motion.gait == Gait::still ? "idle" : "walk_" + way);
}

Value read_items(const StateView& view, std::int32_t /*subject*/) {
  Value list{.kind = ValueKind::list};
  for (const HeldItem& held : view.state.inventory)
    list.items.push_back(text_value(view.stage.rules.items[held.item].name));
  return list;
}

Value read_icon(const StateView& view, std::int32_t id) {
  const Actor& npc = actor(view, id);
  if (!npc.has_body() || npc.team == kHomeTeam) return no_value();
  return text_value(npc.hostile ? "combat" : "talk");
}

Value read_object_pos(const StateView& view, std::int32_t id) {
  const Object& object = view.state.objects[{id}];
  return object.presence == Presence::on_floor ? position(object.pos) : no_value();
}

Value read_shield(const StateView& view, std::int32_t id) {
  return health_value(view.stage.rules, actor(view, id).shield.at(view.state.time));
}

Value read_resource(const StateView& view, std::int32_t id) {
  return health_value(view.stage.rules, actor(view, id).resource.at(view.state.time));
}

Value read_stunned(const StateView& view, std::int32_t id) { return boolean(actor(view, id).is_stunned()); }

Value read_buffs(const StateView& view, std::int32_t id) {
  Value list{.kind = ValueKind::list};
  for (const BuffId buff : view.stage.rules.buffs.ids()) {
    if (total_of(actor(view, id), StatusKind::buff, buff.raw).stacks > 0)
      list.items.push_back(text_value(view.stage.rules.buffs[buff].name));
  }
  return list;
}

Status players_buff(const StateView& view, std::int32_t buff) {
  Status total = total_of(view.state.actors[kPlayer], StatusKind::buff, buff);
  total.ends = std::max(total.ends, view.state.time);
  return total;
}

Value read_stat(const StateView& view, std::int32_t id, StatId stat) {
  return {
      .kind = ValueKind::number, .number = stat_of(view.stage, view.state, {std::max(id, 0)}, stat).raw, .places = 6};
}

Value read_room_rect(const StateView& view, std::int32_t id) {
  const Box& rect = view.stage.plan.rooms[{id}].rect;
  Value list = position(rect.low);
  for (const Value& side : position(rect.size()).items) list.items.push_back(side);
  return list;
}

template <class IdType, class Row>
Value name_or_none(const Table<IdType, Row>& table, IdType id) {
  return id ? text_value(table[id].name) : no_value();
}

Value read_hearts(const StateView& view, std::int32_t /*subject*/) {
  Value list{.kind = ValueKind::list};
  for (const Element& element : view.hud().elements) {
    if (element.parent == "hearts") list.items.push_back(text_value(element.value));
  }
  return list;
}

std::int64_t items_shown(const StateView& view) {
  const auto is_item = [](const Element& element) { return element.widget.kind == WidgetKind::item; };
  return std::ranges::count_if(view.hud().elements, is_item);
}

Value read_focus(const StateView& view, std::int32_t /*subject*/) {
  const Element* const element = view.hud().find(view.state.ui.focused);
  return element != nullptr ? text_value(element->id) : no_value();
}

Value to_value(const std::string& value) { return text_value(value); }
Value to_value(std::int32_t value) { return number_value(value); }
Value to_value(Colour value) { return text_value(to_hex(value)); }

template <class T>
Value property(const StateView& view, std::string_view id, T Element::* member) {
  const Element* const element = view.hud().find(id);
  return element != nullptr ? to_value(element->*member) : no_value();
}

constexpr std::array<std::string_view, 3> kNpcIcons{"talk", "combat", "none"};
constexpr std::array<std::string_view, 3> kHeartStates{"full", "half", "empty"};

using View = const StateView&;
using std::int32_t;

constexpr auto kStatePaths = std::to_array<StatePath>({
    {"time", PathType::duration, [](View view, int32_t) { return number_value(view.state.time.raw); }},
    {"outcome", PathType::word, [](View view, int32_t) { return text_value(name_of(view.state.outcome)); },
     kNames<Outcome>},
    {"wave", PathType::number, [](View view, int32_t) { return number_value(view.state.waves.come); }},
    {"enemies", PathType::number,
     [](View view, int32_t) { return number_value(standing_foes_of(view.state, kHomeTeam)); }},
    {"projectiles", PathType::number,
     [](View view, int32_t) { return number_value(std::ssize(view.state.projectiles)); }},
    {"zones", PathType::number, [](View view, int32_t) { return number_value(std::ssize(view.state.zones)); }},
    {"player.hp", PathType::health, read_hp},
    {"player.ko", PathType::boolean, read_ko},
    {"player.pos", PathType::point, read_pos},
    {"player.facing", PathType::word, read_facing, kNames<Facing>},
    {"player.mode", PathType::mode, read_mode},
    {"player.items", PathType::items, read_items},
    {"player.uses", PathType::number, read_uses},
    {"player.last_refusal", PathType::word,
     [](View view, int32_t id) { return text_value(name_of(actor(view, id).last_refusal)); }, kNames<Refusal>},
    {"player.animation", PathType::text, read_animation},
    {"player.shield", PathType::health, read_shield},
    {"player.resource", PathType::health, read_resource},
    {"player.stunned", PathType::boolean, read_stunned},
    {"player.combo", PathType::number,
     [](View view, int32_t id) {
       return number_value(combo_progress(view.stage.rules, actor(view, id), view.state.time));
     }},
    {"player.room", PathType::text,
     [](View view, int32_t) { return name_or_none(view.stage.plan.rooms, view.state.room); }},
    {"player.equipped", PathType::text,
     [](View view, int32_t) { return name_or_none(view.stage.rules.items, view.state.equipped); }},
    {"player.max_hp", PathType::health, read_max_hp},
    {"player.stats.*", PathType::stat, nullptr},
    {"player.buffs.*.stacks", PathType::number,
     [](View view, int32_t id) { return number_value(players_buff(view, id).stacks); }},
    {"player.buffs.*.left", PathType::duration,
     [](View view, int32_t id) { return number_value((players_buff(view, id).ends - view.state.time).raw); }},
    {"npcs.*.hp", PathType::health, read_hp},
    {"npcs.*.ko", PathType::boolean, read_ko},
    {"npcs.*.hostile", PathType::boolean, [](View view, int32_t id) { return boolean(actor(view, id).hostile); }},
    {"npcs.*.pos", PathType::point, read_pos},
    {"npcs.*.facing", PathType::word, read_facing, kNames<Facing>},
    {"npcs.*.icon", PathType::word, read_icon, kNpcIcons},
    {"npcs.*.uses", PathType::number, read_uses},
    {"npcs.*.animation", PathType::text, read_animation},
    {"npcs.*.hidden", PathType::boolean, [](View view, int32_t id) { return boolean(actor(view, id).hidden); }},
    {"npcs.*.shield", PathType::health, read_shield},
    {"npcs.*.resource", PathType::health, read_resource},
    {"npcs.*.stunned", PathType::boolean, read_stunned},
    {"npcs.*.buffs", PathType::items, read_buffs},
    {"npcs.*.max_hp", PathType::health, read_max_hp},
    {"npcs.*.team", PathType::text,
     [](View view, int32_t id) { return text_value(view.stage.teams[actor(view, id).team].name); }},
    {"npcs.*.stats.*", PathType::stat, nullptr},
    {"objects.*.pos", PathType::point, read_object_pos},
    {"rooms.*.rect", PathType::rect, read_room_rect},
    {"doors.*.open", PathType::boolean, [](View view, int32_t id) { return boolean(view.state.doors[{id}].is_open); }},
    {"doors.*.pos", PathType::point, [](View view, int32_t id) { return position(view.stage.plan.doors[{id}].pos); }},
    {"objectives.*.done", PathType::boolean,
     [](View view,
        int32_t id) { return boolean(!view.state.objectives.empty() && view.state.objectives[{id}].is_done); }},
    {"hud.abilities.*.charges", PathType::number,
     [](View view, int32_t id) { return number_value(readout_of(view.state, {id}).charges); }},
    {"hud.abilities.*.recharge", PathType::number,
     [](View view, int32_t id) { return number_value(readout_of(view.state, {id}).recharge); }},
    {"hud.abilities.*.countdown", PathType::number,
     [](View view, int32_t id) { return number_or_none(readout_of(view.state, {id}).countdown); }},
    {"hud.abilities.*.duration", PathType::number,
     [](View view, int32_t id) { return number_or_none(readout_of(view.state, {id}).duration); }},
    {"hud.layout", PathType::word, [](View view, int32_t) { return text_value(name_of(view.state.ui.layout)); },
     kNames<Layout>},
    {"hud.objective", PathType::text, [](View view, int32_t) { return property(view, "objective", &Element::value); }},
    {"hud.prompt", PathType::text, [](View view, int32_t) { return property(view, "prompt", &Element::value); }},
    {"hud.mode.label", PathType::text, [](View view, int32_t) { return property(view, "mode.label", &Element::text); }},
    {"hud.mode.border", PathType::colour, [](View view, int32_t) { return property(view, "mode", &Element::border); }},
    {"hud.mode.frame", PathType::number,
     [](View view, int32_t) { return property(view, "mode.icon", &Element::frame); }},
    {"hud.hearts", PathType::hearts, read_hearts, kHeartStates},
    {"hud.avatar.border", PathType::colour,
     [](View view, int32_t) { return property(view, "avatar", &Element::border); }},
    {"hud.avatar.icon", PathType::text, [](View view, int32_t) { return property(view, "avatar", &Element::icon); }},
    {"hud.tooltip", PathType::text, [](View view, int32_t) { return property(view, "tooltip", &Element::text); }},
    {"hud.modal", PathType::word, [](View view, int32_t) { return text_value(name_of(view.state.ui.modal)); },
     kNames<Modal>},
    {"hud.focus", PathType::text, read_focus},
    {"hud.inventory.visible", PathType::number, [](View view, int32_t) { return number_value(items_shown(view)); }},
    {"hud.inventory.scrolls", PathType::boolean,
     [](View view, int32_t) { return boolean(std::ssize(view.state.inventory) > items_shown(view)); }},
});

// The ids that a path's `*` ranges over; a path without one is read once.
std::vector<std::int32_t> subjects_of(const StateView& view, Subject subject) {
  std::vector<std::int32_t> ids;
  if (subject == Subject::npc) {
    for (const ActorId id : view.state.npcs()) {
      if (view.stage.cast.holds(id) || !view.state.actors[id].hidden) ids.push_back(id.raw);
    }
    return ids;
  }
  for (const auto id : ids_of(view.stage, subject)) {
    if (subject != Subject::object || view.state.objects[{id.raw}].presence == Presence::on_floor)
      ids.push_back(id.raw);
  }
  return ids;
}

std::string filled_in(std::string path, const std::string& name) { return path.replace(path.find('*'), 1, name); }

void add_readings(const StateView& view, const StatePath& path, std::int32_t id, std::vector<Reading>& readings) {
  std::string spelt{path.path};
  if (path.subject() == Subject::npc) {
    spelt = filled_in(spelt, name_of(view.stage, view.state, {id}));
  } else if (path.subject() != Subject::nobody) {
    spelt = filled_in(spelt, name_of(view.stage, path.subject(), id));
  }
  if (path.type != PathType::stat) {
    readings.push_back({spelt, path.read(view, id)});
    return;
  }
  const Table<StatId, Stat>& stats = view.stage.rules.stats;
  for (const StatId stat : IdRange<StatId>{kBuiltInStats, stats.count()})
    readings.push_back({filled_in(spelt, stats[stat].name), read_stat(view, id, stat)});
}

}  // namespace

const Hud& StateView::hud() const {
  if (!hud_) hud_ = screen_hud_of(stage, state);
  return *hud_;
}

Subject StatePath::subject() const { return subject_of(path); }

std::span<const StatePath> state_paths() { return kStatePaths; }

const StatePath* find_state_path(std::string_view path) {
  for (const StatePath& known : kStatePaths) {
    if (known.path == path) return &known;
  }
  return nullptr;
}

std::string spell_path(const Stage& stage, const Expectation& expectation) {
  std::string spelt = expectation.path;
  if (expectation.newcomer.archetype) {
    spelt = filled_in(spelt, stage.spelt(expectation.newcomer));
  } else if (const Subject subject = subject_of(spelt); subject != Subject::nobody) {
    spelt = filled_in(spelt, name_of(stage, subject, expectation.subject));
  }
  return expectation.stat ? filled_in(spelt, stage.rules.stats[expectation.stat].name) : spelt;
}

Value read_path(const StateView& view, const Expectation& expectation) {
  std::int32_t subject = expectation.subject;
  if (expectation.newcomer.archetype) {
    subject = find_actor(view.state, expectation.newcomer).raw;
    if (subject < 0) return no_value();
  }
  return expectation.stat ? read_stat(view, subject, expectation.stat)
                          : find_state_path(expectation.path)->read(view, subject);
}

std::vector<Reading> read_all_paths(const StateView& view) {
  std::vector<Reading> readings;
  for (std::span<const StatePath> rest = kStatePaths; !rest.empty();) {
    const Subject subject = rest.front().subject();
    std::size_t count = 0;
    while (count < rest.size() && rest[count].subject() == subject) ++count;
    for (const std::int32_t id : subjects_of(view, subject)) {
      for (const StatePath& path : rest.first(count)) add_readings(view, path, id, readings);
    }
    rest = rest.subspan(count);
  }
  return readings;
}

}  // namespace spar
