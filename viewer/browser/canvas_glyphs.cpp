// In a page, a canvas draws the glyphs that the pixel font lacks.
#include <fmt/format.h>

#include <cmath>

#include "dom.hpp"
#include "paint/glyph_bitmap.hpp"

namespace spar::viewer {

GlyphBitmap glyph_bitmap(std::string_view cluster, bool wants_colour) {
  using dom::val;
  constexpr int kEmojiSize = 96;
  const std::string text{cluster};
  const std::string font =
      wants_colour ? fmt::format("{}px 'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji'", kEmojiSize)
                   : fmt::format("{}px monospace", kLetterSize);
  val canvas = dom::new_element("canvas");
  val pen = canvas.call<val>("getContext", val{"2d"});
  pen.set("font", font);
  const val metrics = pen.call<val>("measureText", text);
  const auto measured = [&](const char* name) { return static_cast<int>(std::ceil(metrics[name].as<double>())); };
  const int baseline = wants_colour ? measured("actualBoundingBoxAscent") : kLetterBaseline;
  const int height = wants_colour ? std::max(baseline + measured("actualBoundingBoxDescent"), 1) : kLetterCell;
  const int width = std::max(measured("width"), 1);

  // A new size resets the pen.
  canvas.set("width", width);
  canvas.set("height", height);
  pen.set("font", font);
  pen.set("fillStyle", val{"white"});
  pen.call<void>("fillText", text, 0, baseline);
  return {width, height, wants_colour,
          emscripten::convertJSArrayToNumberVector<std::uint8_t>(
              pen.call<val>("getImageData", 0, 0, width, height)["data"])};
}

}  // namespace spar::viewer
