// What the player's clicks and the interact key do in the world.
#pragma once

#include <optional>

#include "core/model/fight.hpp"

namespace spar {

// Something in the world, or a bare point on the floor.
struct Aim {
  ActorId actor;
  ObjectId object;
  Vec point;
  DoorId door;
  SPAR_FIELDS(Aim, actor, object, point, door);
};

Vec position_of(const Fight& fight, const Aim& aim);

// Presses the abilities that the key or the mouse button is bound to. False if there are none.
bool press_bound_abilities(Fight& fight, Key key, const std::optional<Aim>& aim);

void click_world(Fight& fight, Aim aim);
void press_interact(Fight& fight, Key key);

// Click-to-move, in any mode. Stops short of an actor or an object.
void move_player_to(Fight& fight, Aim aim);
void turn_player(Fight& fight, Facing facing);

}  // namespace spar
