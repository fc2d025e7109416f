#pragma once

#include "play/scenario.hpp"

namespace spar {

// Why a batch of this scenario is unlikely to say anything; empty if there is no such reason.
std::string why_no_contest(const Scenario& scenario);

}  // namespace spar
