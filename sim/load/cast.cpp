#include "load/cast.hpp"

#include <fmt/core.h>

#include "load/composites.hpp"
#include "load/kit_forms.hpp"
#include "load/plan_forms.hpp"

namespace spar {
namespace {

bool takes_no_time(const Ability& ability) { return ability.cooldown + ability.windup + ability.recovery == 0_ms; }

}  // namespace

Cast::Cast(Stage& stage, SourcePtr file, Problems& problems)
    : stage_(stage), file_(std::move(file)), problems_(problems) {
  for (const ItemId id : stage.rules.items.ids()) items_.emplace(stage.rules.items[id].name, id);
}

// A group stands in a square of cells around its position; each fight moves each member within its cell.
void Cast::add_actors(const ActorDraft& draft) {
  closed_doors_.clear();
  for (const DoorSpec& door : stage_.plan.doors) closed_doors_.add({.is_open = door.starts_open});
  const std::int32_t count = draft.count.value_or(1);
  if (stage_.actors.count() + count > kMostActors + 1) {
    throw BadValue(fmt::format("the scenario is over the limit of {} actors", with_commas(kMostActors)));
  }
  std::int32_t columns = 1;
  while (columns * columns < count) ++columns;
  const std::int32_t rows = (count + columns - 1) / columns;
  for (std::int32_t member = 0; member < count; ++member) {
    ActorSpec spec = draft.spec;
    spec.name = draft.count ? fmt::format("{}_{}", draft.name, member + 1) : draft.name;
    if (draft.count) {
      if (!spec.label.empty()) spec.label += fmt::format(" {}", member + 1);
      const Vec cell{draft.spread * (member % columns * 2 - columns + 1),
                     draft.spread * (member / columns * 2 - rows + 1)};
      const auto slack = [&](Length side) {
        return pixels(std::max<std::int64_t>((draft.spread - side).raw / kOnePixel / 2, 0));
      };
      spec.pos = clamped_to_floor(spec.pos + cell / 2);
      spec.scatter = {slack(spec.box.x), slack(spec.box.y)};
    }
    add_actor(draft, std::move(spec));
  }
}

void Cast::add_actor(const ActorDraft& draft, ActorSpec spec) {
  require_free_floor(stage_, closed_doors_, spec.pos, spec.box);
  claim_name(spec.name, {.actor = {stage_.actors.count()}});
  add_slots(draft, spec);
  const ActorId id = stage_.actors.add(std::move(spec));
  if (draft.policy) stage_.actors[id].policy = bind_policy(*draft.policy, id);
}

void Cast::add_slots(const ActorDraft& draft, ActorSpec& spec) {
  const Rules& rules = stage_.rules;
  const Kit& kit = rules.kits[spec.kit];
  spec.first_slot = stage_.slots.count();
  for (const AbilityId ability : kit.abilities) {
    const auto mode = std::ranges::find_if(kit.modes, [&](ModeId id) { return rules.modes[id].ability == ability; });
    const SlotId slot = stage_.slots.add({.ability = ability,
                                          .mode = mode == kit.modes.end() ? ModeId{} : *mode,
                                          .next_in_group = {stage_.slots.count()},
                                          .damage = rules.abilities[ability].damage});
    const std::string& group = rules.abilities[ability].group;
    for (const SlotId earlier : IdRange<SlotId>{spec.first_slot, slot.raw}) {
      if (group.empty() || stage_.ability_in(earlier).group != group) continue;
      std::swap(stage_.slots[earlier].next_in_group, stage_.slots[slot].next_in_group);
      break;
    }
  }
  spec.last_slot = stage_.slots.count();
  if (draft.damage && !kit.abilities.empty()) stage_.slots[{spec.first_slot}].damage = *draft.damage;
}

Policy Cast::bind_policy(const PolicyDraft& draft, ActorId id) {
  const Kit& kit = stage_.kit_of(id);
  std::vector<PriorityDraft> entries = draft.priorities;
  if (entries.empty()) {
    for (const AbilityId ability : kit.abilities) entries.push_back({.ability = ability, .place = draft.place});
  }
  Policy policy = draft.habits;
  policy.first_tally = priorities_;
  for (const PriorityDraft& entry : entries) {
    if (!entry.ability) continue;
    const Ability& ability = stage_.rules.abilities[entry.ability];
    const SlotId slot = stage_.slot_of(id, entry.ability);
    const Place& place = entry.place.source == draft.place.source ? entry.place : draft.place;
    if (!slot) {
      problems_.add(place, fmt::format("the policy uses {}, which the kit {} does not have", ticked(ability.name),
                                       ticked(kit.name)));
    } else if (takes_no_time(ability) && policy.reaction.high == 0_ms) {
      problems_.add(place,
                    fmt::format("the policy would loop without time passing: {} has no cooldown, windup or recovery",
                                ticked(ability.name)),
                    "give the ability one of them, or the policy a reaction");
    }
    policy.priorities.push_back({.ability = entry.ability,
                                 .slot = slot,
                                 .when = entry.when,
                                 .wait = entry.wait,
                                 .line = place.source == file_ ? place.line : 0,
                                 .hold = entry.hold});
    ++priorities_;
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
  for (const ActorId npc : stage_.npcs()) {
    for (const ItemId id : stage_.actors[npc].items) {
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

std::optional<Aim> Cast::find(const std::string& name) const {
  const auto found = names_.find(name);
  return found == names_.end() ? std::nullopt : std::optional{found->second};
}

ActorId Cast::npc(const std::string& name) const {
  const ActorId id = find(name).value_or(Aim{}).actor;
  if (id && id != kPlayer) return id;
  const std::vector<std::string> actors = actor_names();
  throw unknown_name("NPC", name, {actors.begin() + 1, actors.end()});
}

std::vector<std::string> Cast::actor_names() const { return names_in(stage_.actors); }
std::vector<std::string> Cast::object_names() const { return names_in(stage_.objects); }

void Cast::claim_name(const std::string& name, Aim aim) {
  if (!names_.emplace(name, aim).second) {
    throw BadValue(fmt::format("the id {} is taken", ticked(name)),
                   "the player, NPCs, objects and doors share one set of ids");
  }
}

}  // namespace spar
