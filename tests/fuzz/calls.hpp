// Text as calls on the C interface. Each line is a letter that picks the call, and then its arguments.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace spar {

struct CallCounts {
  int accepted = 0;
  int refused = 0;
};

// Any call may be refused. It throws std::logic_error if one is refused with no reason, or if a fight that was driven
// cannot be saved and played again to the same hash.
CallCounts make_calls(std::string_view lines);

// Most of them make sense.
std::string random_calls(std::uint64_t seed);

}  // namespace spar
