#include "io/shard.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <optional>

#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

struct Scheduler {
  const char* rank;  // From 0, or from the value of `first_rank`.
  const char* count;
  const char* first_rank = nullptr;
};

// The innermost launcher comes first: mpirun may run inside a Slurm job.
constexpr auto kSchedulers = std::to_array<Scheduler>({
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
    {"SLURM_ARRAY_TASK_ID", "SLURM_ARRAY_TASK_COUNT", "SLURM_ARRAY_TASK_MIN"},
    {"SLURM_PROCID", "SLURM_NTASKS"},
    {"JOB_COMPLETION_INDEX", "JOB_COMPLETIONS"},  // Kubernetes sets only the first.
});

std::optional<std::int64_t> number_in_environment(const char* name) {
  const char* const value =
      name == nullptr ? nullptr : std::getenv(name);  // NOLINT(concurrency-mt-unsafe): spar sets none.
  return value == nullptr ? std::nullopt : std::optional{parse_whole(value)};
}

Shard shard_from_scheduler() {
  for (const Scheduler& scheduler : kSchedulers) {
    const std::optional<std::int64_t> rank = number_in_environment(scheduler.rank);
    if (!rank) continue;
    const std::optional<std::int64_t> count = number_in_environment(scheduler.count);
    if (!count)
      throw BadValue(fmt::format("{} is set, but {} is not", scheduler.rank, scheduler.count),
                     "set it to the number of shards");
    return {.index = *rank - number_in_environment(scheduler.first_rank).value_or(0) + 1, .count = *count};
  }
  throw BadValue("no scheduler has set a rank", "run under mpirun, Slurm or a Kubernetes indexed job, or give I/N");
}

Shard shard_from_fraction(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw BadValue(ticked(text) + " is not I/N or auto", "for example: 1/4");
  return {.index = parse_whole(text.substr(0, slash)), .count = parse_whole(text.substr(slash + 1))};
}

}  // namespace

Shard parse_shard(std::string_view text) {
  const Shard shard = text == "auto" ? shard_from_scheduler() : shard_from_fraction(text);
  if (shard.index < 1 || shard.index > shard.count || shard.count > kMostShards) {
    throw BadValue(fmt::format("there is no shard {} of {}", shard.index, shard.count),
                   "I runs from 1 to N, and N up to 100,000");
  }
  return shard;
}

}  // namespace spar
