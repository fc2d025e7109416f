// Finding the ways in which a study's numbers may mislead.
#pragma once

#include <span>

#include "report/figures.hpp"
#include "report/warning.hpp"

namespace spar {

// Of one scenario's fights. `judged` are the metrics that a target or a band holds them to.
WarningList warnings_of(const Totals& totals, std::span<const Metric> judged = {});
WarningList warnings_of(const Results& results, std::size_t point);
WarningList warnings_of(const Results& results);

Warning no_samples_warning(const AnyMetric& metric);

// Those that need no batch. It plays a few fights only if an attacker looks unable to attack.
WarningList warnings_before_play(const Scenario& scenario);

// Whether the points win, or lose, so unequally often that this metric is measured on different fights in each.
bool compares_survivors(const Results& results, Metric metric);

// What follows "never attacks: ". None if it does attack, or if the fights are over too soon to expect it to.
std::optional<std::string> why_never_attacks(const Attacker& attacker, std::int64_t fights, std::int64_t millis);

}  // namespace spar
