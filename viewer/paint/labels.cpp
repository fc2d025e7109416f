#include "paint/labels.hpp"

#include <cmath>

#include "text/escape.hpp"

namespace spar::viewer {

void Labels::keep_off(const Frame& body) {
  bodies_.emplace_back(world_.to_screen(body.corner), body.size * world_.scale);
}

void Labels::add(const Frame& beside, std::string text, ImU32 ink, float size, bool prefers_above) {
  if (!world_.shows(beside)) return;
  text = printable(text);
  const Point centre = world_.to_screen(beside.centre());
  const Point extent{Typeface::width(text, size) + 4, size};
  const float edge = beside.size.y * world_.scale / 2;
  for (const bool minds_bodies : {true, false}) {
    for (const float lines : {1.0F, -1.0F, 2.0F, -2.0F, 3.0F, -3.0F}) {
      const float way = (lines > 0) == prefers_above ? -1 : 1;
      const Frame frame =
          Frame::around(centre + Point{0, way * (edge + (std::abs(lines) - 0.5F) * (size + 1) + 3)}, extent);
      if (std::ranges::any_of(placed_, [&](const Label& other) { return other.frame.overlaps(frame); })) continue;
      if (minds_bodies && std::ranges::any_of(bodies_, [&](const Frame& body) { return body.overlaps(frame); }))
        continue;
      placed_.push_back({frame, centre + Point{0, way * edge}, std::move(text), ink});
      return;
    }
  }
}

void Labels::paint() const {
  const Canvas screen{world_.list, world_.typeface};
  for (const Label& each : placed_)
    screen.line(each.anchor, {each.anchor.x, std::clamp(each.anchor.y, each.frame.corner.y, each.frame.far_corner().y)},
                ink_of(0xc8ccd8, 0.5F));
  for (const Label& each : placed_) {
    screen.fill(each.frame, ink_of(0x0b0c12, 0.75F));
    screen.typeface.draw(screen.list, {std::round(each.frame.corner.x + 2), std::round(each.frame.corner.y)},
                         each.frame.size.y, each.ink, each.text);
  }
}

}  // namespace spar::viewer
