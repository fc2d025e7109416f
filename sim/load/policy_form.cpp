#include "load/rule_set.hpp"
#include "load/selector_forms.hpp"

namespace spar {
namespace {

struct PriorityCodec {
  const Declared& declared;

  [[nodiscard]] auto fields() const {
    return record([this](Form& form, PriorityDraft& draft) {
      Priority& entry = draft.entry;
      form.field("use", entry.ability, one_of("ability", declared.abilities), "The ability");
      form.field("when", entry.when, ConditionCodec{declared, Division::whole_if_all_is},
                 "A condition, such as target.hp > 25");
      form.field("wait", entry.wait, kPlain, "Wait for it to be ready, instead of passing on to the next entry");
      form.field("hold", entry.hold, duration(), "How long to charge an ability, or to keep its stance");
      if (form.is_reading() || entry.target || !entry.ability)
        form.field("target", entry.target, optional(SelectorCodec{declared}), "Whom to use it on, if not the policy's");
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

void fill_policy(Form& form, PolicyDraft& policy, const Declared& declared) {
  if (form.is_reading()) policy.place = form.place();
  form.field("reaction", policy.habits.reaction, RangeCodec{duration()},
             "The delay before each use, drawn from a range such as 150ms..300ms");
  form.field("fumble", policy.habits.fumble, chance(), "The chance that a use costs its cooldown and does nothing");
  form.field("dodge", policy.habits.dodge, chance(), "The chance of walking out of each telegraphed attack");
  form.field("spacing", policy.habits.spacing, distance(), "Between attacks, it backs away from a target within this");
  form.field("heal_below", policy.habits.heal_below, chance(),
             "Under this share of their health, the player consumes an item that heals");
  form.field("target", policy.habits.target, optional(SelectorCodec{declared, true}),
             "A selector; with none, the nearest foe");
  form.field("priorities", policy.priorities, list_of("priority", PriorityCodec{declared}),
             "Tried in order; with none, the kit's abilities");
}

}  // namespace spar
