#include "balance/study.hpp"

#include <fmt/format.h>

#include "balance/contest.hpp"
#include "core/base/hash.hpp"
#include "play/playback.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::int64_t kMostPoints = 10'000;
constexpr std::int64_t kMostFightsUntilKnown = 10'000'000;

Point point_for(const Setup& setup, std::string label, const Overrides& changes = {}) {
  Point point{.label = std::move(label), .arguments = setup.arguments()};
  for (const Override& change : changes) point.values.push_back({change.path, change.value_text()});
  return point;
}

Point planned(Point point, const Scenario& scenario) {
  point.fingerprint = fingerprint_of(scenario);
  point.no_contest = why_no_contest(scenario);
  return point;
}

Part blank_part(StudyKind kind, const Setup& setup, const Scenario& first, const Effort& effort) {
  Part part{.shard = effort.shard.index, .shards = effort.shard.count};
  part.study = {.kind = kind,
                .title = first.title.empty() ? setup.document.path.filename().string() : first.title,
                .fights = effort.fights.value_or(effort.until_error.raw > 0 ? kMostFightsUntilKnown : first.fights),
                .until_error = effort.until_error,
                .rules_version = kRulesVersion};
  return part;
}

// What sets one side of a comparison apart from the other.
std::string label_against(const Setup& side, const Setup& other) {
  std::vector<std::string> parts;
  if (side.document.path != other.document.path) parts.push_back(side.document.path.string());
  if (side.options.rules && side.options.rules != other.options.rules) parts.push_back(*side.options.rules);
  for (const Override& change : side.options.overrides) {
    const auto is_same = [&](const Override& each) {
      return each.path == change.path && each.value_text() == change.value_text();
    };
    if (std::ranges::none_of(other.options.overrides, is_same))
      parts.push_back(change.path + "=" + change.value_text());
  }
  return parts.empty() ? "as written" : joined(parts, ", ");
}

std::int64_t grid_size(const std::vector<Axis>& axes) {
  double size = 1;
  std::vector<std::string> sides;
  for (const Axis& axis : axes) {
    size *= static_cast<double>(axis.count);
    sides.push_back(with_commas(axis.count));
  }
  if (size <= kMostPoints) return static_cast<std::int64_t>(size);
  const std::string total = size < 1e15 ? with_commas(static_cast<std::int64_t>(size)) : fmt::format("{:.3g}", size);
  throw InputError(fmt::format("the grid has {} points{}, over the limit of {}", total,
                               axes.size() > 1 ? " (" + joined(sides, " x ") + ")" : "", with_commas(kMostPoints)),
                   "take larger steps, as in 0..1000:100, or let `spar tune` search it");
}

GridPoint grid_point(const Study& study, std::size_t point) {
  GridPoint places;
  for (std::size_t axis = 0; axis < study.axes.size(); ++axis)
    places.push_back(static_cast<std::int64_t>(study.place_on(axis, point)));
  return places;
}

FightRange share_of_fights(const Part& part) { return share_of(part.study.fights, {part.shard, part.shards}); }

// A sweep's shard takes every Nth point, in order.
std::int64_t next_point(const Part& part) { return part.shard - 1 + std::ssize(part.finished) * part.shards; }

Batch play_study(const Study& study, std::span<const Scenario> sides, FightRange range, const Workers& workers) {
  return study.until_error.raw > 0 ? play_until_known(sides, study.fights, study.until_error, workers)
                                   : play_batch(sides, range, workers);
}

}  // namespace

std::uint64_t content_hash(const Scenario& scenario) { return hash_of(scenario); }

std::uint64_t fingerprint_of(const Scenario& scenario) {
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage));
  play_until(fight, scenario.script, std::min(scenario.ends, 10'000_ms), {}, StopAt::outcome);
  return content_hash(scenario) ^ hash_of(fight.state);
}

std::size_t Study::middle_point() const {
  std::size_t point = 0;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) point += (axes[axis].labels.size() - 1) / 2 * stride_of(axis);
  return point;
}

std::size_t Study::stride_of(std::size_t axis) const {
  std::size_t stride = 1;
  for (const AxisLabels& later : std::span{axes}.subspan(axis + 1)) stride *= later.labels.size();
  return stride;
}

std::uint64_t Study::fingerprint() const {
  Hasher hasher;
  hasher.add(Study{.kind = kind, .fights = fights, .until_error = until_error, .axes = axes});
  for (const Point& point : points) hasher.add(point.fingerprint);
  return hasher.digest();
}

