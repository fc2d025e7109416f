#include "load/script_form.hpp"

#include <fmt/format.h>

#include <functional>

#include "load/cast_forms.hpp"
#include "load/composites.hpp"
#include "load/event_patterns.hpp"
#include "load/expectations.hpp"
#include "load/formula_codec.hpp"
#include "load/plan_forms.hpp"
#include "load/pointers.hpp"
#include "load/step_grammar.hpp"
#include "load/testing_form.hpp"
#include "play/waits.hpp"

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

constexpr Millis kDefaultWait = 10'000_ms;
constexpr std::int64_t kMostRepeatedSteps = 100'000;
constexpr std::int64_t kMostRepeatedNodes = 2'000'000;

std::int64_t nodes_in(const Node& node) {
  std::int64_t count = 1;
  for (const NodePtr& item : node.items) count += nodes_in(*item);
  for (const Entry& entry : node.entries) count += 1 + nodes_in(*entry.value);
  return count;
}

// A name alone, or one with `only`.
struct SnapshotCodec {
  static void fill(Form& form, Step& step) {
    form.field("name", step.name, kPlain, "Its heading in the golden");
    fill_only(form, step.only);
  }

  static void read(const Node& node, Step& step, Problems& problems) {
    node.is_map() ? record(fill).read(node, step, problems) : PlainCodec::read(node, step.name, problems);
  }

  static Description describe(const Step& step) {
    Description description = record(fill).describe(step);
    description.or_text = true;
    return description;
  }
};

// A step in a file can be any number of steps in the script, so reading one gives no value.
struct StepRead {};

class ScriptForm {
 public:
  ScriptForm(std::vector<Step>& script, Range<Millis> times, Cast& cast, const Document& document, Problems& problems)
      : script_(script),
        cast_(cast),
        rules_(cast.stage().rules),
        document_(document),
        problems_(problems),
        grammar_(times.high, times.low) {}

  // Adds to the script as it reads.
  ListCodec<RecordCodec<std::function<void(Form&, StepRead&)>>> steps() {
    return {"step", {[this](Form& form, StepRead& /*read*/) { fill_step(form); }}};
  }

 private:
  void fill_step(Form& form) {
    Step step{.at = grammar_.begin_step(form), .line = form.line(), .due = grammar_.now()};
    if (document_.inherits(form.place())) step.file.name = form.source()->name;
    fill_inputs(form, step);
    fill_shorthand(form, step);
    fill_staging(form, step);
    fill_world(form, step);
    fill_checks(form, step);
    fill_wait(form, step);
    const bool is_repeat = grammar_.has_verb(form, "repeat");
    const Repeat repeat = fill_repeat(form);
    grammar_.end_step(form, "press: Q");
    if (repeat.steps != nullptr) write_out(form, repeat);
    if (form.is_reading() && !is_repeat) script_.push_back(std::move(step));
  }

  void fill_checks(Form& form, Step& step) {
    verb(form, step, Verb::expect, step.expectations, ExpectationsCodec{cast_},
         "Check state paths against values, ranges or comparisons");
    verb(form, step, Verb::expect_event, step.events, EventPatternsCodec{cast_},
         "Count the events since the last such step that have these keys");
    if (!verb(form, step, Verb::snapshot, step, SnapshotCodec{}, "Put the HUD into the golden, under this name"))
      return;
    if (!step.name.empty()) step.name += grammar_.round.suffix;
    grammar_.claim_snapshot_name(form, step.name);
  }

  void fill_wait(Form& form, Step& step) {
    const auto condition = custom(Shape::anything, [this](const Node& node, Step& wait, Problems& problems) {
      if (node.is_map()) {
        ExpectationsCodec{cast_}.read(node, wait.expectations, problems);
      } else {
        wait.condition = Shared{parse_expression(scalar_text(node), cast_.declared().vocabulary())};
        wait.name = node.text;
      }
    });
    Millis within = kDefaultWait;
    verb(form, step, Verb::wait_until, step, condition, "Wait for a condition, or for state paths as in `expect`");
    form.field("within", within, duration(), "How long `wait_until` may take; by default 10s");
    if (form.has("wait_until")) {
      step.takes = within;
      grammar_.wait(form, "within", within);
    } else if (form.has("within")) {
      form.reject("within", "`within` is only for `wait_until`");
    }
  }

  struct Repeat {
    std::int32_t times = 0;
    std::optional<Millis> every;
    const Node* steps = nullptr;  // Null unless the step is a sound `repeat`.
  };

