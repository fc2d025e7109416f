#include "core/base/assert.hpp"

#include <stdexcept>
#include <string>

namespace spar {

void fail_assertion(const char* condition, const char* file, int line) {
  throw std::logic_error(std::string{file} + ":" + std::to_string(line) + ": this should hold: " + condition);
}

}  // namespace spar
