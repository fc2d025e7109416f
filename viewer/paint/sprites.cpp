#include "paint/sprites.hpp"

#include <cmath>
#include <map>

namespace spar::viewer {
namespace {

// A letter for each pixel; a space is clear.
using Art = std::vector<std::string_view>;
using Inks = std::map<char, ImU32>;

// clang-format off
const std::map<std::string_view, Art>& pixel_icons() {
  static const Art left{"  i", " ii", "iii", " ii", "  i"};
  static const Art right{"i  ", "ii ", "iii", "ii ", "i  "};
  static const std::map<std::string_view, Art> icons{
      {"heart-full", {" ##   ## ",
                      "#rr# #rr#",
                      "#wrr#rrr#",
                      "#rrrrrrr#",
                      " #rrrrr# ",
                      "  #rrr#  ",
                      "   #r#   ",
                      "    #    "}},
      {"heart-half", {" ##   ## ",
                      "#rr# #gg#",
                      "#wrr#ggg#",
                      "#rrrrggg#",
                      " #rrrgg# ",
                      "  #rrg#  ",
                      "   #r#   ",
                      "    #    "}},
      {"sword", {"      ii",
                 "     iii",
                 "    iii ",
                 "i  iii  ",
                 "iiiii   ",
                 " iii    ",
                 " iii    ",
                 "i  ii   "}},
      {"slam", {"   ii   ",
                "   ii   ",
                " iiiiii ",
                "  iiii  ",
                "   ii   ",
                "i      i",
                " i    i ",
                "iiiiiiii"}},
      {"bolt", {"    iii ",
                "   iii  ",
                "  iii   ",
                " iiiiii ",
                "   iii  ",
                "  iii   ",
                " iii    ",
                " i      "}},
      {"blades", {"ii    ii",
                  "iii  iii",
                  " iiiiii ",
                  "  iiii  ",
                  "i iiii i",
                  " iiiiii ",
                  " ii  ii ",
                  "i  ii  i"}},
      {"flame", {"   i    ",
                 "   ii   ",
                 "  iii i ",
                 " iiiiii ",
                 "iiiiiiii",
                 "iii  iii",
                 "iii  iii",
                 " iiiiii "}},
      {"star", {"   ii   ",
                "   ii   ",
                "iiiiiiii",
                " iiiiii ",
                "  iiii  ",
                " iiiiii ",
                " ii  ii ",
                "ii    ii"}},
      {"shield", {"iiiiiiii",
                  "iiiiiiii",
                  "iii  iii",
                  "iii  iii",
                  "iiiiiiii",
                  " iiiiii ",
                  "  iiii  ",
                  "   ii   "}},
      {"fist", {" i i i  ",
                "iiiiiii ",
                "iiiiiii ",
                "iiiiiiii",
                "iiiiiiii",
                "iiiiiii ",
                " iiiii  ",
                " iiiii  "}},
      {"↻", {"   iiii   ",
             " iiiiiiii ",
             " ii    ii ",
             "ii      ii",
             "        ii",
             "        ii",
             "iiii    ii",
             "iii    ii ",
             "iiiiiiiii ",
             "i  iiii   "}},
      {"◄", left},
      {"►", right},
      // The names in the snapshots of older traces.
      {"arrow-left", left},
      {"arrow-right", right},
  };
  return icons;
}

const Art& torso_facing(Facing facing) {
  static const Art front{"  ######  ",
                         " #hhhhhh# ",
                         " #hhhhhh# ",
                         " #hssssh# ",
                         " #s#ss#s# ",
                         " #ssssss# ",
                         "  #ssss#  ",
                         " #cccccc# ",
                         "#cccwwccc#",
                         "#cccccccc#",
                         "#sccccccs#",
                         " #pppppp# "};
  static const Art back{"  ######  ",
                        " #hhhhhh# ",
                        " #hhhhhh# ",
                        " #hhhhhh# ",
                        " #hhhhhh# ",
                        " #shhhhs# ",
                        "  #ssss#  ",
                        " #cccccc# ",
                        "#cccccccc#",
                        "#cccccccc#",
                        "#sccccccs#",
                        " #pppppp# "};
  static const Art side{"  ######  ",
                        " #hhhhhh# ",
                        " #hhhhhhh#",
                        " #hhhsss# ",
                        " #hhss#s# ",
                        " #hssssss#",
                        "  #sssss# ",
                        "  #cccc#  ",
                        " #cccccc# ",
                        " #cccccc# ",
                        " #ccsscc# ",
                        "  #pppp#  "};
  if (facing == Facing::down) return front;
  return direction_of(facing).y.raw < 0 ? back : side;
}

const Art& chair_art() {
  static const Art art{"  ######  ",
                       " #cccccc# ",
                       " #cccccc# ",
                       " #cccccc# ",
                       "##########",
                       "#wwwwwwww#",
                       " ######## ",
                       "    gg    ",
                       " gggggggg ",
                       " #  ##  # "};
  return art;
}
// clang-format on

// `across` and `down` are one pixel's steps along a row and a column, which is how art is mirrored and laid down.
void paint_art(const Canvas& canvas, const Art& art, const Inks& inks, Point centre, Point across, Point down) {
  const float side = std::abs(across.x + across.y);
  const Point first = centre - across * (static_cast<float>(art.front().size() - 1) / 2) -
                      down * (static_cast<float>(art.size() - 1) / 2);
  for (Point start = first; const std::string_view row : art) {
    for (Point spot = start; const char letter : row) {
      if (letter != ' ') canvas.fill(Frame::around(spot, {side, side}), inks.at(letter));
      spot = spot + across;
    }
    start = start + down;
  }
}

}  // namespace

bool paint_pixel_icon(const Canvas& canvas, Point centre, float side, ImU32 ink, std::string_view name) {
  const auto icon = pixel_icons().find(name);
  if (icon == pixel_icons().end()) return false;
  const float alpha = static_cast<float>(ink >> IM_COL32_A_SHIFT) / 255;
  const float pixel =
      std::max(std::floor(side / static_cast<float>(std::max(icon->second.size(), icon->second.front().size()))), 1.0F);
  const Inks inks{{'#', ink_of(0x5a0a14, alpha)},
                  {'r', ink_of(0xf0283c, alpha)},
                  {'w', ink_of(0xffd0d0, alpha)},
                  {'g', ink_of(0x3a2a2e, alpha)},
                  {'i', ink}};
  paint_art(canvas, icon->second, inks, centre, {pixel, 0}, {0, pixel});
  return true;
}

void paint_person(const Canvas& canvas, Point feet, std::uint32_t shirt, std::uint32_t hair, const Pose& pose) {
  constexpr float kPixel = 2;
  const auto ink = [&](std::uint32_t rgb) { return ink_of(pose.flashes ? 0xffffff : rgb, pose.alpha); };
  const Inks inks{{'#', ink_of(0x14121c, pose.alpha)},
                  {'h', ink(hair)},
                  {'s', ink(0xf0c090)},
                  {'c', ink(shirt)},
                  {'w', ink(0xffffff)},
                  {'p', ink(0x39405e)}};
  if (pose.is_down) {
    canvas.fill(Frame::around(feet + Point{13, 0}, {8, 10}), inks.at('p'));
    paint_art(canvas, torso_facing(Facing::down), inks, feet - Point{2, 0}, {0, kPixel}, {kPixel, 0});
    return;
  }
  const Point ahead = direction_of(pose.facing);
  canvas.fill(Frame::around(feet + Point{0, 2}, {18, 6}), ink_of(0x000000, 0.3F * pose.alpha), 3);
  for (const float side : {-1.0F, 1.0F}) {
    const float lift = side * static_cast<float>(pose.stride) > 0 ? kPixel : 0;
    canvas.fill({feet + Point{side * 4 - 2, -4}, {4, 6 - lift}}, inks.at('p'));
    canvas.fill({feet + Point{side * 4 - 2, 2 - lift}, {4, 2}}, inks.at('#'));
  }
  paint_art(canvas, torso_facing(pose.facing), inks, feet - Point{0, 16}, {ahead.x < 0 ? -kPixel : kPixel, 0},
            {0, kPixel});
  if (pose.reach == 0) return;
  const Frame fist = Frame::around(feet - Point{0, 10} + ahead * (6 + pose.reach * 10), {4, 4});
  canvas.fill(fist.grown(1), inks.at('#'));
  canvas.fill(fist, inks.at('s'));
}

void paint_chair(const Canvas& canvas, Point centre) {
  const Inks inks{{'#', ink_of(0x14121c)}, {'c', ink_of(0x3f6fb0)}, {'w', ink_of(0x5b8fd6)}, {'g', ink_of(0x8a8f9c)}};
  paint_art(canvas, chair_art(), inks, centre - Point{0, 2}, {2, 0}, {0, 2});
}

}  // namespace spar::viewer
