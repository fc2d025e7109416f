// `spar tune --for-each`: the values that meet the targets at each level or wave.
#pragma once

#include "balance/tuning.hpp"
#include "trial/answer.hpp"
#include "trial/trial.hpp"

namespace spar {

struct StoredTarget {
  std::string metric;
  Real low;
  Real high;
  SPAR_FIELDS(StoredTarget, metric, low, high);
};

struct CurvePoint {
  std::string at;
  std::vector<StoredTarget> targets;
  bool reached = false;
  std::vector<Assignment> values;
  std::int64_t tried = 0;
  std::string confirmation;  // A part. It is empty if the point is another shard's.
  SPAR_FIELDS(CurvePoint, at, targets, reached, values, tried, confirmation);
};

struct TunedCurve {
  Stamp stamp;
  std::string path;
  std::vector<CurvePoint> points;
  SPAR_FIELDS(TunedCurve, stamp, path, points);

  static constexpr ArchiveKind kKind{.name = "curve"};
  void check() const;
  void merge(const TunedCurve& part);
};

struct CurveQuestion {
  Setup setup;
  Axis each;
  std::vector<Axis> axes;
  std::vector<std::string> targets;  // As they were typed. Each end may be a formula of the value.
  Percent tolerance;
  Effort effort;
};

TunedCurve tune_curve(const CurveQuestion& question, const Facilities& facilities);

// What formulas call a path's value: its last key.
std::string last_key_of(std::string_view path);

// A time counts milliseconds and a percentage wholes, as in a formula. None for anything but one number.
std::optional<Number> number_in_text(std::string_view text);

Reports reports_of(const TunedCurve& curve);

}  // namespace spar
