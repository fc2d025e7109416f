#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class Viewer : public Project {
 protected:
  Viewer() {
    write(
        "a.yaml",
        "duration: 2s\nnpcs: {guard: {pos: [24, 0], passive: true}}\nscript: [{mode: jab}, {at: 200ms, click: guard}]");
  }
};

// The window's title says where it is, so each input waits for the one before it to show there.
TEST_F(Viewer, TheRealWindowScrubsStepsIsTakenOverAndSaves) {
  write("drive", R"sh(set -e
spar-viewer a.yaml --size 1000x700 &
trap 'kill $!' EXIT
title_becomes() { timeout 60 xdotool search --sync --name "^a.yaml - $1 - spar-viewer"; }
xdotool windowfocus --sync "$(title_becomes 0ms)"
xdotool mousemove 404 592 mousedown 1;  title_becomes '[0-9]{3,4}ms'
xdotool mousemove 695 592;              title_becomes 2000ms
xdotool mouseup 1
xdotool sleep 0.5 key Up;               title_becomes 500ms
xdotool key Left;                       title_becomes 200ms
xdotool key Down shift+Right;           title_becomes 501ms
xdotool key F2;                         title_becomes 'taken over'
xdotool key q keydown a sleep 0.5 keyup a mousemove 500 300 sleep 0.3 click 1 sleep 0.5
xdotool key ctrl+s;                     title_becomes '.*ms - save'
xdotool key Return;                     title_becomes '[0-9]*ms'
)sh");
  must("xvfb-run -a -s '-screen 0 1000x700x24' bash drive");
  const std::string saved = read("a-take.yaml");
  for (const char* const step : {"click: guard", ": Q}", "hold: A", "release: A", "click: [", "expect: {"})
    EXPECT_THAT(saved, HasSubstr(step));
  // The closing `expect` step holds what the window had reached.
  EXPECT_THAT(must("spar run a-take.yaml"), HasSubstr("4 expectations held"));
}

TEST_F(Viewer, OnTheArcadePageAMatchIsPickedPlayedWatchedAndSaved) {
  write("drive", R"sh(set -e
spar-viewer my.career --size 1280x720 &
trap 'kill $!' EXIT
title_becomes() { timeout 60 xdotool search --sync --name "^$1 - spar-viewer"; }
click() { xdotool mousemove $1 $2 sleep 0.4 mousedown 1 sleep 0.4 mouseup 1; }
xdotool windowfocus --sync "$(title_becomes 'The Arcade')"
click 200 300; title_becomes 'The Arcade - Duel, 0 ready'
click 640 290; title_becomes 'The Arcade - Duel, 1 ready'
click 640 402; title_becomes 'The Arcade - Duel, 2 ready'
click 800 518; title_becomes 'The Arcade - .* at Duel, .*'
click 914 686; title_becomes 'Duel: Sable .player. v Basalt .rival. - .*'
xdotool key Home shift+Right; title_becomes 'Duel: Sable .player. v Basalt .rival. - 1ms'
xdotool key Escape; title_becomes 'The Arcade - .*'
)sh");
  must("spar career challenge my.career cage ember zephyr; xvfb-run -a -s '-screen 0 1280x720x24' bash drive");
  EXPECT_THAT(must("spar career show my.career"), HasSubstr("1 played"));
}

TEST_F(Viewer, AScreenshotNeedsNoDisplayAndShowsTheMoment) {
  must(R"(unset DISPLAY WAYLAND_DISPLAY
for at in 400 401 600; do spar-viewer a.yaml --at $((at / 2 * 2)) --size 800x500 --screenshot $at.png; done
cmp 400.png 401.png)");
  EXPECT_THAT(read("400.png"), StartsWith("\x89PNG"));
  EXPECT_TRUE(read("400.png") != read("600.png"));
}

TEST_F(Viewer, WithNoDisplayOrNoOpenGLItSaysWhatToDo) {
  const Output windowed = sh("env -u DISPLAY -u WAYLAND_DISPLAY spar-viewer a.yaml");
  EXPECT_EQ(windowed.exit, 2);
  EXPECT_THAT(windowed.err, HasSubstr("--screenshot"));
  const Output offscreen = sh("__EGL_VENDOR_LIBRARY_FILENAMES=none.json spar-viewer a.yaml --screenshot a.png");
  EXPECT_EQ(offscreen.exit, 2);
  EXPECT_THAT(offscreen.err, HasSubstr("install Mesa"));
}

}  // namespace
}  // namespace spar
