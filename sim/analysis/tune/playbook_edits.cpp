#include "tune/playbook_edits.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace spar {
namespace {

constexpr std::size_t kLongestPlaybook = 12;

std::vector<std::string> either_side_of(std::string_view name, const std::set<std::int64_t>& thresholds) {
  std::vector<std::string> conditions;
  for (const std::int64_t threshold : thresholds) {
    for (const char sign : {'<', '>'}) conditions.push_back(fmt::format("{} {} {}", name, sign, threshold));
  }
  return conditions;
}

void add_buff_conditions(const Rules& rules, const Ability& ability, std::vector<std::string>& conditions) {
  for (const Effect& effect : ability.effects) {
    if (effect.kind != EffectKind::buff) continue;
    for (const char* const test : {"> 0", "== 0"}) {
      conditions.push_back(fmt::format("{}.buff.{} {}", effect.to.whom == Whom::self ? "self" : "target",
                                       rules.buffs[effect.buff].name, test));
    }
  }
}

// Moves the whole number after one of its comparisons.
void move_threshold(std::string& condition, Chooser& dice) {
  std::vector<std::size_t> starts;
  for (std::size_t sign = condition.find_first_of("<>"); sign != std::string::npos;
       sign = condition.find_first_of("<>", sign + 1))
    starts.push_back(std::min(condition.find_first_not_of("= ", sign + 1), condition.size()));
  if (starts.empty()) return;
  const std::size_t start = dice.pick(starts);
  std::int32_t number = 0;
  const char* const end = std::from_chars(condition.data() + start, condition.data() + condition.size(), number).ptr;
  if (number <= 0 || number > 1'000'000) return;
  const std::int32_t step = std::max(number / dice.pick<std::int32_t>({2, 4, 10}), 1);
  number += dice.one_in(2) ? step : -step;
  condition.replace(start, static_cast<std::size_t>(end - condition.data()) - start, std::to_string(number));
}

}  // namespace

PlaybookEditor::PlaybookEditor(const Stage& stage, const Archetype& archetype)
    : has_crowd_(stage.cast.size() > 2 || !stage.waves.empty() || !stage.summons.empty()),
      has_items_(!archetype.items.empty()) {
  const Rules& rules = stage.rules;
  const Kit& kit = rules.kits[archetype.kit];
  std::set<std::int64_t> distances{40, 80, 160};
  std::vector<std::string> buffs;
  std::vector<std::string> timers;
  for (const AbilityId id : kit.abilities) {
    const Ability& ability = rules.abilities[id];
    abilities_.push_back(ability.name);
    if (!ability.hold_time.is_zero() || ability.while_held) held_abilities_.push_back(ability.name);
    if (ability.area != Area::self && ability.range.fixed.raw > 0) distances.insert(whole_pixels(ability.range.fixed));
    add_buff_conditions(rules, ability, buffs);
    if (ability.charges.fixed > 1) timers.push_back(fmt::format("self.charges.{} > 1", ability.name));
    if (ability.cooldown.expression || ability.cooldown.fixed > 2000_ms)
      std::ranges::copy(either_side_of("self.cooldown." + ability.name, {1000}), std::back_inserter(timers));
  }
  conditions_ = {either_side_of("distance", distances),
                 either_side_of("self.hp_percent", {25, 50, 75}),
                 either_side_of("target.hp_percent", {25, 50, 75}),
                 {"target.attacking", "not target.attacking", "enemies_attacking > 0", "enemies_attacking == 0"},
                 buffs,
                 timers};
  if (has_crowd_) conditions_.push_back(either_side_of("enemies", {2, 3, 5}));
  if (!kit.resource.max.is_zero()) conditions_.push_back(either_side_of("self.resource", {10, 30, 60}));
  if (!kit.shield.max.is_zero()) conditions_.push_back({"self.shield > 0", "self.shield == 0"});
  std::erase_if(conditions_, [](const auto& family) { return family.empty(); });
  spacings_ = {"0"};
  for (const std::int64_t distance : distances) spacings_.push_back(std::to_string(distance * 3 / 4));
}

