#include "core/formula/condition.hpp"
#include "load/composites.hpp"
#include "load/conditions.hpp"
#include "load/expression_parser.hpp"
#include "load/rule_set.hpp"

namespace spar {
namespace {

struct ConditionCodec {
  const Rules& rules;

  void read(const Node& node, PriorityDraft& entry, Problems& /*problems*/) const {
    entry.when = parse_expression(scalar_text(node), condition_vocabulary(rules));
    entry.when_text = node.text;
  }

  static Description describe(const PriorityDraft& entry) {
    return PlainCodec::describe(entry.when_text.empty() ? std::string{"true"} : entry.when_text);
  }
};

struct PriorityCodec {
  const Rules& rules;

  [[nodiscard]] auto fields() const {
    return record([this](Form& form, PriorityDraft& entry) {
      form.field("use", entry.ability, one_of("ability", rules.abilities), "The ability");
      form.field("when", entry, ConditionCodec{rules}, "A condition, such as target.hp > 25");
      form.field("wait", entry.wait, kPlain, "Wait for it to be ready, instead of passing on to the next entry");
      form.field("hold", entry.hold, duration(), "How long to charge an ability that can be held");
      if (!form.has("use")) form.reject("use", "this priority names no ability", "for example: {use: jab}");
    });
  }

  void read(const Node& node, PriorityDraft& entry, Problems& problems) const {
    entry.place = node.place;
    fields().read(node, entry, problems);
  }

  [[nodiscard]] Description describe(const PriorityDraft& entry) const { return fields().describe(entry); }
};

}  // namespace

void fill_policy(Form& form, PolicyDraft& policy, const Rules& rules) {
  form.field("reaction", policy.habits.reaction, RangeCodec{duration()},
             "The delay before each use, drawn from a range such as 150ms..300ms");
  form.field("fumble", policy.habits.fumble, chance(), "The chance that a use costs its cooldown and does nothing");
  form.field("dodge", policy.habits.dodge, chance(), "The chance of walking out of each telegraphed attack");
  form.field("spacing", policy.habits.spacing, distance(), "Between attacks, it backs away from a target within this");
  form.field("heal_below", policy.habits.heal_below, chance(),
             "Under this share of their health, the player consumes an item that heals");
  form.field("priorities", policy.priorities, list_of("priority", PriorityCodec{rules}),
             "Tried in order; with none, the kit's abilities");
}

}  // namespace spar
