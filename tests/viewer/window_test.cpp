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

  // Runs the script beside a display. The window's title says where it is, so an input waits for the one before it to
  // show there. A click or a field takes a few frames, which nothing tells of.
  void drive(const std::string& script) const {
    write("drive", R"sh(set -e
export XDG_CONFIG_HOME=$PWD/config
open() { spar-viewer "$@" & trap 'kill $!' EXIT; xdotool windowfocus --sync "$(title_becomes '.*')"; }
title_becomes() { timeout 60 xdotool search --sync --onlyvisible --name "^$1 - spar-viewer"; }
file_appears() { timeout 60 bash -c "until [ -e $1 ]; do sleep 0.1; done"; }
click() { xdotool mousemove $1 $2 sleep 0.4 mousedown 1 sleep 0.4 mouseup 1 sleep 0.4; }
enter() { xdotool sleep 1 type "$1"; xdotool key Return; }
)sh" + script);
    must("xvfb-run -a -s '-noreset -screen 0 1280x800x24' bash drive");
  }
};

TEST_F(Viewer, TheRealWindowScrubsStepsIsTakenOverAndSaves) {
  drive(R"sh(open a.yaml --size 1000x700
xdotool mousemove 404 592 sleep 0.4 mousedown 1; title_becomes 'a.yaml - [0-9]{3,4}ms'
xdotool mousemove 695 592;              title_becomes 'a.yaml - 2000ms'
xdotool mouseup 1
xdotool sleep 0.5 key Up;               title_becomes 'a.yaml - 500ms'
xdotool key Left;                       title_becomes 'a.yaml - 200ms'
xdotool key Down shift+Right;           title_becomes 'a.yaml - 501ms'
xdotool key F2;                         title_becomes 'a.yaml - taken over'
xdotool key q keydown a sleep 0.5 keyup a mousemove 500 300 sleep 0.3 click 1 sleep 0.5
xdotool key ctrl+s;                     title_becomes '.*ms - save'
xdotool key Return;                     title_becomes 'a.yaml - [0-9]*ms'
)sh");
  const std::string saved = read("a-take.yaml");
  for (const char* const step : {"click: guard", ": Q}", "hold: A", "release: A", "click: [", "expect: {"})
    EXPECT_THAT(saved, HasSubstr(step));
  // The closing `expect` step holds what the window had reached.
  EXPECT_THAT(must("spar run a-take.yaml"), HasSubstr("5 expectations held"));
}

TEST_F(Viewer, FromAFailureItsCauseIsOpenedChangedAndSaved) {
  write("red.yaml", read("a.yaml") + "\ninvariants: {unhurt: target.hp == 100}");
  drive(R"sh(open red.yaml --size 1280x720; title_becomes 'red.yaml - 500ms'
click 1000 561;                          title_becomes 'red.yaml - 200ms'  # An event
xdotool key Down;                        title_becomes 'red.yaml - 500ms'
click 1248 122                           # `edit`, beside the hit's base damage
click 1000 100; enter lots; enter 12;    title_becomes '.* - abilities.jab.damage=12'
click 890 100;                           file_appears red-what-if.overrides
xdotool key p; enter 'npcs.guard.hp > 80 and'; enter ' time > 0.7s'; title_becomes 'red.yaml - 701ms - .*'
xdotool key g Home c;                    title_becomes 'red.yaml - 701ms - .*'
click 445 220;                           title_becomes 'red.yaml - 701ms - guard - .*'
xdotool key Escape End e; enter starts
xdotool sleep 1 key Up;                  title_becomes 'red.yaml - 200ms - abilities.*'
)sh");
  EXPECT_THAT(must("spar run a.yaml --overrides red-what-if.overrides"), HasSubstr("for 12 (88 left)"));
}

