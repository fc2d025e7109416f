// What the player's clicks and the interact key do in the world.
#pragma once

#include "core/fight.hpp"

namespace spar {

// Something in the world, or a bare point on the floor.
struct Aim {
  ActorId actor;
  ObjectId object;
  Vec point;
  SPAR_FIELDS(Aim, actor, object, point);
};

void click_world(Fight& fight, Aim aim);
void press_interact(Fight& fight);

// Click-to-move, in any mode. Stops short of an actor or an object.
void move_player_to(Fight& fight, Aim aim);
void turn_player(Fight& fight, Facing facing);

}  // namespace spar
