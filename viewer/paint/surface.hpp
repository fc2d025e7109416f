// A style's pattern, dither and decoration, over a surface that already has its colour.
#pragma once

#include <functional>

#include "paint/canvas.hpp"

namespace spar::viewer {

// `grain` is the size of one of its pixels. `covers(spot)` says whether a spot of the frame is on the surface.
void paint_texture(const Canvas& canvas, const Frame& frame, const Style& style, float grain, float alpha,
                   const std::function<bool(Point)>& covers = {});

}  // namespace spar::viewer
