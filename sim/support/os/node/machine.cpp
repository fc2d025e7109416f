#include "os/machine.hpp"

#include "os/node/host.hpp"

namespace spar::os {

std::size_t processors() { return std::stoul(ask_host("processors").at(0)); }

std::filesystem::path program_file() { return ask_host("programFile").at(0); }

std::string inner_path(const std::string& outer) { return ask_host("innerPath", {outer}).at(0); }

std::string outer_path(const std::filesystem::path& inner) { return ask_host("outerPath", {inner.string()}).at(0); }

}  // namespace spar::os