// The timeline ends where the side panel begins, so the same click on it gives another time once that has been dragged.
TEST_F(Viewer, AtTwiceTheDensityAPanelIsResizedAndStaysSo) {
  drive(R"sh(open a.yaml --size 640x400 --density 2
click 400 560;                           title_becomes 'a.yaml - [0-9]{3}ms'
xdotool mousemove 724 300 sleep 0.4 mousedown 1 sleep 0.4 mousemove 480 300 sleep 0.4 mouseup 1
file_appears config/spar/viewer.json
kill $!; wait $! || true
open a.yaml --size 640x400 --density 2
click 400 560;                           title_becomes 'a.yaml - 1[0-9]{3}ms'
)sh");
  EXPECT_EQ(must("jq .side config/spar/viewer.json"), "0.625\n");
}

// Key 38 stands where a US keyboard has A, and 25 where it has W. Key 47 has M on AZERTY.
TEST_F(Viewer, OnAzertyQIsTheKeyWithQOnItAndZWalksUp) {
  drive(R"sh(setxkbmap fr
open a.yaml --size 800x500
xdotool key F2;                         title_becomes 'a.yaml - taken over'
xdotool key 38 sleep 0.3 key 25 sleep 0.3 key 47 sleep 0.3
xdotool key ctrl+s;                     title_becomes '.*ms - save'
enter keys; xdotool sleep 1 key End  # That name is refused.
enter .yaml;                            title_becomes 'a.yaml - [0-9]*ms'
)sh");
  EXPECT_EQ(must("grep -oE ': [A-Z]}' keys.yaml | uniq | tr -dc A-Z"), "QWM");
}

TEST_F(Viewer, OnTheArcadePageAMatchIsPickedPlayedWatchedAndSaved) {
  must("spar career challenge my.career cage ember zephyr");
  drive(R"sh(open my.career --size 1280x720
click 200 300; title_becomes 'The Arcade - Duel, 0 ready'
click 640 290; title_becomes 'The Arcade - Duel, 1 ready'
click 640 402; title_becomes 'The Arcade - Duel, 2 ready'
click 800 518; title_becomes 'The Arcade - .* at Duel, .*'
click 914 686; title_becomes 'Duel: Sable .player. v Basalt .rival. - .*'
xdotool key Home shift+Right; title_becomes 'Duel: Sable .player. v Basalt .rival. - 1ms'
xdotool key Escape; title_becomes 'The Arcade - .*'
)sh");
  EXPECT_THAT(must("spar career show my.career"), HasSubstr("1 played"));
}

TEST_F(Viewer, AScreenshotNeedsNoDisplayAndShowsTheMoment) {
  must(R"(unset DISPLAY WAYLAND_DISPLAY
for at in 400 401 600; do spar-viewer a.yaml --at $((at / 2 * 2)) --size 800x500 --screenshot $at.png; done
cmp 400.png 401.png)");
  EXPECT_THAT(read("400.png"), StartsWith("\x89PNG"));
  EXPECT_TRUE(read("400.png") != read("600.png"));
}

TEST_F(Viewer, AClipNeedsNoDisplayAndHasAFrameForEach50ms) {
  must("env -u DISPLAY -u WAYLAND_DISPLAY spar-viewer a.yaml --size 480x400 --clip a.gif --from 400ms --to 600ms");
  const std::string gif = read("a.gif");
  EXPECT_THAT(gif, StartsWith("GIF89a\xe0\x01\x90\x01"));
  // A frame starts with how long it is shown: four for 5 hundredths of a second, and then the last for 300.
  EXPECT_EQ(
      must(
          R"(od -An -v -tx1 a.gif | tr -d '\n' | grep -oE '21 f9 04 05 .. .. ff' | uniq -c | awk '{print $1, $7 $6}')"),
      "4 0005\n1 012c\n");
  for (const auto& [options, error] : {std::pair{"--clip a.png", "must end in .gif"},
                                       {"--clip b.gif --from 1s --to 0.5s", "is after"},
                                       {"--clip b.gif --to 3s", "it ends at 2000ms"},
                                       {"--from 1s", "for --clip"},
                                       {"--select gaurd", "did you mean"}})
    EXPECT_THAT(sh(std::string{"spar-viewer a.yaml "} + options).err, HasSubstr(error));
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