  Repeat fill_repeat(Form& form) {
    Repeat repeat;
    const bool has_count =
        form.field("repeat", repeat.times, whole(1, kMostRepeatedSteps), "Play `steps` this many times");
    if (Millis every; form.field("every", every, duration_up_to(kLongestRun), "From the start of one time to the next"))
      repeat.every = every;
    form.known_key("steps", form.is_reading() ? Description{} : describe_inner_steps(),
                   "What to repeat; `at` counts from the start of each time");
    const Node* const inner = form.value_of("steps");
    if (!form.has("repeat")) {
      for (const std::string_view key : {"every", "steps"}) {
        if (form.has(key)) form.reject(key, ticked(key) + " is only for `repeat`");
      }
    } else if (inner == nullptr || inner->items.empty()) {
      form.reject("steps", "`repeat` needs a list of `steps`",
                  "for example: {repeat: 3, every: 500ms, steps: [{use: jab}]}");
    } else if (has_count) {
      repeat.steps = inner;
    }
    return repeat;
  }

  // A schema is a tree, so it describes one level of them.
  Description describe_inner_steps() {
    if (std::exchange(is_describing_inner_, true)) return {};
    Description description = steps().describe(std::vector<StepRead>{});
    is_describing_inner_ = false;
    return description;
  }

  bool is_within_limits(const Form& form, const Repeat& repeat) {
    const auto is_repeat = [](const NodePtr& step) { return step->find("repeat") != nullptr; };
    repeated_steps_ +=
        repeat.times * (std::ssize(repeat.steps->items) - std::ranges::count_if(repeat.steps->items, is_repeat));
    repeated_nodes_ += repeat.times * nodes_in(*repeat.steps);
    if (repeated_steps_ > kMostRepeatedSteps) {
      form.reject("repeat", "`repeat` makes the script go over the limit of 100,000 repeated steps");
    } else if (repeated_nodes_ > kMostRepeatedNodes) {
      form.reject("repeat", "`repeat` makes the script go over the limit of 2 million nodes");
    } else if (std::int64_t{repeat.every.value_or(0_ms).raw} * (repeat.times - 1) > kLongestRun.raw) {
      form.reject("repeat", "`repeat` goes over the limit of 24 simulated hours");
    } else {
      return true;
    }
    return false;
  }

  // It stops at the first time through that has an error, since each of the rest would have it too.
  void write_out(const Form& form, const Repeat& repeat) {
    const std::size_t earlier_problems = problems_.count();
    if (!is_within_limits(form, repeat)) problems_.throw_if_any();
    const StepGrammar::Round outer = grammar_.round;
    RelativeTime starts = grammar_.now();
    for (std::int32_t time = 1; time <= repeat.times && problems_.count() == earlier_problems; ++time) {
      if (repeat.every && !grammar_.move_to(form, "every", starts)) break;
      grammar_.round = {grammar_.now(), fmt::format("{}-{}", outer.suffix, time)};
      std::vector<StepRead> read;
      read_value(*repeat.steps, "steps", read, steps(), problems_);
      starts.offset += repeat.every.value_or(0_ms);
    }
    grammar_.round = outer;
  }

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

  std::vector<Step>& script_;
  Cast& cast_;
  const Rules& rules_;
  const Document& document_;
  Problems& problems_;
  StepGrammar grammar_;
  std::int64_t repeated_steps_ = 0;
  std::int64_t repeated_nodes_ = 0;
  bool is_describing_inner_ = false;
};

}  // namespace

void fill_script(Form& form, Scenario& scenario, Cast& cast, const Document& document, Problems& problems) {
  ScriptForm script{scenario.script, {0_ms, scenario.ends}, cast, document, problems};
  std::vector<StepRead> read;
  form.field("script", read, script.steps(), "Timed steps, in order");
  if (has_waits(scenario.script)) return;
  for (Step& step : scenario.script) step.due = {};
}

std::vector<Step> read_steps(std::string_view yaml, Range<Millis> times, Stage& stage, const RuleSet& rule_set) {
  Problems problems;
  const NodePtr root = parse_yaml(decode_text("step", yaml), problems);
  Cast cast{stage, rule_set, root->place.source, problems};
  cast.claim_all_names();
  std::vector<Step> steps;
  const Document none;
  ScriptForm script{steps, times, cast, none, problems};
  std::vector<StepRead> read;
  read_value(root->is_list() ? *root : Node{.kind = Node::Kind::list, .items = {root}}, "step", read, script.steps(),
             problems);
  problems.throw_if_any();
  return steps;
}

}  // namespace spar
