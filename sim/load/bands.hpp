// The `bands` and `fights` keys of a scenario.
#pragma once

#include "load/form.hpp"
#include "play/scenario.hpp"

namespace spar {

void fill_bands(Form& form, Scenario& scenario);

using ParseNumber = std::int64_t (*)(std::string_view text);

// Reads `55%`, `0.55` or `7.5s` as millionths of the metric's own unit, and throws BadValue.
ParseNumber metric_parser(const AnyMetric& metric);

}  // namespace spar
