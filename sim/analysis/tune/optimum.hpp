// The best values, policy or build that a search finds, and whether it holds up on fresh seeds.
#pragma once

#include "trial/answer.hpp"
#include "tune/judge.hpp"

namespace spar {

SPAR_ENUM(Quarry, values, policy, build);

// A search runs in heats that know nothing of each other. That gets it past a local best, and lets it be sharded.
constexpr std::size_t kHeats = 8;

struct HeatWinner {
  Overrides changes;
  std::vector<std::string> words;  // For people: the assignments, the names in a build, or a policy's lines of YAML.
};

// None if the heat has nothing to try.
using Heat = std::function<std::optional<HeatWinner>(std::size_t heat)>;

struct Finalist {
  std::int64_t heat = 0;
  std::vector<Assignment> values;
  std::vector<std::string> words;
  std::array<Real, std::tuple_size_v<Merit>> merit{};
  StoredEstimate value;
  SPAR_FIELDS(Finalist, heat, values, words, merit, value);
};

struct Optimum {
  Stamp stamp;
  Quarry quarry = Quarry::values;
  std::string metric;
  bool minimises = false;
  std::int64_t tried = 0;
  std::vector<Finalist> finalists;  // The best first.
  std::string confirmation;         // A part that compares the first with the scenario as written, on fresh seeds.
  SPAR_FIELDS(Optimum, stamp, quarry, metric, minimises, tried, finalists, confirmation);

  static constexpr ArchiveKind kKind{.name = "optimum"};
  void check() const;
  void merge(const Optimum& part);
};

// `question` is a hash of what is searched.
Optimum find_optimum(Quarry quarry, Judge& judge, const Heat& heat, std::uint64_t question, Shard shard);

Reports reports_of(const Optimum& optimum);

// For a report that has a search as one part of it.
struct OptimumDigest {
  std::optional<Estimate> value;
  std::optional<Estimate> difference;
  std::int64_t fights = 0;
  bool is_better = false;
  std::string replay;
  std::string charts;
};

OptimumDigest digest_of(const Optimum& optimum);

}  // namespace spar
