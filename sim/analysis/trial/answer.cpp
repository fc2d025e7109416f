#include "trial/answer.hpp"

#include <fmt/format.h>

#include <cmath>

#include "report/figures.hpp"
#include "text/phrases.hpp"

namespace spar {

StoredEstimate StoredEstimate::of(const std::optional<Estimate>& estimate) {
  if (!estimate) return {};
  return {true, estimate->has_interval, Real::of(estimate->mean), Real::of(estimate->low), Real::of(estimate->high)};
}

std::optional<Estimate> StoredEstimate::value() const {
  if (!is_known) return std::nullopt;
  return Estimate{mean.value(), low.value(), high.value(), has_interval};
}

void check_stored(Real number) { require(std::abs(number.value()) < 1e30, "a figure"); }

void check_stored(const StoredEstimate& estimate) {
  for (const Real number : {estimate.mean, estimate.low, estimate.high}) check_stored(number);
}

std::string mismatch_between(const Stamp& part, const Stamp& first) {
  if (part.rules_version != first.rules_version) return other_rules_version(part.rules_version, first.rules_version);
  return part.fingerprint == first.fingerprint ? "" : "its question, scenario, rules, seed or version of spar differs";
}

std::string csv_cells(const std::optional<Estimate>& estimate) {
  if (!estimate) return ",,";
  if (!estimate->has_interval) return fmt::format("{:.10g},,", estimate->mean);
  return fmt::format("{:.10g},{:.10g},{:.10g}", estimate->mean, estimate->low, estimate->high);
}

std::string brief_difference(const AnyMetric& metric, const std::optional<Estimate>& difference) {
  if (!difference) return "-";
  std::string text = difference_figure(metric, difference->mean);
  if (!difference->has_interval || difference->margin() == 0) return text;
  const std::string margin = difference_figure(metric, difference->margin());
  return text.insert(std::min(text.find(' '), text.size()), " ±" + margin.substr(1, margin.find(' ') - 1));
}

std::string some_of(const std::vector<std::string>& names, std::size_t most) {
  std::vector<std::string> shown;
  for (const std::string& name : std::span{names}.first(std::min(most, names.size()))) shown.push_back(printable(name));
  if (names.size() > most) shown.push_back(fmt::format("{} more", names.size() - most));
  if (shown.size() < 2) return joined(shown, "");
  const std::string last = shown.back();
  shown.pop_back();
  return joined(shown, ", ") + " and " + last;
}

}  // namespace spar
