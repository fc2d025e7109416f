#include "load/script_form.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "load/cast_forms.hpp"
#include "load/composites.hpp"
#include "load/expectations.hpp"
#include "load/plan_forms.hpp"
#include "load/pointers.hpp"
#include "load/step_grammar.hpp"

namespace spar {
namespace {

SPAR_ENUM(Focus, none, text);
SPAR_ENUM(Control, script, policy);
SPAR_ENUM(GameAction, reload, save);
SPAR_ENUM(MinigameResult, failure, success);

bool is_key_name(std::string_view text) {
  return std::ranges::any_of(kNames<Key>,
                             [&](std::string_view name) { return ascii_lower(name) == ascii_lower(text); });
}

class ScriptForm {
 public:
  ScriptForm(Cast& cast, Millis ends) : cast_(cast), rules_(cast.stage().rules), grammar_(ends) {}

  void fill_step(Form& form, Step& step) {
    step.line = form.line();
    step.at = grammar_.begin_step(form);
    fill_inputs(form, step);
    fill_shorthand(form, step);
    fill_staging(form, step);
    fill_world(form, step);
    verb(form, step, Verb::expect, step.expectations, ExpectationsCodec{cast_},
         "Check state paths against values, ranges or comparisons");
    if (verb(form, step, Verb::snapshot, step.name, kPlain, "Put the HUD into the golden, under this name"))
      grammar_.claim_snapshot_name(form, step.name);
    grammar_.end_step(form, "press: Q");
  }

 private:
  template <class T, class Codec>
  bool verb(Form& form, Step& step, Verb which, T& value, const Codec& codec, std::string_view doc) {
    if (grammar_.has_verb(form, name_of(which))) step.verb = which;
    return form.field(name_of(which), value, codec, doc);
  }

  void fill_inputs(Form& form, Step& step) {
    const PointerCodec pointer{cast_};
    const auto key_or_pointer = custom(Shape::anything, [&](const Node& node, Step& held, Problems& problems) {
      const bool is_key = node.is_scalar() && !node.text.starts_with("hud.") &&
                          (is_key_name(node.text) || (!cast_.find(node.text) && !cast_.find_newcomer(node.text)));
      is_key ? kChoice.read(node, held.key, problems) : pointer.read(node, held.pointer, problems);
    });
    const auto pointer_or_none = custom(Shape::anything, [&](const Node& node, Pointer& target, Problems& problems) {
      if (ascii_lower(node.text) != "none") pointer.read(node, target, problems);
    });
    Focus focus = Focus::none;
    verb(form, step, Verb::press, step.key, kChoice, "Press and release a key");
    verb(form, step, Verb::hold, step, key_or_pointer, "Hold a key down, or the mouse button on a target");
    verb(form, step, Verb::release, step, key_or_pointer, "Let go of what is held");
    verb(form, step, Verb::click, step.pointer, pointer,
         "Click an id, [x, y] in the world, a HUD element, or {screen: [x, y]}");
    verb(form, step, Verb::right_click, step.pointer, pointer, "Likewise, with the right button");
    verb(form, step, Verb::hover, step.pointer, pointer_or_none, "Rest the pointer on something, or on none");
    verb(form, step, Verb::focus, focus, kChoice, "Give a text field the focus, or take it away");
    verb(form, step, Verb::resize, step.size, viewport_size(), "Change the viewport");
    Control control = Control::script;
    verb(form, step, Verb::control, control, kChoice, "Take the player over from their policy, or hand them back");
    step.is_on = focus == Focus::text || control == Control::policy;
  }

  void fill_shorthand(Form& form, Step& step) {
    const Kit& kit = cast_.stage().players_kit();
    const auto own_ability = custom(Shape::text, [&](const Node& node, AbilityId& ability, Problems& problems) {
      if (ascii_lower(scalar_text(node)) == "punch" && !rules_.abilities.find("punch")) return;
      if (closest_name(node.text, {"punch"}) == "punch" && !rules_.abilities.find(node.text))
        throw unknown_name("ability", node.text, {"punch"});
      one_of("ability", rules_.abilities).read(node, ability, problems);
      if (std::ranges::count(kit.abilities, ability) == 0)
        throw BadValue("the player's kit does not have " + ticked(node.text));
    });
    verb(form, step, Verb::use, step.ability, own_ability, "Use an ability; `punch` is the current mode's");
    verb(form, step, Verb::face, step.facing, kChoice, "Turn the player");
    if (verb(form, step, Verb::move_to, step.pointer, PointerCodec{cast_}, "Walk to [x, y], or up to an id") &&
        step.pointer.at != PointsAt::world) {
      form.reject("move_to", "`move_to` takes an id or a point in the world");
    }
    if (verb(form, step, Verb::mode, step.mode, one_of("mode", rules_.modes),
             "Switch mode at once, with no transition") &&
        std::ranges::find(kit.modes, step.mode) == kit.modes.end()) {
      form.reject("mode", "the player's kit has no such mode");
    }
  }

