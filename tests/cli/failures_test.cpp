// When the disk or a pipe fails, every command that writes says so, and what was there before is kept.
#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class Failures : public Project {
 protected:
  Failures() {
    must(R"(spar init . && cp $SOURCE/scenarios/exploits/dummy.yaml . && cp -r $SOURCE/tests/fixtures/import .
spar career play kept.career duel sable ember; echo before > kept.out; cp -r . ../before)");
  }

  // strace makes the named system calls fail.
  void expect_each_writer_to_fail(const std::string& fault, const std::string& cause) const {
    for (const char* const command :
         {"run dummy.yaml --trace kept.out", "batch dummy.yaml -n 2 --html kept.out",
          "batch dummy.yaml -n 2 --shard 1/2 --out kept.out",
          "sweep dummy.yaml -n 2 --vary player.hp=1,2 --csv kept.out",
          "tune dummy.yaml -n 2 --vary player.hp=1..2 --target win_rate=1 -o kept.out",
          "explore dummy.yaml --minimize dps --budget 1 -o kept.out", "fuzz dummy.yaml --invariant false -o kept.out",
          "import import/heist.json.erb --maps import/maps -o kept.out", "league -n 1 --careers 0 --html kept.out",
          "match duel sable -o kept.out", "career play kept.career duel sable", "test --junit kept.out",
          "test --update --set abilities.jab.cooldown=501 --set viewport=[800,600]"}) {
      const Output output =
          sh("ASAN_OPTIONS=detect_leaks=0 strace -f -o /dev/null -e inject=" + fault + " spar " + command);
      EXPECT_EQ(output.exit, 2) << command;
      EXPECT_THAT(output.err, HasSubstr(cause)) << command;
      must("diff -r . ../before");
    }
  }
};

TEST_F(Failures, AFullDiskLosesNothing) { expect_each_writer_to_fail("fsync:error=ENOSPC", "No space left on device"); }

TEST_F(Failures, AReadOnlyFolderLosesNothing) {
  expect_each_writer_to_fail("rename,renameat,renameat2,access,faccessat,faccessat2:error=EROFS",
                             "Read-only file system");
}

TEST_F(Failures, AClosedPipeOrAFullOutputIsAnErrorAndTheFilesAreStillWritten) {
  for (const std::string sink : {">/dev/full", ">&3"}) {
    const Output output =
        sh("rm -f page.html; exec 3> >(true); wait $!; spar batch dummy.yaml -n 2 --html page.html " + sink);
    EXPECT_EQ(output.exit, 2);
    EXPECT_THAT(output.err, HasSubstr("cannot write to standard output"));
    EXPECT_TRUE(exists("page.html"));
  }
}

}  // namespace
}  // namespace spar
