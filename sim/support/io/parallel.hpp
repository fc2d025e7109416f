#pragma once

#include <cstddef>
#include <functional>

namespace spar {

// The processors that this process may use.
std::size_t available_jobs();

// Calls work(index, worker) for every index below `count`, on up to `jobs` threads. `worker` is below
// `jobs`, and no two calls at one time share it. An exception stops the rest, and is rethrown.
void parallel_for(std::size_t count, std::size_t jobs,
                  const std::function<void(std::size_t index, std::size_t worker)>& work);

}  // namespace spar
