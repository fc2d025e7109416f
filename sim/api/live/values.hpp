// Reading one state path by its name.
#pragma once

#include <string>

#include "core/model/state.hpp"

namespace spar {

// As an `expect` step would write it. Throws InputError for a path that the state does not have.
std::string value_at(const Stage& stage, const State& state, std::string_view path);

}  // namespace spar
