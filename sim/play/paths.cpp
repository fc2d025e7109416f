#include "play/paths.hpp"

#include <algorithm>
#include <array>

#include "core/combat/buffs.hpp"
#include "core/combat/combos.hpp"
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

Value read_hp(const StateView& view, std::int32_t id) { return number_value(actor(view, id).hp); }
Value read_ko(const StateView& view, std::int32_t id) { return boolean(actor(view, id).ko); }
Value read_pos(const StateView& view, std::int32_t id) { return position(actor(view, id).pos); }
Value read_facing(const StateView& view, std::int32_t id) { return text_value(name_of(actor(view, id).facing)); }
Value read_uses(const StateView& view, std::int32_t id) { return number_value(actor(view, id).uses); }

Value read_mode(const StateView& view, std::int32_t id) {
  const ModeId mode = actor(view, id).hands.mode;
  return mode ? text_value(view.stage.rules.modes[mode].name) : no_value();
}

Value read_animation(const StateView& view, std::int32_t id) {
  constexpr std::array kCompass{"east", "south-east", "south", "south-west",
                                "west", "north-west", "north", "north-east"};
  const Actor& body = actor(view, id);
  const std::string way = kCompass[index_of(body.facing)];
  if (body.action.slot) return text_value(view.stage.ability_in(body.action.slot).animation + "_" + way);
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
  if (!npc.has_body()) return no_value();
  return text_value(npc.hostile ? "combat" : "talk");
}

Value read_object_pos(const StateView& view, std::int32_t id) {
  const Object& object = view.state.objects[{id}];
  return object.presence == Presence::on_floor ? position(object.pos) : no_value();
}

Value read_shield(const StateView& view, std::int32_t id) {
  return number_value(actor(view, id).shield.at(view.stage.kit_of({std::max(id, 0)}).shield, view.state.time));
}

Value read_resource(const StateView& view, std::int32_t id) {
  return number_value(actor(view, id).resource.at(view.stage.kit_of({std::max(id, 0)}).resource, view.state.time));
}

Value read_stunned(const StateView& view, std::int32_t id) {
  return boolean(view.state.time < actor(view, id).stunned_until);
}

Value read_buffs(const StateView& view, std::int32_t id) {
  Value list{.kind = ValueKind::list};
  for (const BuffId buff : view.stage.rules.buffs.ids()) {
    if (find_buff(view.state, {id}, buff) != nullptr)
      list.items.push_back(text_value(view.stage.rules.buffs[buff].name));
  }
  return list;
}

ActiveBuff players_buff(const StateView& view, std::int32_t buff) {
  const ActiveBuff* const active = find_buff(view.state, kPlayer, {buff});
  return active != nullptr ? *active : ActiveBuff{.ends = view.state.time};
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
    {"player.hp", PathType::number, read_hp},
    {"player.ko", PathType::boolean, read_ko},
    {"player.pos", PathType::point, read_pos},
    {"player.facing", PathType::word, read_facing, kNames<Facing>},
    {"player.mode", PathType::mode, read_mode},
    {"player.items", PathType::items, read_items},
    {"player.uses", PathType::number, read_uses},
    {"player.last_refusal", PathType::word,
     [](View view, int32_t id) { return text_value(name_of(actor(view, id).last_refusal)); }, kNames<Refusal>},
    {"player.animation", PathType::text, read_animation},
    {"player.shield", PathType::number, read_shield},
    {"player.resource", PathType::number, read_resource},
    {"player.stunned", PathType::boolean, read_stunned},
    {"player.combo", PathType::number,
     [](View view, int32_t id) {
       return number_value(combo_progress(view.stage.rules, actor(view, id), view.state.time));
     }},
    {"player.room", PathType::text,
     [](View view, int32_t) { return name_or_none(view.stage.plan.rooms, view.state.room); }},
    {"player.equipped", PathType::text,
     [](View view, int32_t) { return name_or_none(view.stage.rules.items, view.state.equipped); }},
    {"player.buffs.*.stacks", PathType::number,
     [](View view, int32_t id) { return number_value(players_buff(view, id).stacks); }},
    {"player.buffs.*.left", PathType::duration,
     [](View view, int32_t id) { return number_value((players_buff(view, id).ends - view.state.time).raw); }},
    {"npcs.*.hp", PathType::number, read_hp},
    {"npcs.*.ko", PathType::boolean, read_ko},
    {"npcs.*.hostile", PathType::boolean, [](View view, int32_t id) { return boolean(actor(view, id).hostile); }},
    {"npcs.*.pos", PathType::point, read_pos},
    {"npcs.*.facing", PathType::word, read_facing, kNames<Facing>},
    {"npcs.*.icon", PathType::word, read_icon, kNpcIcons},
    {"npcs.*.uses", PathType::number, read_uses},
    {"npcs.*.animation", PathType::text, read_animation},
    {"npcs.*.hidden", PathType::boolean, [](View view, int32_t id) { return boolean(actor(view, id).hidden); }},
    {"npcs.*.shield", PathType::number, read_shield},
    {"npcs.*.resource", PathType::number, read_resource},
    {"npcs.*.stunned", PathType::boolean, read_stunned},
    {"npcs.*.buffs", PathType::items, read_buffs},
    {"objects.*.pos", PathType::point, read_object_pos},
    {"rooms.*.rect", PathType::rect, read_room_rect},
    {"doors.*.open", PathType::boolean, [](View view, int32_t id) { return boolean(view.state.doors[{id}].is_open); }},
    {"doors.*.pos", PathType::point, [](View view, int32_t id) { return position(view.stage.plan.doors[{id}].pos); }},
    {"objectives.*.done", PathType::boolean,
     [](View view, int32_t id) {
       return boolean(!view.state.objectives.empty() && view.state.objectives[{id}].is_done);
     }},
    {"hud.abilities.*.charges", PathType::number,
     [](View view, int32_t id) { return number_value(readout_of(view.stage, view.state, {id}).charges); }},
    {"hud.abilities.*.recharge", PathType::number,
     [](View view, int32_t id) { return number_value(readout_of(view.stage, view.state, {id}).recharge); }},
    {"hud.abilities.*.countdown", PathType::number,
     [](View view, int32_t id) { return number_or_none(readout_of(view.stage, view.state, {id}).countdown); }},
    {"hud.abilities.*.duration", PathType::number,
     [](View view, int32_t id) { return number_or_none(readout_of(view.stage, view.state, {id}).duration); }},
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
  for (const auto id : ids_of(view.stage, subject)) {
    if (subject != Subject::object || view.state.objects[{id.raw}].presence == Presence::on_floor)
      ids.push_back(id.raw);
  }
  return ids;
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

std::string spell_path(const Stage& stage, const StatePath& path, std::int32_t subject) {
  std::string spelt{path.path};
  return path.subject() == Subject::nobody ? spelt
                                           : spelt.replace(spelt.find('*'), 1, name_of(stage, path.subject(), subject));
}

std::vector<Reading> read_all_paths(const StateView& view) {
  std::vector<Reading> readings;
  for (std::span<const StatePath> rest = kStatePaths; !rest.empty();) {
    const Subject subject = rest.front().subject();
    std::size_t count = 0;
    while (count < rest.size() && rest[count].subject() == subject) ++count;
    for (const std::int32_t id : subjects_of(view, subject)) {
      for (const StatePath& path : rest.first(count)) {
        readings.push_back({spell_path(view.stage, path, id), path.read(view, id)});
      }
    }
    rest = rest.subspan(count);
  }
  return readings;
}

}  // namespace spar
