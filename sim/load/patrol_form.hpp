// An NPC's `patrol`: a list of waypoints, or a record that has one.
#pragma once

#include "core/model/stage.hpp"
#include "load/form.hpp"

namespace spar {

struct PatrolCodec {
  const Stage& stage;
  Vec corner;  // What the waypoints count from.
  Vec body;

  void read(const Node& node, Patrol& patrol, Problems& problems) const;
  static Description describe(const Patrol& /*patrol*/) { return {}; }
};

}  // namespace spar