void PlaybookEditor::edit(Playbook& book, Chooser& dice) const {
  std::vector<PlaybookEntry>& entries = book.priorities;
  const int choice = dice.between(0, 9);
  if (choice == 0 || abilities_.empty()) {
    edit_habits(book, dice);
    return;
  }
  const auto insert = [&](PlaybookEntry entry) {
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(dice.below(entries.size() + 1)), std::move(entry));
  };
  if (choice == 1 || entries.empty()) {
    if (entries.size() < kLongestPlaybook) insert(any_entry(dice));
    return;
  }
  const auto chosen = entries.begin() + static_cast<std::ptrdiff_t>(dice.below(entries.size()));
  if (choice > 4 || entries.size() == 1) {
    edit_entry(*chosen, dice);
    return;
  }
  PlaybookEntry taken = *chosen;
  entries.erase(chosen);
  if (choice > 2) insert(std::move(taken));
}

Playbook PlaybookEditor::shuffled(Playbook book, Chooser& dice) const {
  book.priorities.clear();
  for (const std::string& ability : abilities_) {
    const auto place = static_cast<std::ptrdiff_t>(dice.below(book.priorities.size() + 1));
    book.priorities.insert(book.priorities.begin() + place, {ability});
  }
  return book;
}

std::string PlaybookEditor::any_condition(Chooser& dice) const {
  const std::vector<std::string>& family = conditions_[dice.below(conditions_.size())];
  return dice.pick(family);
}

PlaybookEntry PlaybookEditor::any_entry(Chooser& dice) const {
  PlaybookEntry entry{dice.pick(abilities_)};
  if (dice.one_in(2)) entry.when = any_condition(dice);
  return entry;
}

void PlaybookEditor::edit_entry(PlaybookEntry& entry, Chooser& dice) const {
  const int choice = dice.between(0, 7);
  if (choice == 0) {
    entry.wait = !entry.wait;
  } else if (choice == 1 && has_crowd_) {
    entry.target = dice.pick({"", "weakest", "strongest", "farthest"});
  } else if (choice == 2 && std::ranges::count(held_abilities_, entry.use) > 0) {
    entry.hold = dice.pick({"", "250ms", "500ms", "1s", "2s"});
  } else if (choice == 3 && !entry.when.empty()) {
    entry.when.clear();
  } else if (choice > 3 && choice < 7 && !entry.when.empty()) {
    move_threshold(entry.when, dice);
  } else {
    entry.when = any_condition(dice);
  }
}

void PlaybookEditor::edit_habits(Playbook& book, Chooser& dice) const {
  if (has_items_ && dice.one_in(3)) {
    book.heal_below = dice.pick({"20%", "35%", "50%", "65%", "80%"});
  } else if (has_crowd_ && dice.one_in(2)) {
    book.target = dice.pick({"none", "weakest", "strongest", "farthest"});
  } else {
    book.spacing = dice.pick(spacings_);
  }
}

std::vector<Playbook> plainer_than(const Playbook& book, const Playbook& written) {
  std::vector<Playbook> plainer;
  const auto add = [&](const auto& change) {
    Playbook changed = book;
    change(changed);
    if (changed != book) plainer.push_back(std::move(changed));
  };
  for (std::size_t place = book.priorities.size(); place-- > 0;) {
    if (book.priorities.size() > 1)
      add([&](Playbook& each) { each.priorities.erase(each.priorities.begin() + static_cast<std::ptrdiff_t>(place)); });
    for (const auto key : {&PlaybookEntry::when, &PlaybookEntry::target, &PlaybookEntry::hold})
      add([&](Playbook& each) { (each.priorities[place].*key).clear(); });
    add([&](Playbook& each) { each.priorities[place].wait = false; });
  }
  for (const auto key : {&Playbook::spacing, &Playbook::heal_below, &Playbook::target})
    add([&](Playbook& each) { each.*key = written.*key; });
  return plainer;
}

}  // namespace spar
