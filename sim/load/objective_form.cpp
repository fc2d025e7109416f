#include "load/objective_form.hpp"

#include "load/composites.hpp"
#include "load/scalars.hpp"

namespace spar {
namespace {

void fill_objective(Form& form, Objective& objective, Cast& cast) {
  const FloorPlan& plan = cast.stage().plan;
  int goals = 0;
  const auto goal = [&](Occasion trigger, std::string_view doc, const auto& find) {
    const auto codec = custom(Shape::text, [&](const Node& node, std::int32_t& subject, Problems& /*problems*/) {
      subject = find(scalar_text(node)).raw;
    });
    if (form.field(name_of(trigger), objective.subject, codec, doc)) objective.trigger = trigger;
    goals += form.has(name_of(trigger)) ? 1 : 0;
  };
  const auto npc = [&](const std::string& name) { return cast.npc(name); };
  objective.label = objective.name;
  form.field("label", objective.label, kPlain, "What the tracker shows");
  goal(Occasion::knockout, "Done when this NPC is knocked out", npc);
  goal(Occasion::talk, "Done when the player chats with this NPC", npc);
  goal(Occasion::gain, "Done when the player gains this item",
       [&](const std::string& name) { return cast.item(name); });
  goal(Occasion::enter, "Done when the player enters this room",
       [&](const std::string& name) { return one_of("room", plan.rooms).find(name); });
  goal(Occasion::open, "Done when this door opens",
       [&](const std::string& name) { return one_of("door", plan.doors).find(name); });
  if (goals != 1 && !form.has_unknown_keys())
    form.reject("", "an objective takes one of `knockout`, `talk`, `gain`, `enter` and `open`");
}

}  // namespace

void fill_objectives(Form& form, Stage& stage, Cast& cast) {
  form.field(
      "objectives", stage.objectives,
      named("objective", 1000, [&](Form& inner, Objective& objective) { fill_objective(inner, objective, cast); }),
      "In order; they count if the rule `hud.objectives` is on");
}

}  // namespace spar
