#include "core/adventure/guidance.hpp"

namespace spar {

SPAR_COLD void notice(Fight& fight, Occasion trigger, std::int32_t subject) {
  const Rules& rules = fight.stage.rules;
  State& state = fight.state;
  for (const ObjectiveId id : state.objectives.ids()) {
    const Objective& objective = fight.stage.objectives[id];
    if (state.objectives[id].is_done || objective.trigger != trigger || objective.subject != subject) continue;
    state.objectives[id].is_done = true;
    fight.record({.kind = EventKind::objective, .actor = kPlayer, .subject = id.raw});
  }
  for (const CueId id : rules.cues.ids()) {
    if (rules.cues[id].when != trigger) continue;
    const bool is_prompt = !rules.cues[id].prompt.empty();
    if (is_prompt && std::ranges::count(state.ui.prompted, id) > 0) continue;
    if (is_prompt) {
      state.ui.prompted.push_back(id);
      state.ui.prompted_at = fight.now();
    }
    fight.record({.kind = is_prompt ? EventKind::prompt : EventKind::sound, .actor = kPlayer, .subject = id.raw});
  }
}

SPAR_COLD void show_number(Fight& fight, ActorId over, Health amount) {
  constexpr std::size_t kMostShown = 32;
  if (!fight.stage.rules.hud.damage_numbers) return;
  std::vector<DamageNumber>& numbers = fight.state.ui.numbers;
  std::erase_if(numbers, [&](const DamageNumber& each) { return fight.now() >= each.since + kNumberLifetime; });
  if (numbers.size() < kMostShown) numbers.push_back({whole_pixels(fight.state.actors[over].pos), amount, fight.now()});
}

SPAR_COLD void track_room(Fight& fight) {
  const RoomId guess = fight.takes_shortcuts() ? fight.state.room : RoomId{};
  const RoomId room = fight.room_finder.room_at(fight.state.actors[kPlayer].pos, guess);
  if (std::exchange(fight.state.room, room) == room) return;
  fight.record({.kind = EventKind::entered, .actor = kPlayer, .subject = room.raw});
  notice(fight, Occasion::enter, room.raw);
}

ObjectiveId current_objective(const State& state) {
  for (const ObjectiveId id : state.objectives.ids()) {
    if (!state.objectives[id].is_done) return id;
  }
  return {};
}

}  // namespace spar
