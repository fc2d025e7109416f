#include "load/cast.hpp"

#include <fmt/format.h>

#include <charconv>

#include "load/formula_codec.hpp"
#include "load/kit_forms.hpp"
#include "load/linking.hpp"
#include "load/plan_forms.hpp"

namespace spar {
namespace {

bool takes_no_time(const Ability& ability) {
  return ability.cooldown.is_zero() && ability.windup.is_zero() && ability.recovery.is_zero();
}

// The 3 of `wolf_3`, or 0.
std::int32_t number_after(std::string_view stem, std::string_view name) {
  std::int32_t number = 0;
  if (!name.starts_with(stem) || name.substr(stem.size(), 1) != "_") return 0;
  name.remove_prefix(stem.size() + 1);
  std::from_chars(name.data(), name.data() + name.size(), number);
  return number > 0 && number <= 2 * kMostActors && std::to_string(number) == name ? number : 0;
}

}  // namespace

Archetype archetype_from(const Rules& rules, KitId id) {
  const Kit& kit = rules.kits[id];
  Archetype archetype{.name = kit.name,
                      .kit = id,
                      .team = {1},
                      .controller = kit.is_passive ? Controller::passive : Controller::behaviour,
                      .passives = kit.passives,
                      .aggro = kit.aggro ? *kit.aggro : rules.behaviour.aggro,
                      .mode = kit.modes.empty() ? ModeId{} : kit.modes.front()};
  for (const Stat& stat : rules.stats) archetype.bases.add(stat.base);
  archetype.bases[kMaxHp] = as_any_number(kit.hp);
  archetype.bases[kSpeed] = as_any_number(kit.speed);
  for (const StatFormula& each : kit.stats) archetype.bases[each.stat] = each.value;
  return archetype;
}

Cast::Cast(Stage& stage, const RuleSet& rule_set, SourcePtr file, Problems& problems)
    : stage_(stage), rule_set_(rule_set), file_(std::move(file)), problems_(problems) {
  for (const ItemId id : stage.rules.items.ids()) items_.emplace(stage.rules.items[id].name, id);
}

ArchetypeId Cast::add_archetype(const ActorDraft& draft) {
  Archetype archetype = draft.archetype;
  archetype.name = draft.name;
  if (draft.policy) {
    archetype.controller = Controller::policy;
    archetype.policy = bind_policy(*draft.policy, archetype.kit);
  }
  return stage_.archetypes.add(std::move(archetype));
}

// A group stands in a square of cells around its position; each fight moves each member within its cell.
std::vector<Entrant> Cast::lay_out(const ActorDraft& draft, ArchetypeId archetype) {
  const std::int32_t count = draft.count.value_or(1);
  if (count > kMostActors + 1 - actors_)
    throw BadValue(fmt::format("the scenario is over the limit of {} actors", with_commas(kMostActors)));
  actors_ += count;
  Doors doors;
  for (const DoorSpec& door : stage_.plan.doors) doors.add({.is_open = door.starts_open});
  const Vec box = stage_.rules.kits[draft.archetype.kit].box;
  const auto slack = [&](Length side) {
    return pixels(std::max<std::int64_t>((draft.spread - side).raw / kOnePixel / 2, 0));
  };
  std::int32_t columns = 1;
  while (columns * columns < count) ++columns;
  const std::int32_t rows = (count + columns - 1) / columns;
  std::vector<Entrant> entrants;
  for (std::int32_t member = 0; member < count; ++member) {
    const std::int32_t number = ++numbered_[draft.name];
    Entrant& entrant = entrants.emplace_back(Entrant{{archetype, draft.count || number > 1 ? number : 0}, draft.pos});
    if (draft.count) {
      const Vec cell{draft.spread * (member % columns * 2 - columns + 1),
                     draft.spread * (member / columns * 2 - rows + 1)};
      entrant.pos = clamped_to_floor(draft.pos + cell / 2);
      entrant.scatter = {slack(box.x), slack(box.y)};
    }
    require_free_floor(stage_, doors, entrant.pos, box);
  }
  return entrants;
}

void Cast::add_actors(const ActorDraft& draft, ArchetypeId archetype) {
  for (const Entrant& entrant : lay_out(draft, archetype)) {
    claim_name(stage_.spelt(entrant.name), {.actor = {stage_.cast.count()}});
    stage_.cast.add(entrant);
  }
  // Waves number on from the NPCs of their name, but nobody is a second player.
  if (stage_.cast.size() == 1) numbered_.clear();
}

void Cast::add_to_wave(const ActorDraft& draft, ArchetypeId archetype, Wave& wave) {
  for (const Entrant& entrant : lay_out(draft, archetype)) {
    claim_name(stage_.spelt(entrant.name), {});
    newcomers_.emplace(stage_.spelt(entrant.name), entrant.name);
    wave.entrants.push_back(entrant);
  }
}

void Cast::add_summons() {
  for (const Effect* const effect : summons_in(stage_.rules)) {
    stage_.summons.resize(stage_.rules.kits.size());
    if (stage_.summons[effect->kit]) continue;
    const Kit& kit = stage_.rules.kits[effect->kit];
    ActorDraft draft{kit.name, archetype_from(stage_.rules, effect->kit)};
    draft.archetype.hostile = true;
    if (const PolicyId policy = rule_set_.policies.find(kit.policy)) draft.policy = rule_set_.policies[policy];
    for (const auto& [name, aim] : names_)
      draft.archetype.numbers_taken = std::max(draft.archetype.numbers_taken, number_after(kit.name, name));
    stage_.summons[effect->kit] = add_archetype(draft);
  }
}

Policy Cast::bind_policy(const PolicyDraft& draft, KitId id) {
  const Kit& kit = stage_.rules.kits[id];
  std::vector<PriorityDraft> entries = draft.priorities;
  if (entries.empty()) {
    for (const AbilityId ability : kit.abilities) entries.push_back({{.ability = ability}, draft.place});
  }
  Policy policy = draft.habits;
  for (auto& [entry, written_at] : entries) {
    if (!entry.ability) continue;
    const Ability& ability = stage_.rules.abilities[entry.ability];
    const auto slot = std::ranges::find(kit.abilities, entry.ability);
    const Place& place = written_at.source == draft.place.source ? written_at : draft.place;
    if (slot == kit.abilities.end()) {
      problems_.add(place, fmt::format("the policy uses {}, which the kit {} does not have", ticked(ability.name),
                                       ticked(kit.name)));
    } else if (takes_no_time(ability) &&
               (ability.auto_repeat || (policy.reaction.high == 0_ms && !ability.while_held))) {
      problems_.add(place,
                    fmt::format("the policy would loop without time passing: {} has no cooldown, windup or recovery",
                                ticked(ability.name)),
                    "give the ability one of them, or the policy a reaction");
    }
    entry.slot = static_cast<std::int32_t>(slot - kit.abilities.begin());
    entry.line = place.source == file_ ? place.line : 0;
    policy.priorities.push_back(entry);
  }
  return policy;
}

void Cast::add_object(ObjectSpec object) {
  claim_name(object.name, {.object = {stage_.objects.count()}});
  if (object.kind == ObjectKind::furniture) {
    if (stage_.plan.solids.size() >= kMostSolids)
      throw BadValue("over the limit of 5,000 walls and pieces of furniture");
    stage_.plan.solids.push_back(Box::around(object.pos, object.box));
  }
  stage_.objects.add(std::move(object));
}

void Cast::add_drops() {
  constexpr std::int32_t kMostObjects = 100'000;
  std::unordered_map<std::string, std::int32_t> copies;
  std::vector<Entrant> npcs{stage_.cast.begin() + 1, stage_.cast.end()};
  for (const Wave& wave : stage_.waves) npcs.insert(npcs.end(), wave.entrants.begin(), wave.entrants.end());
  for (const Entrant& npc : npcs) {
    for (const ItemId id : stage_.archetypes[npc.name.archetype].items) {
      if (stage_.objects.count() >= kMostObjects) throw BadValue("NPCs carry more than the limit of 100,000 items");
      const std::string& item_name = stage_.rules.items[id].name;
      std::string name = item_name;
      while (names_.contains(name)) name = fmt::format("{}_{}", item_name, ++copies[item_name] + 1);
      add_object({.name = name, .kind = ObjectKind::item, .item = id, .carried = true});
    }
  }
}

ItemId Cast::item(const std::string& name) {
  require_id(name);
  const auto [entry, is_new] = items_.try_emplace(name);
  if (is_new) entry->second = stage_.rules.items.add(undefined_item(name));
  return entry->second;
}

TeamId Cast::team(const std::string& name) {
  require_id(name);
  if (const TeamId known = stage_.teams.find(name)) return known;
  if (const std::string lower = ascii_lower(name); lower == "player" || lower == "enemies" || lower == "enemy")
    throw BadValue(ticked(name) + " would be a faction of its own", "the usual teams are `player` and `enemies`");
  if (stage_.teams.size() >= kMostTeams) throw BadValue(fmt::format("over the limit of {} teams", kMostTeams));
  return stage_.teams.add({name});
}

std::optional<Aim> Cast::find(const std::string& name) const {
  const auto found = names_.find(name);
  return found == names_.end() || newcomers_.contains(name) ? std::nullopt : std::optional{found->second};
}

std::optional<ActorName> Cast::find_newcomer(const std::string& name) const {
  if (const auto found = newcomers_.find(name); found != newcomers_.end()) return found->second;
  for (const ArchetypeId id : stage_.summons) {
    if (!id) continue;
    const std::int32_t number = number_after(stage_.archetypes[id].name, name);
    if (number > stage_.archetypes[id].numbers_taken) return ActorName{id, number};
  }
  return std::nullopt;
}

ActorId Cast::npc(const std::string& name) const {
  const ActorId id = find(name).value_or(Aim{}).actor;
  if (id && id != kPlayer) return id;
  if (find_newcomer(name)) throw BadValue(ticked(name) + " is not there from the start, so it cannot be named here");
  const std::vector<std::string> actors = actor_names();
  throw unknown_name("NPC", name, {actors.begin() + 1, actors.end()});
}

std::vector<std::string> Cast::actor_names() const {
  std::vector<std::string> names;
  for (const Entrant& entrant : stage_.cast) names.push_back(stage_.spelt(entrant.name));
  for (const Wave& wave : stage_.waves) {
    for (const Entrant& entrant : wave.entrants) names.push_back(stage_.spelt(entrant.name));
  }
  return names;
}

std::vector<std::string> Cast::object_names() const { return names_in(stage_.objects); }

void Cast::claim_all_names() {
  for (const DoorId id : stage_.plan.doors.ids()) claim_name(stage_.plan.doors[id].name, {.door = id});
  for (const ActorId id : stage_.cast.ids()) claim_name(stage_.spelt(stage_.cast[id].name), {.actor = id});
  for (const ObjectId id : stage_.objects.ids()) claim_name(stage_.objects[id].name, {.object = id});
  for (const Wave& wave : stage_.waves) {
    for (const Entrant& entrant : wave.entrants) newcomers_.emplace(stage_.spelt(entrant.name), entrant.name);
  }
}

void Cast::claim_name(const std::string& name, Aim aim) {
  if (!names_.emplace(name, aim).second) {
    throw BadValue(fmt::format("the id {} is taken", ticked(name)),
                   "the player, NPCs, objects and doors share one set of ids");
  }
}

}  // namespace spar
