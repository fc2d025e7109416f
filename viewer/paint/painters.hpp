// What draws a moment of the game. None of these knows a rule or a layout.
#pragma once

#include "paint/labels.hpp"
#include "replay/session.hpp"

namespace spar::viewer {

struct Look {
  bool has_tokens = false;  // For a crowd: each actor is the box that it takes up, with little around it.
  ActorId selected;
};

// Bottom to top.
void paint_floor(const Canvas& world, const Moment& moment, const Look& look);
void paint_zones(const Canvas& world, const Moment& moment);
void paint_attacks(const Canvas& world, const Moment& moment, const Look& look);
void paint_ghosts(const Canvas& world, const Moment& moment);
void paint_bodies(const Canvas& world, const Moment& moment, const Look& look);
void paint_projectiles(const Canvas& world, const Moment& moment);
void paint_aftermath(const Canvas& world, const Moment& moment);
// Those of `other` who are not as they are in `moment`.
void paint_other_side(const Canvas& world, const Moment& moment, const Moment& other, const Look& look, Labels& labels);
void paint_sketch(const Canvas& world, const Sketch& sketch, Millis now, Labels& labels);

// Elements that are `in_world` go on the first canvas, and are left out if there is none.
void paint_hud(const Canvas* world, const Canvas& screen, const Hud& hud);

// The selected actor first, then one of each crew, and the rest only if they are few.
void add_names(const Canvas& world, const Moment& moment, const std::vector<Crew>& crews, const Look& look,
               Labels& labels);
// What each actor has lately lost, added up.
void add_tolls(const Canvas& world, const Moment& moment, Labels& labels);

void paint_token(const Canvas& world, const Moment& moment, ActorId id);
// All that is drawn of an actor's body.
Frame frame_of_body(const Canvas& world, const Actor& actor, const Look& look);
std::uint32_t colour_of_team(TeamId team);
std::uint32_t colour_of_actor(const Stage& stage, const Actor& actor, bool tells_kits_apart);

// `part` of the way out from `centre`.
void paint_area(const Canvas& world, Point centre, Facing facing, Area area, const LastPress& size, float part,
                ImU32 ink);

}  // namespace spar::viewer
