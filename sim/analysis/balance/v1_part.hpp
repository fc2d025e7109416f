// A shard part of version 1. The layouts are frozen.
#pragma once

#include "balance/study.hpp"
#include "stored/v1_scenario.hpp"

namespace spar::v1 {

struct Study {
  StudyKind kind = StudyKind::batch;
  std::string title;
  std::int64_t fights = 0;
  Percent until_error;
  std::vector<AxisLabels> axes;
  std::vector<Point> points;
  std::vector<Scenario> featured;
  SPAR_FIELDS(Study, kind, title, fights, until_error, axes, points, featured);
};

struct Part {
  Study study;
  std::int64_t shard = 1;
  std::int64_t shards = 1;
  Batch batch;
  std::vector<FinishedPoint> finished;
  SPAR_FIELDS(Part, study, shard, shards, batch, finished);
};

}  // namespace spar::v1
