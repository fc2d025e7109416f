// What the host hands to the runner, in the encoding that traces use.
#pragma once

#include "play/scenario.hpp"

namespace spar {

struct HashedCase {
  std::string name;
  Scenario scenario;
  std::uint64_t fights = 1;
  SPAR_FIELDS(HashedCase, name, scenario, fights);
};

}  // namespace spar