  void fill_staging(Form& form, Step& step) {
    const auto actor = custom(Shape::text, [this](const Node& node, Step& staged, Problems& /*problems*/) {
      staged.who = cast_.find(scalar_text(node)).value_or(Aim{}).actor;
      if (!staged.who) staged.newcomer = cast_.find_newcomer(node.text).value_or(ActorName{});
      if (!staged.who && !staged.newcomer.archetype) throw unknown_name("actor", node.text, cast_.actor_names());
    });
    const auto health = custom(Shape::quantity, [this](const Node& node, Health& amount, Problems& /*problems*/) {
      amount = HealthScale{rules_.decimals}.of(checked_amount(scalar_text(node), rules_.decimals));
    });
    const auto fill_who = [&](Form& inner, Step& staged, std::string_view other_key) {
      inner.field("who", staged, actor, "`player`, or an NPC's id");
      for (const std::string_view key : {std::string_view{"who"}, other_key}) {
        if (!inner.has(key)) inner.reject("", fmt::format("`{}` is missing", key));
      }
    };
    const auto placing = record([&](Form& inner, Step& staged) {
      fill_who(inner, staged, "pos");
      if (inner.field("pos", staged.pos, position(), "Where to") && staged.who) {
        const Stage& stage = cast_.stage();
        const Kit& kit = rules_.kits[stage.archetypes[stage.cast[staged.who].name.archetype].kit];
        blaming(inner, "pos", [&] { require_free_floor(stage, {}, staged.pos, kit.box); });
      }
    });
    const auto amount = record([&](Form& inner, Step& staged) {
      fill_who(inner, staged, "amount");
      inner.field("amount", staged.amount, health, "How much health");
    });
    verb(form, step, Verb::place, step, placing, "Move an actor at once");
    verb(form, step, Verb::damage, step, amount, "Take health from an actor");
    verb(form, step, Verb::heal, step, amount, "Give health to an actor");
    verb(form, step, Verb::give, step.item, ItemCodec{cast_}, "Add an item to the inventory");
    verb(form, step, Verb::take, step.item, ItemCodec{cast_}, "Remove an item from the inventory");
  }

  void fill_world(Form& form, Step& step) {
    const auto npc = custom(Shape::text, [this](const Node& node, ActorId& who, Problems& /*problems*/) {
      who = cast_.npc(scalar_text(node));
    });
    const auto minigame = record([](Form& inner, Step& played) {
      MinigameResult result = MinigameResult::success;
      inner.field("result", result, kChoice, "success or failure");
      inner.field("takes", played.takes, duration(), "How long it lasts");
      played.is_on = result == MinigameResult::success;
    });
    GameAction action = GameAction::reload;
    verb(form, step, Verb::enter, step.name, kPlain, "Type a code into the lock whose modal is open");
    verb(form, step, Verb::minigame, step, minigame, "Play the minigame whose modal is open");
    verb(form, step, Verb::reveal, step.who, npc, "A hidden NPC appears");
    verb(form, step, Verb::hide, step.who, npc, "An NPC hides");
    if (verb(form, step, Verb::game, action, kChoice, "save or reload")) step.is_on = action == GameAction::save;
  }

  Cast& cast_;
  const Rules& rules_;
  StepGrammar grammar_;
};

}  // namespace

void fill_script(Form& form, std::vector<Step>& script, Cast& cast, Millis ends) {
  ScriptForm steps{cast, ends};
  form.field("script", script, list_of("step", record([&](Form& inner, Step& step) { steps.fill_step(inner, step); })),
             "Timed steps, in order");
}

}  // namespace spar
