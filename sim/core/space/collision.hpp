// Boxes against walls, furniture and closed doors. Every move is swept, so nothing tunnels at any speed.
#pragma once

#include <optional>
#include <span>

#include "core/space/box_tree.hpp"

namespace spar {

// A box that is in the way, already widened for the body that moves.
struct Obstacle {
  Box box;
  ActorId body;  // None for a solid.
};

struct Slide {
  Vec to;
  bool met_solid = false;
  const Obstacle* in_front = nullptr;  // What cut the move short along its longer axis.
};

// Along the step's longer axis, then along the other. An obstacle that `from` is inside does not stop it.
Slide slide_past(std::span<const Obstacle> obstacles, Vec from, Vec step);

// Whether the line passes through the box's inside, to 1/256 px.
bool line_crosses(Vec from, Vec to, const Box& box);

// Where a moving point first meets a box.
struct Contact {
  static constexpr std::int64_t kWholeStep = std::int64_t{1} << 20;
  std::int64_t share = kWholeStep;  // Of the step.
  Vec at;
  bool meets_side = false;  // Its left or its right, and not its top or its bottom.
};

// None if the step stays out of the box's inside. A point that starts inside meets it at once.
std::optional<Contact> first_contact(Vec from, Vec step, const Box& box);

// Whether a square that is turned to face along `heading`, which is one pixel long, overlaps the box.
bool turned_square_touches(Vec centre, Length half_side, Vec heading, const Box& box);

// The solids as one size of body meets them.
class Terrain {
 public:
  // With the plan's `solids_of`, it gives the same answers sooner.
  Terrain(const FloorPlan& plan, const Doors& doors, Vec body, const BoxTree* solids = nullptr)
      : plan_(plan), doors_(doors), body_(body), solids_(solids) {}

  [[nodiscard]] bool blocks(Vec spot) const;
  [[nodiscard]] bool has_solid_in(const Box& area) const;
  [[nodiscard]] bool is_clear(Vec from, Vec to) const;
  // As far as a straight line goes.
  [[nodiscard]] Vec furthest_towards(Vec from, Vec to) const;
  // Free spots beside the solids within `radius` on each axis, nearest first; only the spot itself if that is free.
  [[nodiscard]] std::vector<Vec> free_spots_near(Vec spot, Length radius) const;
  // The spot and those beside solids that are free and within `reach` of it, nearest first. Among them is the nearest
  // of each patch of floor.
  [[nodiscard]] std::vector<Vec> free_spots_within(Vec spot, Length reach) const;
  // Adds the solids that the body could meet while its centre stays in `area`, in no order.
  void gather(const Box& area, std::vector<Obstacle>& found) const;

 private:
  // Among those that overlap the area.
  template <class Test>
  bool any_solid(const Box& area, const Test& test) const;
  [[nodiscard]] bool is_solid(std::int32_t number) const;
  [[nodiscard]] std::vector<Vec> free_spots_in(Vec spot, Length radius) const;

  const FloorPlan& plan_;
  const Doors& doors_;  // Those that it lacks count as open.
  Vec body_;
  const BoxTree* solids_;
};

}  // namespace spar
