// Words on the floor that keep their size at any zoom, and never cover each other.
#pragma once

#include "paint/canvas.hpp"

namespace spar::viewer {

class Labels {
 public:
  explicit Labels(const Canvas& world) : world_(world) {}

  // Frames are in the world's pixels. Labels keep off these where they can.
  void keep_off(const Frame& body);
  // Above or below the frame. It is left out if earlier ones leave it no room.
  void add(const Frame& beside, std::string text, ImU32 ink, float size = 15, bool prefers_above = false);
  // They go on top of all that has been painted so far.
  void paint() const;

 private:
  struct Label {
    Frame frame;
    Point anchor;
    std::string text;
    ImU32 ink;
  };

  const Canvas& world_;
  std::vector<Frame> bodies_;
  std::vector<Label> placed_;
};

}  // namespace spar::viewer
