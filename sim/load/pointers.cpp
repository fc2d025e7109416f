#include "load/pointers.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"

namespace spar {
namespace {

std::string spell_widget(const Rules& rules, Widget widget) {
  const std::string name = "hud." + std::string{name_of(widget.kind)};
  if (widget.kind == WidgetKind::item) return name + "." + rules.items[{widget.index}].name;
  return widget.kind == WidgetKind::character ? name + "." + rules.characters[{widget.index}].name : name;
}

Widget find_widget(const Rules& rules, const std::string& name) {
  std::vector<std::string> known;
  for (std::size_t index = 1; index < kNames<WidgetKind>.size(); ++index) {
    const auto kind = static_cast<WidgetKind>(index);
    std::int32_t count = kind == WidgetKind::item ? rules.items.count() : 1;
    if (kind == WidgetKind::character) count = rules.characters.count();
    for (std::int32_t which = 0; which < count; ++which) {
      known.push_back(spell_widget(rules, {kind, which}));
      if (known.back() == name) return {kind, which};
    }
  }
  throw unknown_name("HUD element", name, known);
}

}  // namespace

void PointerCodec::read(const Node& node, Pointer& pointer, Problems& problems) const {
  if (node.is_list()) {
    pointer.at = PointsAt::world;
    position().read(node, pointer.aim.point, problems);
  } else if (node.is_map()) {
    pointer.at = PointsAt::screen;
    Form form{node, problems};
    const NumberCodec coordinate = whole(0, viewport_size().x.high);
    form.field("screen", pointer.screen, PairCodec{coordinate, coordinate}, "");
    form.reject_unknown_keys();
    if (node.entries.empty()) throw BadValue("expected {screen: [X, Y]}");
  } else if (scalar_text(node).starts_with("hud.")) {
    pointer = {.at = PointsAt::widget, .widget = find_widget(cast.stage().rules, node.text)};
  } else if (const std::optional<Aim> aim = cast.find(node.text); aim && aim->actor != kPlayer) {
    pointer = {.at = PointsAt::world, .aim = *aim};
  } else if (const std::optional<ActorName> newcomer = cast.find_newcomer(node.text)) {
    pointer = {.at = PointsAt::world, .newcomer = *newcomer};
  } else {
    std::vector<std::string> known = cast.object_names();
    const std::vector<std::string> actors = cast.actor_names();
    known.insert(known.begin(), actors.begin() + 1, actors.end());
    for (const DoorSpec& door : cast.stage().plan.doors) known.push_back(door.name);
    throw unknown_name("NPC or object", node.text, known);
  }
}

std::optional<std::string> name_pointed_at(const Stage& stage, const Pointer& pointer) {
  if (pointer.at == PointsAt::nothing) return "none";
  if (pointer.at == PointsAt::widget) return spell_widget(stage.rules, pointer.widget);
  if (pointer.aim.door) return stage.plan.doors[pointer.aim.door].name;
  if (pointer.newcomer.archetype) return stage.spelt(pointer.newcomer);
  if (pointer.aim.actor) return stage.spelt(stage.cast[pointer.aim.actor].name);
  if (pointer.aim.object) return stage.objects[pointer.aim.object].name;
  return std::nullopt;
}

std::string spell_pointer(const Stage& stage, const Pointer& pointer) {
  if (pointer.at == PointsAt::nothing) return "none";
  if (pointer.at == PointsAt::screen) return fmt::format("{{screen: [{}, {}]}}", pointer.screen.x, pointer.screen.y);
  const std::optional<std::string> name = name_pointed_at(stage, pointer);
  return name ? yaml_scalar(*name) : position().describe(pointer.aim.point).value;
}

}  // namespace spar
