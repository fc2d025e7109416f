// What the `*` of a state path can stand for.
#pragma once

#include "core/model/stage.hpp"

namespace spar {

SPAR_ENUM(Subject, nobody, npc, object, room, door, objective, ability, buff);

// Of a path with `*` in it, such as `npcs.*.hp`.
Subject subject_of(std::string_view path);
// What stands before the `*`.
std::string_view prefix_of(Subject subject);

// An ability's id here is that of the player's slot.
IdRange<Id<void>> ids_of(const Stage& stage, Subject subject);
std::string name_of(const Stage& stage, Subject subject, std::int32_t id);

}  // namespace spar
