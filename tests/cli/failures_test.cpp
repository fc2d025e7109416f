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

// Every container's first process has the id 1. strace gives each shard that id without needing any privilege, and
// holds each back before its rename, so that all their temporary files exist at once.
TEST_F(Failures, EightShardsWithOneProcessIdLoseNothing) {
  must(R"(for shard in $(seq 8); do
  ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=getpid:retval=1 -e inject=rename,renameat,renameat2:delay_enter=1s \
    spar batch dummy.yaml -n 16 -j 1 --shard $shard/8 --out parts/ &
done
wait
spar merge parts | cmp - <(spar batch dummy.yaml -n 16))");
  EXPECT_EQ(must("ls -A parts | wc -l"), "8\n");
}

TEST_F(Failures, AWriterThatIsKilledLeavesNothingBehind) {
  EXPECT_EQ(sh("strace -o /dev/null -e inject=fsync:signal=KILL spar run dummy.yaml --trace kept.out").exit, 137);
  must("diff -r . ../before");
}

TEST_F(Failures, TheFolderIsSyncedAfterTheRenameEvenWhereFilesNeedNames) {
  EXPECT_EQ(
      must(
          R"(ASAN_OPTIONS=detect_leaks=0 strace -o ../calls -e inject=linkat:error=ENOENT spar run dummy.yaml --trace kept.out >/dev/null
spar trace verify kept.out >/dev/null
grep -oE 'O_EXCL|^fsync|^rename' ../calls | tail -4 | xargs)"),
      "O_EXCL fsync rename fsync\n");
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
