#include "load/declared.hpp"

#include "text/phrases.hpp"

namespace spar {
namespace {

// `first` are those that are there whatever the file says.
template <class IdType, class Row>
Table<IdType, Name> names_of(const Form& form, std::string_view key, const Table<IdType, Row>& first) {
  Table<IdType, Name> names;
  for (const Row& row : first) names.add({row.name});
  for (const std::string& name : form.names_under(key)) {
    if (!first.find(name)) names.add({name});
  }
  return names;
}

Table<TagId, Name> tags_in(const Form& form, const Rules& rules) {
  Table<TagId, Name> tags = rules.tags;
  const Node* const kits = form.value_of("kits");
  if (kits == nullptr) return tags;
  const auto add = [&](const Node& tag) {
    if (tag.is_scalar() && !tags.find(tag.text)) tags.add({tag.text});
  };
  for (const Entry& kit : kits->entries) {
    const Entry* const listed = kit.value->find("tags");
    if (listed == nullptr) continue;
    add(*listed->value);
    for (const NodePtr& tag : listed->value->items) add(*tag);
  }
  return tags;
}

class TermList {
 public:
  explicit TermList(bool keeps_whole_numbers) : keeps_whole_numbers_(keeps_whole_numbers) {}

  void add(std::string name, Variable variable, std::int32_t argument = 0, Party party = Party::self) {
    const bool is_whole = keeps_whole_numbers_ && variable <= Variable::y && party <= Party::target;
    terms.push_back({std::move(name), reading_of(variable, party, argument), is_whole});
  }

  void add_for_each_party(const std::string& name, Variable variable, std::int32_t argument = 0) {
    for (std::size_t party = 0; party < kNames<Party>.size(); ++party)
      add(std::string{kNames<Party>[party]} + "." + name, variable, argument, static_cast<Party>(party));
  }

  template <class IdType>
  void add_rows(const std::string& prefix, Variable variable, const Table<IdType, Name>& rows) {
    for (const IdType id : rows.ids()) add_for_each_party(prefix + rows[id].name, variable, id.raw);
  }

  void add_fixed_names() {
    for (const Variable variable : {Variable::time, Variable::distance, Variable::enemies, Variable::enemies_attacking,
                                    Variable::wave, Variable::stacks, Variable::potency, Variable::age})
      add(std::string{name_of(variable)}, variable);
    for (const Variable variable :
         {Variable::hp, Variable::max_hp, Variable::hp_percent, Variable::uses, Variable::attacking,
          Variable::telegraphing, Variable::impact_in, Variable::mode, Variable::shield, Variable::resource,
          Variable::combo, Variable::stunned, Variable::hostile, Variable::damage_taken, Variable::x, Variable::y,
          Variable::ko, Variable::place_in_team})
      add_for_each_party(std::string{name_of(variable)}, variable);
    for (std::int32_t grant = 0; const std::string_view name : kNames<Grant>)
      add_for_each_party(std::string{name}, Variable::granted, grant++);
    for (const Variable variable : {Variable::hit_damage, Variable::hit_dealt, Variable::hit_proc,
                                    Variable::hit_critical, Variable::hit_targets, Variable::hit_chained})
      add("hit." + std::string{name_of(variable).substr(4)}, variable);
    add("target.distance", Variable::distance);
    add("allies", Variable::count_of_allies, -1);
    add("actors", Variable::count_of_all, -1);
  }

  std::vector<Term> terms;

 private:
  bool keeps_whole_numbers_;
};

}  // namespace

Declared::Declared(const Form& rule_set, const Rules& rules, std::vector<LookUpTable> tables)
    : decimals(rules.decimals),
      abilities(names_of(rule_set, "abilities", rules.abilities)),
      buffs(names_of(rule_set, "buffs", rules.buffs)),
      passives(names_of(rule_set, "passives", rules.passives)),
      projectiles(names_of(rule_set, "projectiles", rules.projectiles)),
      zones(names_of(rule_set, "zones", rules.zones)),
      kits(names_of(rule_set, "kits", rules.kits)),
      modes(names_of(rule_set, "modes", rules.modes)),
      stats(names_of(rule_set, "stats", rules.stats)),
      damage_types(names_of(rule_set, "damage_types", rules.damage_types)),
      tags(tags_in(rule_set, rules)),
      tables_(std::move(tables)) {
  for (const char* const name : {"player", "npc"}) {
    if (!kits.find(name)) kits.add({name});
  }
}

const Vocabulary& Declared::vocabulary() const {
  std::call_once(has_vocabulary_, [this] {
    TermList list{decimals == 0};
    for (const ModeId id : modes.ids()) {
      // These few have always come before a mode's name.
      const std::string& name = modes[id].name;
      if (name != "time" && name != "distance" && !name.starts_with("enemies"))
        list.terms.push_back({name, {.value = id.raw}});
    }
    list.add_fixed_names();
    list.add_rows("cooldown.", Variable::cooldown, abilities);
    list.add_rows("charges.", Variable::charges, abilities);
    list.add_rows("buff.", Variable::buff, buffs);
    list.add_rows("buff_left.", Variable::buff_left, buffs);
    list.add_rows("passive.", Variable::passive, passives);
    list.add_rows("is.", Variable::tag, tags);
    list.add_rows("", Variable::stat, stats);
    for (const StatId id : stats.ids()) list.add(stats[id].name, Variable::stat, id.raw);
    for (const DamageTypeId id : damage_types.ids())
      list.add("hit.type." + damage_types[id].name, Variable::hit_type, id.raw);
    for (const TagId id : tags.ids()) {
      list.add("enemies." + tags[id].name, Variable::count_of_enemies, id.raw);
      list.add("allies." + tags[id].name, Variable::count_of_allies, id.raw);
      list.add("actors." + tags[id].name, Variable::count_of_all, id.raw);
    }
    vocabulary_.emplace(std::move(list.terms), tables_);
  });
  return *vocabulary_;  // NOLINT(bugprone-unchecked-optional-access): set just above.
}

bool is_reserved_name(std::string_view name) {
  static const Vocabulary fixed = [] {
    TermList list{false};
    list.add_fixed_names();
    for (const char* const word : {"true", "false", "and", "or", "not"}) list.terms.push_back({word});
    return Vocabulary{std::move(list.terms)};
  }();
  return fixed.find(name) != nullptr || fixed.find("self." + std::string{name}) != nullptr;
}

}  // namespace spar
