// An animated GIF that loops, made in memory.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/units.hpp"

struct GifFileType;

namespace spar::viewer {

// Rows from the top, each pixel as 0xRRGGBB.
using Picture = std::vector<std::uint32_t>;

class Gif {
 public:
  explicit Gif(Pixel size);
  Gif(const Gif&) = delete;
  Gif& operator=(const Gif&) = delete;
  ~Gif();

  void add(Picture picture, Millis shown_for);
  std::string finish();

 private:
  Pixel size_;
  std::string bytes_;
  GifFileType* file_;
  Picture last_;
};

}  // namespace spar::viewer
