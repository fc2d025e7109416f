#include "io/shard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

std::optional<std::int64_t> number_in_environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): spar sets none.
  return value == nullptr ? std::nullopt : std::optional{parse_whole(value)};
}

Shard checked_shard(Shard shard) {
  if (shard.index >= 1 && shard.index <= shard.count && shard.count <= kMostShards) return shard;
  throw BadValue(fmt::format("there is no shard {} of {}", shard.index, shard.count),
                 "I runs from 1 to N, and N up to 100,000");
}

std::int64_t needed_beside(const char* rank_name, const char* name) {
  if (const std::optional<std::int64_t> number = number_in_environment(name)) return *number;
  throw BadValue(fmt::format("{} is set, but {} is not", rank_name, name), "set it to the number of shards");
}

// The rank counts from 0.
std::optional<Shard> shard_by_rank(const char* rank_name, const char* count_name) {
  const std::optional<std::int64_t> rank = number_in_environment(rank_name);
  if (!rank) return std::nullopt;
  return checked_shard({.index = *rank + 1, .count = needed_beside(rank_name, count_name)});
}

// Slurm tells a task the ends, step and size of its array, but not the ids in it.
std::optional<Shard> shard_of_slurm_array() {
  const std::optional<std::int64_t> id = number_in_environment("SLURM_ARRAY_TASK_ID");
  if (!id) return std::nullopt;
  const std::int64_t count = needed_beside("SLURM_ARRAY_TASK_ID", "SLURM_ARRAY_TASK_COUNT");
  const std::int64_t first = number_in_environment("SLURM_ARRAY_TASK_MIN").value_or(0);
  const std::int64_t step = std::max<std::int64_t>(number_in_environment("SLURM_ARRAY_TASK_STEP").value_or(1), 1);
  const std::optional<std::int64_t> last = number_in_environment("SLURM_ARRAY_TASK_MAX");
  if (count == 1 && *id > 1) {
    throw BadValue(
        fmt::format("this job array has only the task {}, which could be all the work or one share of it", *id),
        "give the shard as I/N; for N tasks, submit with --array=1-N");
  }
  if ((*id - first) % step != 0 || (last && (*last - first) / step + 1 != count)) {
    throw BadValue("the ids of this job array are not evenly spaced, so a task cannot tell its place among them",
                   "submit with --array=1-N, or give the shard as I/N");
  }
  return checked_shard({.index = (*id - first) / step + 1, .count = count});
}

// A batch script and the shell of salloc or `srun --pty` have a rank and a number of tasks too, but run only once.
bool runs_once_in_slurm_job() {
  constexpr std::int64_t kFirstSpecialStep = 0xffff'fff0;
  const std::optional<std::int64_t> step = number_in_environment("SLURM_STEP_ID");
  if (!step) return number_in_environment("SLURM_JOB_ID") && !number_in_environment("SLURM_STEP_NUM_TASKS");
  return *step >= kFirstSpecialStep || number_in_environment("SLURM_PTY_PORT");
}

// mpirun comes first, since inside a Slurm job it starts its own helpers with srun.
std::optional<Shard> shard_of_launcher() {
  if (const auto rank = shard_by_rank("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE")) return rank;
  if (runs_once_in_slurm_job()) return std::nullopt;
  return shard_by_rank("SLURM_PROCID",
                       number_in_environment("SLURM_STEP_NUM_TASKS") ? "SLURM_STEP_NUM_TASKS" : "SLURM_NTASKS");
}

Shard shard_from_scheduler() {
  const std::optional<Shard> task = shard_of_slurm_array();
  const std::optional<Shard> rank = shard_of_launcher();
  if (task && rank) return {.index = (task->index - 1) * rank->count + rank->index, .count = task->count * rank->count};
  if (task) return *task;
  if (rank) return *rank;
  // Kubernetes sets only the first of these.
  if (const auto pod = shard_by_rank("JOB_COMPLETION_INDEX", "JOB_COMPLETIONS")) return *pod;
  if (!runs_once_in_slurm_job())
    throw BadValue("no scheduler has set a rank", "run under mpirun, Slurm or a Kubernetes indexed job, or give I/N");
  if (number_in_environment("SLURM_NTASKS") == 1) return {};
  throw BadValue("this Slurm job runs spar only once, so the other shards would never be played",
                 "put srun before the command, or submit with --array=1-N");
}

Shard shard_from_fraction(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw BadValue(ticked(text) + " is not I/N or auto", "for example: 1/4");
  return {.index = parse_whole(text.substr(0, slash)), .count = parse_whole(text.substr(slash + 1))};
}

}  // namespace

Shard parse_shard(std::string_view text) {
  return checked_shard(text == "auto" ? shard_from_scheduler() : shard_from_fraction(text));
}

}  // namespace spar
