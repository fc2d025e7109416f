#include "core/combat/joining.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/knockouts.hpp"
#include "core/combat/statuses.hpp"
#include "core/combat/triggers.hpp"

namespace spar {
namespace {

void add_slots(Fight& fight, ActorId id) {
  State& state = fight.state;
  const std::int32_t first = state.slots.count();
  for (const AbilityId ability : fight.stage.kit_of(state.actors[id]).abilities) {
    const SlotId slot = state.slots.add({
        .ability = ability,
        .account = state.ledger.accounts.add({.owner = id, .topic = {SubjectKind::ability, ability.raw}}),
        .next_in_group = {state.slots.count()},
        .period = fight.stage.rules.abilities[ability].cooldown.fixed,
    });
    const std::string& group = fight.ability_in(slot).group;
    for (const SlotId earlier : IdRange<SlotId>{first, slot.raw}) {
      if (group.empty() || fight.ability_in(earlier).group != group) continue;
      std::swap(state.slots[earlier].next_in_group, state.slots[slot].next_in_group);
      break;
    }
  }
  state.actors[id].slots = {first, state.slots.count()};
}

// Any one teammate has all that the team shares.
void take_shared_passives(Fight& fight, ActorId id) {
  const Table<ActorId, Actor>& actors = fight.state.actors;
  const auto teammate = std::ranges::find(actors, actors[id].team, &Actor::team);
  if (&*teammate == &actors[id]) return;
  for (const Status& status : teammate->statuses) {
    if (status.kind == StatusKind::passive && fight.stage.rules.passives[{status.index}].is_shared)
      give_lasting(fight, id, StatusKind::passive, status.index, status.stacks, status.source);
  }
}

void give_passives(Fight& fight, ActorId id) {
  const Archetype& archetype = fight.archetype_of(id);
  const Rules& rules = fight.stage.rules;
  if (rules.kits[archetype.kit].traits != Traits{}) give_lasting(fight, id, StatusKind::kit, archetype.kit.raw, 1, id);
  if (!rules.passives.empty()) take_shared_passives(fight, id);
  for (const auto [passive, stacks] : archetype.passives) {
    const IdRange<ActorId> reached =
        rules.passives[passive].is_shared ? fight.state.actors.ids() : IdRange<ActorId>{id.raw, id.raw + 1};
    for (const ActorId bearer : reached) {
      if (fight.state.actors[bearer].team == fight.state.actors[id].team)
        give_lasting(fight, bearer, StatusKind::passive, passive.raw, stacks, id);
    }
  }
}

// They go round their owner by the golden angle, so that no two in a row land on one spot.
std::optional<Vec> spot_for_summon(const Fight& fight, const Result& result, std::int32_t number) {
  const Vec box = fight.stage.rules.kits[result.effect->kit].box;
  const Terrain terrain = fight.terrain_for(box);
  const std::vector<Vec> free = terrain.free_spots_near(result.cause.place, pixels(200));
  if (free.empty()) return std::nullopt;
  if (result.effect->from && result.count == 1) return free.front();
  const Vec clear = (box + fight.state.actors[result.recipient].box) / 2;
  return terrain.furthest_towards(
      free.front(), clamped_to_floor(free.front() + on_circle(length_of(clear), std::int64_t{number - 1} * 55, 144)));
}

// The oldest go, to make room.
void keep_to_most(Fight& fight, ActorId owner, ArchetypeId archetype, std::int32_t most) {
  for (ActorId id{fight.state.actors.count() - 1}; id; --id.raw) {
    const Actor& actor = fight.state.actors[id];
    if (actor.owner == owner && actor.name.archetype == archetype && actor.stands() && most-- <= 0) vanish(fight, id);
  }
}

}  // namespace

SPAR_COLD ActorId add_actor(Fight& fight, const Entrant& entrant, const Where& blamed, ActorId owner) {
  State& state = fight.state;
  if (state.actors.count() > kMostActors) {
    blamed.blame("at " + std::to_string(fight.now().raw) + "ms, this " + (owner ? "summon" : "wave") +
                     " takes the fight over the limit of 10,000 actors",
                 "those who have fallen or gone count too");
  }
  const Archetype& archetype = fight.stage.archetypes[entrant.name.archetype];
  const Actor* const summoner = owner ? &state.actors[owner] : nullptr;
  fight.count_uptime();
  const ActorId id = state.actors.add({
      .pos = entrant.pos,
      .box = fight.stage.rules.kits[archetype.kit].box,
      .facing = summoner != nullptr ? summoner->facing : archetype.facing,
      .hostile = summoner != nullptr ? summoner->team != kHomeTeam : archetype.hostile,
      .hidden = archetype.hidden,
      .team = summoner != nullptr ? summoner->team : archetype.team,
      .name = entrant.name,
      .controller = archetype.controller,
      .policy = {.idling_since = fight.now(),
                 .first_tally = static_cast<std::int32_t>(state.ledger.priority_uses.size())},
      .home = entrant.pos,
      .owner = owner,
  });
  state.stats.resize(state.stats.size() + fight.stage.stat_order.size());
  state.ledger.priority_uses.resize(state.ledger.priority_uses.size() + archetype.policy.priorities.size());
  if (fight.has_frames) state.walkers.add({});
  fight.enrol(id);
  add_slots(fight, id);
  give_passives(fight, id);
  if (fight.hooks.on_join != nullptr) fight.hooks.on_join(fight, id);
  fight.mark_stale(id);
  fight.announce(kSceneChange | kCensusChange);
  fight.agenda.newcomers = fight.agenda.outcome = true;
  return id;
}

Vec scattered_start(const Stage& stage, const State& state, ActorId id, const Entrant& entrant) {
  if (entrant.scatter == Vec{}) return entrant.pos;
  const Pixel most = whole_pixels(entrant.scatter);
  const std::int32_t across = state.dice.roll(id, Purpose::spread, 0).between(-most.x, most.x);
  const std::int32_t down = state.dice.roll(id, Purpose::spread, 1).between(-most.y, most.y);
  return Terrain{stage.plan, state.doors, state.actors[id].box}.furthest_towards(
      entrant.pos, clamped_to_floor(entrant.pos + point(across, down)));
}

SPAR_COLD void start_newcomers(Fight& fight) {
  fight.agenda.newcomers = false;
  for (const ActorId id : fight.state.actors.ids()) {
    Actor& actor = fight.state.actors[id];
    if (actor.has_started || actor.hidden) continue;
    actor.has_started = true;
    for (const SlotId slot : actor.slots) {
      if (fight.ability_in(slot).starts_on_cooldown) start_on_cooldown(fight, id, slot);
    }
    raise(fight, SignalKind::start, id, actor.owner);
    if (actor.hears.has(SignalKind::touch)) fight.agenda.touches = kWakeNow;
    if (actor.hears.raw != 0) fight.mark_stale(id);
  }
}

void summon(Fight& fight, const Result& result) {
  const Effect& effect = *result.effect;
  const ArchetypeId archetype = fight.stage.summons[effect.kit];
  const ActorId owner = result.cause.doer;
  fight.state.summoned.resize(fight.stage.summons.size());
  for (std::int32_t left = result.count; left > 0; --left) {
    const std::int32_t number = fight.state.summoned[effect.kit] + 1;
    const std::optional<Vec> spot = spot_for_summon(fight, result, number);
    if (!spot) break;
    fight.state.summoned[effect.kit] = number;
    const ActorId id = add_actor(fight, {{archetype, fight.stage.archetypes[archetype].numbers_taken + number}, *spot},
                                 effect.where, owner);
    Actor& actor = fight.state.actors[id];
    actor.own_bases = fight.pending.summons[result.made];
    if (result.length != kNever) actor.vanishes = fight.now() + result.length;
    schedule(fight.agenda.statuses, actor.vanishes);
    fight.record({.kind = EventKind::summoned, .actor = owner, .target = id, .pos = whole_pixels(*spot)});
  }
  if (result.most > 0) keep_to_most(fight, owner, archetype, result.most);
}

void vanish(Fight& fight, ActorId id) {
  if (!fight.state.actors[id].stands()) return;
  fight.count_uptime();
  fight.state.actors[id].hidden = true;
  fight.record({.kind = EventKind::vanished, .actor = id});
  take_out(fight, id);
}

}  // namespace spar
