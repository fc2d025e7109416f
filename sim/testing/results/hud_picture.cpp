#include "results/hud_picture.hpp"

#include <fmt/format.h>

#include "hud/colour.hpp"
#include "replay/inspection.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

std::string paint(Colour colour) { return colour == Colour{} ? "none" : to_hex(colour); }

std::string svg_box(const Rect& rect, std::string_view attributes) {
  return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" {}/>)", rect.x, rect.y, std::max(rect.width, 0),
                     std::max(rect.height, 0), attributes);
}

std::string svg_words(const Rect& rect, std::int32_t size, std::string_view ink, std::string_view words) {
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)", rect.centre().x, rect.centre().y,
                     size, ink, markup_escaped(printable(words)));
}

// The viewer has sprites for the icons that are not emoji. Here a heart is a sign, and any other is its name.
std::string svg_icon(const Element& element, std::string_view ink) {
  const std::int32_t side = std::min(element.rect.width, element.rect.height) * element.scale / 100;
  if (element.icon.starts_with("heart-")) {
    const bool is_full = element.icon == "heart-full";
    const std::string svg = svg_words(element.rect, side * 5 / 4, is_full ? "#e8384f" : "#666666", "♥");
    return element.icon == "heart-half" ? svg + svg_words(element.rect, side / 2, "#ffffff", "½") : svg;
  }
  return is_ascii(element.icon) ? svg_words(element.rect, 10, ink, element.icon)
                                : svg_words(element.rect, side * 2 / 3, ink, element.icon);
}

std::string svg_element(const Element& element) {
  const std::string ink = element.ink == Colour{} ? "#ffffff" : to_hex(element.ink);
  std::string svg = fmt::format(R"(<g opacity="{}%"><title>{}</title>)", element.opacity,
                                markup_escaped(printable(element.id + " " + element.value)));
  svg += svg_box(element.rect, fmt::format(R"(fill="{}" stroke="{}" stroke-width="{}")",
                                           paint(element.gradient.empty() ? element.fill : element.gradient.front()),
                                           paint(element.border), kBorderWidth));
  Rect part = element.rect;
  part.width = static_cast<std::int32_t>(std::int64_t{part.width} * element.progress / 100);
  if (element.progress > 0) svg += svg_box(part, fmt::format(R"(fill="{}")", ink));
  if (!element.icon.empty()) svg += svg_icon(element, ink);
  if (!element.text.empty()) svg += svg_words(element.rect, element.font, ink, element.text);
  return svg + "</g>\n";
}

Element part_to_show(const HudChange& change) {
  if (const std::optional<Element> area =
          change.before ? area_of_difference(*change.before, change.after) : std::nullopt)
    return *area;
  std::optional<Rect> all;
  for (const Element& element : change.after.elements) {
    if (!element.in_world) all = all.value_or(element.rect).joined_with(element.rect);
  }
  return {.rect = all.value_or(Rect{0, 0, change.after.viewport.x, change.after.viewport.y})};
}

bool differs_in(const HudChange& change, const Element& element) {
  const std::string line = " " + word_or_quoted(element.id) + " ";
  return change.before &&
         (change.lines.find("-" + line) != std::string::npos || change.lines.find("+" + line) != std::string::npos);
}

}  // namespace

std::string hud_picture(const HudChange& change, const Hud& side) {
  const Element part = part_to_show(change);
  const std::int32_t across = std::max((360 - part.rect.width) / 2, 24);
  const Rect view{part.rect.x - across, part.rect.y - 24, part.rect.width + 2 * across, part.rect.height + 48};
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" style="max-height: 400px" viewBox="{} {} {} {}" width="{}" font-family="monospace" text-anchor="middle" dominant-baseline="central">)",
      view.x, view.y, view.width, view.height, std::max(view.width, 540));
  svg += svg_box(view, R"(fill="#2c3142")");
  std::string frames;
  for (const Element& element : side.elements) {
    if (element.in_world != part.in_world || !element.rect.overlaps(view)) continue;
    svg += svg_element(element);
    if (differs_in(change, element))
      frames += svg_box(element.rect, R"(fill="none" stroke="#ffd33d" stroke-dasharray="4 3")");
  }
  return svg + frames + "</svg>\n";
}

}  // namespace spar
