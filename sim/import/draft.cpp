#include "import/draft.hpp"

#include <fmt/format.h>

#include "core/space/collision.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace spar {

FlowMap& FlowMap::add(std::string_view key, const std::string& value) {
  body_ += fmt::format("{}{}: {}", body_.empty() ? "" : ", ", key, value);
  return *this;
}

std::string point_text(Vec spot) { return fmt::format("[{}, {}]", format_length(spot.x), format_length(spot.y)); }

std::string id_from(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string id;
  while (!text.empty() && id.size() < kLongest) {
    const std::int32_t letter = take_code_point(text);
    append_code_point(
        id, letter <= ' ' || letter == '.' || letter == '*' || letter == '=' || letter == '<' || is_invisible(letter)
                ? '_'
                : letter);
  }
  return id.empty() || id == "none" ? "unnamed" : id;
}

std::string Draft::claim(std::string_view wanted) {
  const std::string base = id_from(wanted);
  std::string id = base;
  while (!taken_.insert(id).second) id = fmt::format("{}_{}", base, ++copies_[base] + 1);
  return id;
}

void Draft::add(const std::string& section, const std::string& id, const FlowMap& value) {
  sections[section] += fmt::format("  {}: {}\n", yaml_scalar(id), value.text());
}

void Draft::warn(const Place& place, std::string message) {
  constexpr std::size_t kMostWarnings = 200;
  if (warnings.size() < kMostWarnings) warnings.push_back({place, std::move(message)});
}

void Draft::leave_out(const std::string& what, std::int64_t count) {
  if (count > 0) left_out[what] += count;
}

Vec Draft::free_spot(std::size_t room, Vec wanted) const {
  // A little more than any built-in body, so that rounding to whole pixels keeps it free.
  constexpr Vec kBody = point(24, 14);
  const Box& floor = plan.rooms[{static_cast<std::int32_t>(std::ranges::find(order, room) - order.begin())}].floor;
  const Box inside{floor.low + kBody / 2, floor.high - kBody / 2};
  const Doors none;
  const Vec start = inside.nearest_to(layout[room].origin() + wanted);
  for (const Vec spot : Terrain{plan, none, kBody}.free_spots_near(start, pixels(200))) {
    if (inside.nearest_to(spot) == spot)
      return point(whole_pixels(spot.x), whole_pixels(spot.y)) - layout[room].origin();
  }
  throw InputError({rooms[room].node->place, "the room " + ticked(rooms[room].id) + " has no free floor to stand on"});
}

Vec Draft::standing_spot(std::size_t room, Vec wanted, const std::string& who, const Place& place) {
  const Vec spot = free_spot(room, wanted);
  const Box body = Box::around(layout[room].origin() + wanted, point(20, 10));
  const Box& floor = plan.rooms[plan.rooms.find(rooms[room].id)].floor;
  const bool is_on_floor = floor.nearest_to(body.low) == body.low && floor.nearest_to(body.high) == body.high;
  if (is_on_floor && std::ranges::none_of(plan.solids, [&](const Box& solid) { return solid.overlaps(body); }))
    return wanted;
  warn(place,
       fmt::format("{} starts in {} at {} of {}, and is moved to {}", ticked(who), is_on_floor ? "furniture" : "a wall",
                   point_text(wanted), ticked(rooms[room].id), point_text(spot)));
  return spot;
}

}  // namespace spar
