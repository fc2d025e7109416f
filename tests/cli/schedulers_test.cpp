// `--shard auto`, with the variables that each scheduler's manual lists.
#include <fmt/format.h>

#include "support/project.hpp"

namespace spar {
namespace {

class Schedulers : public Project {
 protected:
  Schedulers() { write("fight.yaml", "{}"); }

  // Such as "2/4", or the error.
  [[nodiscard]] std::string shard_under(const std::string& variables) const {
    const Output output =
        sh("env -i PATH=\"$PATH\" " + variables + " spar batch fight.yaml -n 1 --shard auto --out parts/");
    const std::size_t said = output.err.find("wrote shard ");
    EXPECT_EQ(output.exit, said == std::string::npos ? 2 : 0);
    return said == std::string::npos ? output.err
                                     : output.err.substr(said + 12, output.err.find(" to ", said) - said - 12);
  }

  static std::string script(int tasks) { return fmt::format("SLURM_JOB_ID=9 SLURM_PROCID=0 SLURM_NTASKS={} ", tasks); }

  static std::string srun(int rank, int tasks) {
    return fmt::format("SLURM_STEP_ID=0 SLURM_PROCID={} SLURM_STEP_NUM_TASKS={} ", rank, tasks);
  }

  static std::string array(int id, int first, int last, int step, int count) {
    return fmt::format(
        "SLURM_ARRAY_TASK_ID={} SLURM_ARRAY_TASK_MIN={} SLURM_ARRAY_TASK_MAX={} SLURM_ARRAY_TASK_STEP={} "
        "SLURM_ARRAY_TASK_COUNT={} ",
        id, first, last, step, count);
  }
};

TEST_F(Schedulers, EachTaskFindsItsOwnShard) {
  const std::string mpirun = "OMPI_COMM_WORLD_RANK=2 OMPI_COMM_WORLD_SIZE=3 ";
  EXPECT_EQ(shard_under(script(1)), "1/1");
  EXPECT_EQ(shard_under(script(4) + srun(2, 4)), "3/4");
  EXPECT_EQ(shard_under(script(8) + srun(1, 2)), "2/2");
  EXPECT_EQ(shard_under(script(4) + srun(0, 2) + mpirun), "3/3");
  EXPECT_EQ(shard_under(script(4) + array(2, 1, 3, 1, 3)), "2/3");
  EXPECT_EQ(shard_under(script(1) + array(0, 0, 0, 1, 1)), "1/1");
  EXPECT_EQ(shard_under(script(1) + array(8, 0, 12, 4, 4)), "3/4");
  EXPECT_EQ(shard_under(script(1) + array(8, 0, 15, 4, 4)), "3/4");
  EXPECT_EQ(shard_under(script(2) + array(3, 1, 3, 1, 3) + srun(0, 2)), "5/6");
  EXPECT_EQ(shard_under(script(3) + array(0, 0, 1, 1, 2) + mpirun), "3/6");
  EXPECT_EQ(shard_under("JOB_COMPLETION_INDEX=0 JOB_COMPLETIONS=5"), "1/5");
}

TEST_F(Schedulers, WhatWouldLeaveAShareUnplayedIsRefused) {
  EXPECT_THAT(shard_under(script(4)), HasSubstr("put srun before"));
  EXPECT_THAT(shard_under(script(4) + "SLURM_STEP_ID=4294967290"), HasSubstr("put srun before"));
  EXPECT_THAT(shard_under(script(4) + srun(0, 4) + "SLURM_PTY_PORT=1234"), HasSubstr("runs spar only once"));
  EXPECT_THAT(shard_under(script(1) + array(3, 3, 3, 1, 1)), HasSubstr("only the task 3"));
  EXPECT_THAT(shard_under(script(1) + array(1, 1, 7, 1, 3)), HasSubstr("not evenly spaced"));
  EXPECT_THAT(shard_under("JOB_COMPLETION_INDEX=0"), HasSubstr("JOB_COMPLETIONS is not"));
  EXPECT_THAT(shard_under(""), HasSubstr("no scheduler"));
}

}  // namespace
}  // namespace spar