bool Study::agrees_with(const Study& other) const {
  const auto agree = [](const Point& one, const Point& another) {
    const bool is_planned_in_both = one.fingerprint != 0 && another.fingerprint != 0;
    return is_planned_in_both ? one.fingerprint == another.fingerprint : one.values == another.values;
  };
  return std::tie(kind, fights, until_error, axes) ==
             std::tie(other.kind, other.fights, other.until_error, other.axes) &&
         std::ranges::equal(points, other.points, agree);
}

void Study::take_plans_from(const Study& other) {
  for (std::size_t place = 0; place < points.size(); ++place) {
    if (points[place].fingerprint != 0) continue;
    points[place].fingerprint = other.points[place].fingerprint;
    points[place].no_contest = other.points[place].no_contest;
  }
}

Part plan_batch(const Setup& setup, const Effort& effort, RuleLibrary& library) {
  Scenario scenario = setup.build(library);
  Part part = blank_part(StudyKind::batch, setup, scenario, effort);
  part.study.points.push_back(planned(point_for(setup, ""), scenario));
  part.study.featured.push_back(std::move(scenario));
  return part;
}

Part plan_comparison(const Setup& a, Setup b, const Effort& effort, RuleLibrary& library) {
  Part part = plan_batch(a, effort, library);
  Study& study = part.study;
  study.kind = StudyKind::compare;
  study.points.front().label = label_against(a, b);
  // Pairing takes one seed for both, so a second file's own seed gives way.
  const std::uint64_t seed = study.featured.front().stage.seed;
  if (a.document.path != b.document.path && b.build(library).stage.seed != seed) b.options.seed = seed;
  study.featured.push_back(b.build(library));
  study.points.push_back(planned(point_for(b, label_against(b, a)), study.featured.back()));
  return part;
}

Part plan_sweep(const Setup& setup, const std::vector<Axis>& axes, const Effort& effort, RuleLibrary& library) {
  const auto size = static_cast<std::size_t>(grid_size(axes));
  require_distinct_paths(axes);
  Part part =
      blank_part(StudyKind::sweep, setup, setup.with(changes_at(axes, GridPoint(axes.size()))).build(library), effort);
  Study& study = part.study;
  for (const Axis& axis : axes) {
    study.axes.push_back({.name = axis.name, .is_ordered = axis.is_ordered});
    for (std::int64_t index = 0; index < axis.count; ++index) study.axes.back().labels.push_back(axis.at(index).label);
  }
  for (std::size_t point = 0; point < size; ++point) {
    const Overrides changes = changes_at(axes, grid_point(study, point));
    const Setup varied = setup.with(changes);
    std::vector<std::string> names;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
      names.push_back(axes[axis].name + "=" + study.axes[axis].labels[study.place_on(axis, point)]);
    study.points.push_back(point_for(varied, joined(names, ", "), changes));
    // Every shard plans the ends and the middle, which shows whether they all have the same files.
    const bool is_shared = point == 0 || point == study.middle_point() || point + 1 == size;
    if (!is_shared && static_cast<std::int64_t>(point) % part.shards != part.shard - 1) continue;
    Scenario scenario = varied.build(library);
    study.points.back() = planned(std::move(study.points.back()), scenario);
    if (point == study.middle_point()) study.featured.push_back(std::move(scenario));
  }
  return part;
}

std::int64_t fights_left(const Part& part) {
  if (part.study.kind != StudyKind::sweep) return share_of_fights(part).count();
  return (std::ssize(part.study.points) - next_point(part) + part.shards - 1) / part.shards * part.study.fights;
}

void play_part(Part& part, const Workers& workers) {
  part.batch = play_study(part.study, part.study.featured, share_of_fights(part), workers);
}

void play_sweep(Part& part, const Setup& setup, const std::vector<Axis>& axes, RuleLibrary& library,
                const Workers& workers, const std::function<void()>& on_point) {
  const Study& study = part.study;
  while (next_point(part) < std::ssize(study.points)) {
    const auto point = static_cast<std::size_t>(next_point(part));
    const Scenario scenario = setup.with(changes_at(axes, grid_point(study, point))).build(library);
    const Batch batch = play_study(study, {&scenario, 1}, {0, study.fights}, workers);
    part.finished.push_back(
        {next_point(part), summarise(batch.sides.front(), point == study.middle_point() ? Bars::kept : Bars::dropped)});
    on_point();
  }
}

std::vector<Summary> summaries_of(const Part& whole) {
  std::vector<Summary> summaries(whole.study.points.size());
  for (const FinishedPoint& point : whole.finished) summaries[static_cast<std::size_t>(point.index)] = point.summary;
  const std::vector<Tally>& sides = whole.batch.sides;
  for (std::size_t side = 0; side < sides.size(); ++side)
    summaries[side] = summarise(sides[side], Bars::kept, &sides[sides.size() - 1 - side]);
  return summaries;
}

}  // namespace spar
