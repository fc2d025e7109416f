#include "search/random_play.hpp"

#include "hud/layout.hpp"
#include "search/routine.hpp"

namespace spar {
namespace {

Pixel random_pixel(Pixel low, Pixel high, Chooser& choose) {
  const int across = choose.between(low.x, high.x);
  return {across, choose.between(low.y, high.y)};
}

template <class IdType, class Row>
IdType random_id(const Table<IdType, Row>& table, Chooser& choose) {
  return table.empty() ? IdType{} : IdType{choose.between(0, table.count() - 1)};
}

ActorId random_npc(const Stage& stage, Chooser& choose) {
  return stage.cast.size() > 1 ? ActorId{choose.between(1, stage.cast.count() - 1)} : ActorId{};
}

void aim_at_anyone(const Stage& stage, Pointer& pointer, Chooser& choose) {
  if (!stage.waves.empty() && choose.one_in(2)) {
    const std::vector<Entrant>& entrants = choose.pick(stage.waves).entrants;
    if (!entrants.empty()) pointer.newcomer = choose.pick(entrants).name;
  } else {
    pointer.aim.actor = random_npc(stage, choose);
  }
}

Pointer random_spot(const Stage& stage, Chooser& choose) {
  Aim aim;
  const int kind = choose.between(0, 3);
  if (kind == 0) aim.actor = random_npc(stage, choose);
  if (kind == 1) aim.object = random_id(stage.objects, choose);
  if (kind == 2) aim.door = random_id(stage.plan.doors, choose);
  if (aim == Aim{}) {
    const Pixel near = whole_pixels(stage.cast[random_id(stage.cast, choose)].pos);
    const Pixel offset = random_pixel({-200, -200}, {200, 200}, choose);
    aim.point = clamped_to_floor(point(near.x + offset.x, near.y + offset.y));
  }
  return {.at = PointsAt::world, .aim = aim};
}

Pointer random_pointer(const Stage& stage, Chooser& choose) {
  if (!choose.one_in(3)) return random_spot(stage, choose);
  if (choose.one_in(4)) return {.at = PointsAt::screen, .screen = random_pixel({}, stage.viewport, choose)};
  Widget widget{static_cast<WidgetKind>(1 + choose.below(kNames<WidgetKind>.size() - 1))};
  if (widget.kind == WidgetKind::item) widget.index = random_id(stage.rules.items, choose).raw;
  if (widget.kind == WidgetKind::character) widget.index = random_id(stage.rules.characters, choose).raw;
  return {.at = PointsAt::widget, .widget = widget.index < 0 ? Widget{WidgetKind::bar} : widget};
}

Key random_key(const Stage& stage, Chooser& choose) {
  std::vector<Key> keys{Key::tab, Key::enter, Key::space, Key::escape, Key::left, Key::right};
  for_each_field(stage.rules.keys, stage.rules.keys,
                 [&](std::string_view /*name*/, const std::vector<Key>& bound, const auto& /*same*/) {
                   if (!bound.empty()) keys.push_back(choose.pick(bound));
                 });
  return choose.pick(keys);
}

Step rare_step(const Stage& stage, Chooser& choose) {
  const DoorId door = random_id(stage.plan.doors, choose);
  const bool is_on = choose.one_in(2);
  switch (choose.between(0, 6)) {
    case 0:
      return {.verb = Verb::resize,
              .size = random_pixel(kSmallestViewport, is_on ? Pixel{700, 500} : Pixel{2560, 1440}, choose)};
    case 1: return {.verb = Verb::focus, .is_on = choose.one_in(4)};
    case 2: return {.verb = Verb::enter, .name = door && is_on ? stage.plan.doors[door].code : "0000"};
    case 3: return {.verb = Verb::minigame, .is_on = is_on, .takes = {choose.between(0, 1000)}};
    case 4: return {.verb = Verb::game, .is_on = is_on};
    case 5: return {.verb = Verb::control, .is_on = is_on};
    default: return {.verb = Verb::press, .key = Key::escape};
  }
}

Step random_step(const Stage& stage, const std::vector<Input>& of_combat, Chooser& choose) {
  const int kind = choose.between(0, 9);
  if (kind == 0) return rare_step(stage, choose);
  if (kind == 1) return {.verb = Verb::move_to, .pointer = random_spot(stage, choose)};
  if (kind == 2)
    return {.verb = choose.pick<Verb>({Verb::press, Verb::press, Verb::hold, Verb::release}),
            .key = random_key(stage, choose)};
  if (kind <= 4)
    return {.verb = choose.pick<Verb>(
                {Verb::click, Verb::click, Verb::right_click, Verb::hover, Verb::hold, Verb::release}),
            .pointer = random_pointer(stage, choose)};
  Input input = choose.pick(of_combat);
  if (input.is_aimed) aim_at_anyone(stage, input.step.pointer, choose);
  return input.step;
}

}  // namespace

Script random_inputs(const Stage& stage, Millis length, Chooser& choose) {
  const std::vector<Input> of_combat = inputs_of(stage);
  const int longest_gap = 200 << choose.between(0, 3);
  Script script;
  for (Millis time; time <= length;) {
    script.push_back(random_step(stage, of_combat, choose));
    script.back().at = time;
    // Round times meet impacts, steps and thinks more often.
    if (!choose.one_in(5)) time += {choose.between(1, longest_gap)};
    if (choose.one_in(2)) time = align_up(time, kThinkInterval);
  }
  return script;
}

}  // namespace spar
