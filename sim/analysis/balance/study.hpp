// A question put to the batch engine, and as much of its answer as one shard has worked out.
#pragma once

#include <string>
#include <vector>

#include "balance/axis.hpp"
#include "balance/batch.hpp"
#include "io/shard.hpp"
#include "load/setup.hpp"

namespace spar {

SPAR_ENUM(StudyKind, batch, compare, sweep);

struct Assignment {
  std::string path;
  std::string value;
  SPAR_FIELDS(Assignment, path, value);
};

// A batch has one point, a comparison two, and a sweep one for each cell of its grid, the last axis fastest.
struct Point {
  std::string label;
  std::vector<Assignment> values;
  std::string arguments;          // For `spar run`.
  std::uint64_t fingerprint = 0;  // Zero if it is left to another shard.
  std::string no_contest;         // As why_no_contest says.
  SPAR_FIELDS(Point, label, values, arguments, fingerprint, no_contest);

  [[nodiscard]] std::string replay(std::int64_t fight) const {
    return "spar run " + arguments + " --fight " + std::to_string(fight);
  }
};

struct AxisLabels {
  std::string name;
  std::vector<std::string> labels;
  bool is_ordered = true;
  SPAR_FIELDS(AxisLabels, name, labels, is_ordered);
};

struct Study {
  StudyKind kind = StudyKind::batch;
  std::string title;
  std::int64_t fights = 0;  // For each point; with `until_error`, the most.
  Percent until_error;
  std::vector<AxisLabels> axes;
  std::vector<Point> points;
  std::vector<Scenario> featured;  // Those shown in detail: every point's, or a sweep's middle one.
  std::int32_t rules_version = 0;  // By which its fights are played.
  SPAR_FIELDS(Study, kind, title, fights, until_error, axes, points, featured, rules_version);

  [[nodiscard]] std::size_t middle_point() const;

  // The point's place along one axis, and how far apart in `points` that axis's neighbours are.
  [[nodiscard]] std::size_t place_on(std::size_t axis, std::size_t point) const {
    return point / stride_of(axis) % axes[axis].labels.size();
  }
  [[nodiscard]] std::size_t stride_of(std::size_t axis) const;

  // Equal for studies that play the same fights, wherever their files are.
  [[nodiscard]] std::uint64_t fingerprint() const;
  // For the shards of one study, each of which has planned only some of the points.
  [[nodiscard]] bool agrees_with(const Study& other) const;
  void take_plans_from(const Study& other);
};

struct FinishedPoint {
  std::int64_t index = 0;
  Summary summary;
  SPAR_FIELDS(FinishedPoint, index, summary);
};

// A sweep is shared out by points, and the others by fights. A whole study is shard 1 of 1.
struct Part {
  Study study;
  std::int64_t shard = 1;
  std::int64_t shards = 1;
  Batch batch;
  std::vector<FinishedPoint> finished;
  SPAR_FIELDS(Part, study, shard, shards, batch, finished);
};

std::uint64_t content_hash(const Scenario& scenario);

// The first fight's end is part of it, so that builds whose rules differ do not agree.
std::uint64_t fingerprint_of(const Scenario& scenario);

struct Effort {
  std::optional<std::int64_t> fights;  // By default, the scenario's own number.
  Percent until_error;
  Shard shard;
};

// Planning loads every point of the shard, so that bad input is found before any fight is played.
Part plan_batch(const Setup& setup, const Effort& effort, RuleLibrary& library);
Part plan_comparison(const Setup& a, Setup b, const Effort& effort, RuleLibrary& library);
Part plan_sweep(const Setup& setup, const std::vector<Axis>& axes, const Effort& effort, RuleLibrary& library);

// How many fights the part has yet to play, at most.
std::int64_t fights_left(const Part& part);

void play_part(Part& part, const Workers& workers);

// Plays the points that are not yet finished, and calls `on_point` after each.
void play_sweep(Part& part, const Setup& setup, const std::vector<Axis>& axes, RuleLibrary& library,
                const Workers& workers, const std::function<void()>& on_point);

// One for each point of a whole study.
std::vector<Summary> summaries_of(const Part& whole);

}  // namespace spar
