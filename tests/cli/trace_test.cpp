#include "trace/trace.hpp"

#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

using Traces = Project;

TEST_F(Traces, AFailingTestLeavesOneAndNamesTheFirstBadMoment) {
  must("spar init .");
  const Output output = sh("spar test --set abilities.jab.damage=11");
  EXPECT_THAT(output.out, HasSubstr("spar-viewer spar-results/first-punch.trace --at 500ms"));
  const Trace trace = read_trace(folder / "spar-results/first-punch.trace");
  ASSERT_THAT(trace.mismatches, Not(IsEmpty()));
  EXPECT_EQ(trace.mismatches.back().expected.find("health.guard")->value, "90/100");
  must("spar test");
  EXPECT_FALSE(exists("spar-results/first-punch.trace"));
}

TEST_F(Traces, VerifyDumpAndDiffAgreeWithTheRun) {
  must(R"(spar init .
spar run scenarios/first-punch.yaml --trace a.trace --json > run.json
spar run scenarios/first-punch.yaml --trace b.trace --set abilities.jab.windup=299 || true
spar trace verify a.trace; spar trace diff a.trace a.trace
spar trace dump a.trace | tail -n 1 | grep -o '"hash":"[0-9a-f]*"' | cut -d'"' -f4 | grep -f - run.json)");
  const Output output = sh("spar trace diff a.trace b.trace");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, StartsWith("The runs first differ at 200ms."));
  EXPECT_THAT(output.out, HasSubstr("rules.abilities.jab.windup"));
}

TEST_F(Traces, TheFirstVersionStillOpens) {
  EXPECT_THAT(must("spar trace dump $SOURCE/tests/fixtures/v1/tour.trace --states"), HasSubstr("turns hostile"));
  must("spar trace verify $SOURCE/tests/fixtures/v1/tour.trace");
}

}  // namespace
}  // namespace spar
