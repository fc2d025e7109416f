#include "balance/findings.hpp"

#include <fmt/format.h>

#include <map>

#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

class FindingSearch {
 public:
  FindingSearch(const Study& study, const std::vector<Summary>& summaries, std::size_t axis)
      : study_(study),
        summaries_(summaries),
        axis_(study.axes[axis]),
        stride_(study.stride_of(axis)),
        at_place_(axis_.labels.size()) {
    for (std::size_t point = 0; point < summaries.size(); ++point)
      at_place_[study.place_on(axis, point)].push_back(point);
  }

  void find_breakpoints(std::vector<Finding>& findings) const {
    for (std::size_t place = 0; place + 1 < at_place_.size(); ++place) {
      for (const Metric metric : {Metric::hits_to_kill, Metric::hits_to_lose}) find_breakpoint(place, metric, findings);
    }
  }

  // Runs of neighbouring values that play alike, whatever the other axes hold.
  void find_plateaus(std::vector<Finding>& findings) const {
    const std::size_t count = at_place_.size();
    for (std::size_t first = 0, last = 0; first < count; first = ++last) {
      while (last + 1 < count && digests_at(last + 1) == digests_at(first)) ++last;
      if (last == first) continue;
      add(FindingKind::no_change, first, last, last - first + 1 == count ? "changes nothing at all" : "changes nothing",
          findings);
    }
  }

  // A spreadsheet's rows have no order, so each is compared with all before it.
  void find_twins(std::vector<Finding>& findings) const {
    std::map<std::vector<std::uint64_t>, std::size_t> first_with;
    for (std::size_t place = 0; place < at_place_.size(); ++place) {
      const auto [first, is_new] = first_with.emplace(digests_at(place), place);
      if (!is_new) add(FindingKind::no_change, first->second, place, "changes nothing", findings);
    }
  }

 private:
  [[nodiscard]] std::vector<std::uint64_t> digests_at(std::size_t place) const {
    std::vector<std::uint64_t> digests;
    for (const std::size_t point : at_place_[place]) digests.push_back(summaries_[point].totals.digest);
    return digests;
  }

  // None unless nearly all the fights take the same number. A number that only drifts with the dice breaks nowhere.
  [[nodiscard]] std::optional<std::int64_t> usual_hits(std::size_t point, Metric metric) const {
    constexpr std::int64_t kEnough = 5;
    const Summary& summary = summaries_[point];
    const Spread& hits = summary.spread(metric);
    if (hits.moments.count < (summary.totals.prospects.has_dice ? kEnough : 1) ||
        hits.at(Landmark::p5).value != hits.at(Landmark::p95).value)
      return std::nullopt;
    return hits.at(Landmark::p50).value;
  }

  // A fight takes another number of hits. Of the grid's lines on which it does, the first is quoted.
  void find_breakpoint(std::size_t place, Metric metric, std::vector<Finding>& findings) const {
    for (const std::size_t point : at_place_[place]) {
      const std::optional<std::int64_t> from = usual_hits(point, metric);
      const std::optional<std::int64_t> to = usual_hits(point + stride_, metric);
      if (!from || !to || *from == *to) continue;
      const std::string where =
          study_.axes.size() > 1 ? " (at " + printable(study_.points[point + stride_].label) + ")" : "";
      add(FindingKind::breakpoint, place, place + 1,
          fmt::format("turns {} to {} into {}{}", counted(*from, "hit"),
                      metric == Metric::hits_to_kill ? "win" : "lose", *to, where),
          findings);
      return;
    }
  }

  void add(FindingKind kind, std::size_t from, std::size_t to, const std::string& effect,
           std::vector<Finding>& findings) const {
    findings.push_back(
        {kind, axis_.name, axis_.labels[from], axis_.labels[to],
         printable(fmt::format("{} {} → {} ", axis_.name, axis_.labels[from], axis_.labels[to])) + effect});
  }

  const Study& study_;
  const std::vector<Summary>& summaries_;
  const AxisLabels& axis_;
  std::size_t stride_;
  std::vector<std::vector<std::size_t>> at_place_;
};

}  // namespace

std::vector<Finding> findings_of(const Study& study, const std::vector<Summary>& summaries) {
  std::vector<Finding> findings;
  for (std::size_t axis = 0; axis < study.axes.size(); ++axis) {
    const FindingSearch search{study, summaries, axis};
    if (study.axes[axis].is_ordered) {
      search.find_breakpoints(findings);
      search.find_plateaus(findings);
    } else {
      search.find_twins(findings);
    }
  }
  return findings;
}

}  // namespace spar
