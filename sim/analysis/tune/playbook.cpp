#include "tune/playbook.hpp"

#include "load/rules_text.hpp"
#include "load/selector_forms.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

std::string entry_text(const PlaybookEntry& entry) {
  std::string text = "{use: " + yaml_scalar(entry.use);
  if (!entry.when.empty()) text += ", when: " + yaml_scalar(entry.when);
  if (!entry.target.empty()) text += ", target: " + entry.target;
  if (!entry.hold.empty()) text += ", hold: " + entry.hold;
  return text + (entry.wait ? ", wait: true}" : "}");
}

std::vector<std::string> habit_lines(const Playbook& book) {
  std::vector<std::string> lines = book.skill;
  if (!book.spacing.empty()) lines.push_back("spacing: " + book.spacing);
  if (!book.heal_below.empty()) lines.push_back("heal_below: " + book.heal_below);
  if (!book.target.empty()) lines.push_back("target: " + book.target);
  return lines;
}

}  // namespace

std::vector<std::string> Playbook::lines() const {
  std::vector<std::string> all = habit_lines(*this);
  all.emplace_back(priorities.empty() ? "priorities: []" : "priorities:");
  for (const PlaybookEntry& entry : priorities) all.push_back("  - " + entry_text(entry));
  return all;
}

std::string Playbook::flow_text() const {
  std::vector<std::string> entries;
  for (const PlaybookEntry& entry : priorities) entries.push_back(entry_text(entry));
  std::vector<std::string> keys = habit_lines(*this);
  keys.push_back("priorities: [" + joined(entries, ", ") + "]");
  return "{" + joined(keys, ", ") + "}";
}

Playbook playbook_of(const Stage& stage, const Archetype& archetype) {
  const Rules& rules = stage.rules;
  Description unused;
  const Declared declared{Form{unused}, rules, {}};
  const auto spelt = [&](const Shared<Selector>& selector) {
    if (!selector) return std::string{};
    const bool is_a_word = *selector == Selector{.whom = Whom::selection, .pick = selector->pick};
    return is_a_word && selector->pick != Pick::all ? std::string{name_of(selector->pick)}
                                                    : flow_text(SelectorCodec{declared}.describe(*selector));
  };
  const Policy& policy = archetype.policy;
  Playbook book{.target = spelt(policy.target)};
  if (policy.reaction.high > 0_ms)
    book.skill.push_back("reaction: " + RangeCodec{duration()}.describe(policy.reaction).value);
  if (policy.fumble.raw > 0) book.skill.push_back("fumble: " + format_percent(policy.fumble));
  if (policy.dodge.raw > 0) book.skill.push_back("dodge: " + format_percent(policy.dodge));
  if (policy.spacing.raw > 0) book.spacing = format_length(policy.spacing);
  if (policy.heal_below.raw > 0) book.heal_below = format_percent(policy.heal_below);
  for (const Priority& entry : policy.priorities) {
    book.priorities.push_back({rules.abilities[entry.ability].name, entry.when ? entry.when->text : "",
                               spelt(entry.target), entry.hold > 0_ms ? format_time(entry.hold) : "", entry.wait});
  }
  if (archetype.controller == Controller::policy) return book;
  for (const AbilityId ability : rules.kits[archetype.kit].abilities)
    book.priorities.push_back({rules.abilities[ability].name});
  return book;
}

const Archetype* archetype_at(const Stage& stage, std::string_view seat) {
  if (seat == "player") return &stage.player();
  for (const Entrant& entrant : stage.cast) {
    const Archetype& archetype = stage.archetypes[entrant.name.archetype];
    if (&archetype != &stage.player() && "npcs." + archetype.name == seat) return &archetype;
  }
  return nullptr;
}

}  // namespace spar
