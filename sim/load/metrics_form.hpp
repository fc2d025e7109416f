// The `metrics` key of a scenario.
#pragma once

#include "load/cast.hpp"
#include "play/scenario.hpp"

namespace spar {

void fill_metrics(Form& form, Scenario& scenario, const Cast& cast);

// Built in, or one of the scenario's own. Throws BadValue.
AnyMetric metric_named(const Scenario& scenario, std::string_view name);

}  // namespace spar
