#include "play/subjects.hpp"

namespace spar {
namespace {

constexpr std::array<std::string_view, kNames<Subject>.size()> kPrefixes{
    "", "npcs.", "objects.", "rooms.", "doors.", "objectives.", "hud.abilities.", "player.buffs."};

}  // namespace

Subject subject_of(std::string_view path) {
  for (std::size_t index = 1; index < kPrefixes.size(); ++index) {
    if (path.starts_with(kPrefixes[index])) return static_cast<Subject>(index);
  }
  return Subject::nobody;
}

std::string_view prefix_of(Subject subject) { return kPrefixes[index_of(subject)]; }

IdRange<Id<void>> ids_of(const Stage& stage, Subject subject) {
  switch (subject) {
    case Subject::nobody: break;
    case Subject::npc: return {1, stage.cast.count()};
    case Subject::object: return {0, stage.objects.count()};
    case Subject::room: return {0, stage.plan.rooms.count()};
    case Subject::door: return {0, stage.plan.doors.count()};
    case Subject::objective: return {0, stage.objectives.count()};
    case Subject::ability: return {0, static_cast<std::int32_t>(stage.players_kit().abilities.size())};
    case Subject::buff: return {0, stage.rules.buffs.count()};
  }
  return {-1, 0};
}

std::string name_of(const Stage& stage, Subject subject, std::int32_t id) {
  switch (subject) {
    case Subject::object: return stage.objects[{id}].name;
    case Subject::room: return stage.plan.rooms[{id}].name;
    case Subject::door: return stage.plan.doors[{id}].name;
    case Subject::objective: return stage.objectives[{id}].name;
    case Subject::ability:
      return stage.rules.abilities[stage.players_kit().abilities[static_cast<std::size_t>(id)]].name;
    case Subject::buff: return stage.rules.buffs[{id}].name;
    default: return stage.spelt(stage.cast[{id}].name);
  }
}

}  // namespace spar
