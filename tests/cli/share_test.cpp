// How pages are put together and linked to. tests/shell/shared-page opens a real one in a browser.
#include "support/project.hpp"

namespace spar {
namespace {

class Share : public Project {
 protected:
  void SetUp() override {
    write("blank.html", "<html><title>{{spar title}}</title><script>{{spar trace}}</script></html>");
    write("scenarios/jab.yaml", R"(
title: "</title><script>alert(1)</script> & {{spar trace}}"
player: {mode: jab}
npcs: {dummy: {pos: [24, 0], passive: true}}
script: [{click: dummy}, {at: 500ms, expect: {npcs.dummy.hp: 80}}, {at: 1s, face: up}]
)");
  }

  [[nodiscard]] static std::string with_page(const std::string& command) {
    return "export SPAR_VIEWER_PAGE=blank.html; " + command;
  }
  [[nodiscard]] std::string trace_in(const std::string& page) const {
    return must("xmllint --xpath 'string(//script)' " + page + " | base64 --decode");
  }
};

TEST_F(Share, ThePageHoldsTheTraceAndItsTitleStaysText) {
  // Traces of several lengths, since Base64 pads by three.
  for (const std::string options : {"", " --seed 300", " --set title=a", " --set title=bc", " --set title=def"}) {
    EXPECT_EQ(sh("spar run scenarios/jab.yaml --trace run.trace" + options).exit, 1);
    must(with_page("spar share run.trace -o of-trace.html; spar share scenarios/jab.yaml -o page.html" + options));
    EXPECT_EQ(trace_in("page.html"), read("run.trace"));
    EXPECT_EQ(read("of-trace.html"), read("page.html"));
  }
  EXPECT_EQ(must(with_page("spar share scenarios/jab.yaml -o page.html")), "wrote page.html\n");
  EXPECT_EQ(must("xmllint --xpath 'concat(count(//script), //title)' page.html"),
            "1</title><script>alert(1)</script> & {{spar trace}}\n");
}

TEST_F(Share, WhatCannotBeSharedIsRefusedAndNothingIsWritten) {
  must("spar run scenarios/jab.yaml --set abilities.jab.damage=20 --trace run.trace; head -c 99 run.trace >cut.trace");
  const std::string scenario = read("scenarios/jab.yaml");
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"SPAR_VIEWER_PAGE= spar share run.trace -o page.html", "scripts/package-npm"},
           {"SPAR_VIEWER_PAGE=run.trace spar share run.trace -o page.html", "not the viewer's blank page"},
           {"SPAR_VIEWER_PAGE=gone.html spar test --html page.html", "gone.html"},
           {"spar share cut.trace -o page.html", "truncated or damaged"},
           {"spar share run.trace --seed 2 -o page.html", "as it was recorded"},
           {"spar share run.trace -o blank.html", "would overwrite"},
           {"spar share scenarios/jab.yaml -o scenarios/jab.yaml", "would overwrite"}}) {
    const Output output = sh(with_page(command));
    EXPECT_EQ(output.exit, 2) << command;
    EXPECT_THAT(output.err, HasSubstr(cause));
  }
  EXPECT_FALSE(exists("page.html"));
  EXPECT_EQ(read("scenarios/jab.yaml"), scenario);
}

TEST_F(Share, TheReportLinksEachFailureToItsMoment) {
  write("scenarios/a #\"b.yaml", "script: [{at: 70ms, expect: {player.hp: 1}}]");
  EXPECT_EQ(sh(with_page("spar test --html out/report.html")).exit, 1);
  EXPECT_EQ(must("xmllint --xpath //a/@href out/report.html"),
            " href=\"../spar-results/a%20%23%22b.trace.html#at=70ms\"\n"
            " href=\"../spar-results/jab.trace.html#at=500ms\"\n");
  EXPECT_EQ(trace_in("spar-results/jab.trace.html"), read("spar-results/jab.trace"));

  EXPECT_EQ(sh("SPAR_VIEWER_PAGE= spar test --html out/report.html").exit, 1);
  EXPECT_THAT(read("out/report.html"), ::testing::AllOf(HasSubstr("SPAR_VIEWER_PAGE"), Not(HasSubstr("href"))));
  EXPECT_FALSE(exists("spar-results/jab.trace.html"));
}

TEST_F(Share, OnlyAHundredFailuresGetAPage) {
  std::string cases = "script: [{expect: {player.hp: 1}}]\ncases:\n";
  for (int number = 0; number < 100; ++number) cases += "  c" + std::to_string(number) + ": {}\n";
  write("scenarios/many.yaml", cases);
  EXPECT_EQ(sh(with_page("spar test --html report.html")).exit, 1);
  EXPECT_EQ(must("find spar-results -name '*.html' | wc -l; xmllint --xpath 'count(//a)' report.html"), "100\n100\n");
  EXPECT_THAT(read("report.html"), HasSubstr("Only 100 failures link to a replay"));
}

}  // namespace
}  // namespace spar
