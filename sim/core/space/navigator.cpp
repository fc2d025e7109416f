#include "core/space/navigator.hpp"

#include <algorithm>
#include <functional>

namespace spar {
namespace {

constexpr Length kNoWay{INT64_MAX / 2};
constexpr Length kClearance = pixels(1) / 16;  // More than a line test can be out by.

// A shortest path never turns at a corner that it would run straight into.
bool grazes(bool falls, Vec way) {
  if (magnitude(way.x) <= kClearance * 2 || magnitude(way.y) <= kClearance * 2) return true;
  return ((way.x.raw > 0) == (way.y.raw > 0)) != falls;
}

}  // namespace

std::optional<Vec> Navigator::next_stop(const Doors& doors, Vec body, Vec from, Vec goal) {
  if (Terrain{plan_, doors, body}.is_clear(from, goal)) return goal;
  // On a large floor it looks nearby first. A way that is found within the horizon is the one that all of it would
  // give.
  constexpr std::size_t kFewCorners = 500;
  const std::vector<Corner>& corners = graph_for(body).corners;
  for (Length horizon = pixels(128);; horizon = horizon * 3 / 2) {
    if (horizon < length_of(goal - from)) continue;
    const auto is_near = [&](const Corner& corner) { return length_of(corner.pos - goal) <= horizon; };
    const bool sees_all = corners.size() <= kFewCorners || std::ranges::all_of(corners, is_near);
    const std::optional<Vec> stop = best_corner(field_for(doors, body, goal, sees_all ? kNoWay : horizon), from);
    if (stop || sees_all) return stop;
  }
}

std::optional<Vec> Navigator::best_corner(const Field& field, Vec from) {
  const Terrain terrain{plan_, field.doors, field.body};
  const std::vector<Corner>& corners = graph_for(field.body).corners;
  std::vector<std::pair<Length, std::size_t>> options;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    if (field.distances[index] == kNoWay || corners[index].pos == from) continue;
    options.emplace_back(field.distances[index] + length_of(corners[index].pos - from), index);
  }
  // From a corner, the next is always nearer the goal, so a route cannot go round in circles.
  Length here = kNoWay;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    if (corners[index].pos == from) here = std::min(here, field.distances[index]);
  }
  std::ranges::sort(options);
  for (const auto& [length, index] : options) {
    if (length > field.horizon) break;
    if (field.distances[index] < here && terrain.is_clear(from, corners[index].pos)) return corners[index].pos;
  }
  return std::nullopt;
}

std::vector<Vec> Navigator::route(const Doors& doors, Vec body, Vec from, Vec goal) {
  std::vector<Vec> stops;
  while (stops.empty() || stops.back() != goal) {
    const std::optional<Vec> stop = next_stop(doors, body, stops.empty() ? from : stops.back(), goal);
    if (!stop) return {};
    stops.push_back(*stop);
  }
  return stops;
}

Navigator::Graph& Navigator::graph_for(Vec body) {
  if (const auto known = std::ranges::find(graphs_, body, &Graph::body); known != graphs_.end()) return *known;
  const Doors all_open;
  const Terrain terrain{plan_, all_open, body};
  Graph& graph = graphs_.emplace_back(Graph{.body = body});
  const auto add_corners_of = [&](const Box& solid) {
    const Box box = solid.widened_for(body);
    for (const Facing side : {Facing::up_left, Facing::down_right, Facing::down_left, Facing::up_right}) {
      const Vec outwards = direction_of(side);
      const Vec exact{(outwards.x.raw < 0 ? box.low : box.high).x, (outwards.y.raw < 0 ? box.low : box.high).y};
      const Vec clear = exact + outwards / (kOnePixel / kClearance.raw);
      // A gap that fits the body exactly leaves no room for clearance.
      const Vec pos = terrain.blocks(clear) ? exact : clear;
      if (pos == clamped_to_floor(pos) && !terrain.blocks(pos))
        graph.corners.push_back({pos, outwards.x == outwards.y});
    }
  };
  for (const Box& solid : plan_.solids) add_corners_of(solid);
  return graph;
}

