#include "os/machine.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace spar::os {

std::size_t processors() {
  cpu_set_t allowed{};
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<std::size_t>(CPU_COUNT(&allowed));
  return std::max(std::thread::hardware_concurrency(), 1U);
}

std::filesystem::path program_file() { return "/proc/self/exe"; }

std::string inner_path(const std::string& outer) { return outer; }

std::string outer_path(const std::filesystem::path& inner) { return inner.string(); }

}  // namespace spar::os
