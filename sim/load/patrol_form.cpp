#include "load/patrol_form.hpp"

#include "load/composites.hpp"
#include "load/plan_forms.hpp"
#include "load/scalars.hpp"

namespace spar {

void PatrolCodec::read(const Node& node, Patrol& patrol, Problems& problems) const {
  Millis usual_dwell;
  const auto fill_waypoint = [](Form& form, Waypoint& waypoint) {
    form.field("pos", waypoint.pos, position(), "");
    form.field("dwell", waypoint.dwell, duration(), "");
    if (!form.has("pos")) form.reject("", "`pos` is missing");
  };
  const auto waypoints =
      list_of("waypoint", custom(Shape::anything, [&](const Node& given, Waypoint& waypoint, Problems& found) {
                waypoint.dwell = usual_dwell;
                given.is_map() ? record(fill_waypoint).read(given, waypoint, found)
                               : position().read(given, waypoint.pos, found);
                waypoint.pos = clamped_to_floor(waypoint.pos + corner);
                require_free_floor(stage, {}, waypoint.pos, body);
              }));
  const auto fill = [&](Form& form, Patrol& filled) {
    form.field("order", filled.order, kChoice, "");
    form.field("speed", filled.speed, speed(), "");
    form.field("dwell", usual_dwell, duration(), "");
    form.field("waypoints", filled.waypoints, waypoints, "");
    if (!form.has("waypoints")) form.reject("", "a patrol needs `waypoints`");
  };
  patrol.speed = stage.rules.behaviour.stroll_speed;
  node.is_map() ? record(fill).read(node, patrol, problems) : waypoints.read(node, patrol.waypoints, problems);
}

}  // namespace spar