const std::vector<Navigator::Link>& Navigator::links_of(Graph& graph, std::size_t corner, Length horizon) const {
  Corner& own = graph.corners[corner];
  if (own.linked_within >= horizon) return own.links;
  const Length known = std::exchange(own.linked_within, horizon);
  const Length reach = std::min(horizon, kFloorEdge * 3) + pixels(1);
  const Doors all_open;
  std::vector<Obstacle> near;
  Terrain{plan_, all_open, graph.body}.gather({own.pos - Vec{reach, reach}, own.pos + Vec{reach, reach}}, near);
  // Most lines are blocked by something close by.
  std::ranges::stable_sort(near, {},
                           [&](const Obstacle& each) { return farness(each.box.nearest_to(own.pos) - own.pos); });
  for (std::size_t index = 0; index < graph.corners.size(); ++index) {
    const Corner& other = graph.corners[index];
    const Vec way = other.pos - own.pos;
    if (index == corner || magnitude(way.x) > reach || magnitude(way.y) > reach || !grazes(own.falls, way) ||
        !grazes(other.falls, way))
      continue;
    const auto blocks = [&](const Obstacle& each) { return line_crosses(own.pos, other.pos, each.box); };
    if ((known.raw > 0 && length_of(way) <= known) || length_of(way) > horizon || std::ranges::any_of(near, blocks))
      continue;
    const auto is_met = [&](const DoorSpec& door) {
      return line_crosses(own.pos, other.pos, door.passage.widened_for(graph.body));
    };
    own.links.push_back({index, length_of(way), std::ranges::any_of(plan_.doors, is_met)});
  }
  return own.links;
}

const Navigator::Field& Navigator::field_for(const Doors& doors, Vec body, Vec goal, Length horizon) {
  constexpr std::size_t kMostKept = 32;
  auto field = std::ranges::find_if(
      fields_, [&](const Field& each) { return each.goal == goal && each.body == body && each.doors == doors; });
  if (field == fields_.end()) {
    if (fields_.size() < kMostKept) fields_.emplace_back();
    field = fields_.end() - 1;
    *field = {.body = body, .goal = goal, .doors = doors};
  }
  if (field->horizon < horizon) {
    field->horizon = horizon;
    measure(*field);
  }
  std::rotate(fields_.begin(), field, field + 1);
  return fields_.front();
}

// Dijkstra's algorithm, outwards from the goal.
void Navigator::measure(Field& field) {
  Graph& graph = graph_for(field.body);
  const Terrain terrain{plan_, field.doors, field.body};
  field.distances.assign(graph.corners.size(), kNoWay);
  std::vector<std::pair<Length, std::size_t>> frontier;
  const auto reach = [&](std::size_t corner, Length distance) {
    field.distances[corner] = distance;
    frontier.emplace_back(distance, corner);
    std::ranges::push_heap(frontier, std::greater{});
  };
  for (std::size_t index = 0; index < graph.corners.size(); ++index) {
    const Vec pos = graph.corners[index].pos;
    if (length_of(pos - field.goal) <= field.horizon && terrain.is_clear(pos, field.goal) && !terrain.blocks(pos))
      reach(index, length_of(pos - field.goal));
  }
  while (!frontier.empty()) {
    std::ranges::pop_heap(frontier, std::greater{});
    const auto [distance, corner] = frontier.back();
    frontier.pop_back();
    if (distance > field.distances[corner]) continue;
    for (const Link& link : links_of(graph, corner, field.horizon)) {
      if (distance + link.length >= field.distances[link.to] || distance + link.length > field.horizon) continue;
      if (!link.meets_door || terrain.is_clear(graph.corners[corner].pos, graph.corners[link.to].pos))
        reach(link.to, distance + link.length);
    }
  }
}

}  // namespace spar
